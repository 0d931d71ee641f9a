#include "app/rosters/zip_archive.h"

#include "app/rosters/workbook.h"

#include <minizip/unzip.h>

#include <array>

namespace brevet {
namespace {

QBuffer& bufferOf(voidpf stream) {
    return *static_cast<QBuffer*>(stream);
}

long seekInBuffer(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
    auto& buffer = bufferOf(stream);
    const auto fromHere = origin == ZLIB_FILEFUNC_SEEK_CUR ? buffer.pos() : 0;
    const auto start = origin == ZLIB_FILEFUNC_SEEK_END ? buffer.size() : fromHere;
    const auto position = static_cast<ZPOS64_T>(start) + offset;
    return position <= static_cast<ZPOS64_T>(buffer.size()) && buffer.seek(static_cast<qint64>(position)) ? 0 : -1;
}

zlib_filefunc64_def readerOf(QBuffer& buffer) {
    zlib_filefunc64_def reader{};
    reader.opaque = &buffer;
    reader.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    reader.zread_file = [](voidpf, voidpf stream, void* into, uLong size) {
        return static_cast<uLong>(
            std::max<qint64>(0, bufferOf(stream).read(static_cast<char*>(into), static_cast<qint64>(size))));
    };
    reader.ztell64_file = [](voidpf, voidpf stream) { return static_cast<ZPOS64_T>(bufferOf(stream).pos()); };
    reader.zseek64_file = seekInBuffer;
    reader.zclose_file = [](voidpf, voidpf) { return 0; };
    // So that the end of the bytes counts as a fault.
    reader.zerror_file = [](voidpf, voidpf) { return 1; };
    return reader;
}

} // namespace

Refusal damagedWorkbook() {
    return Refusal(phrase("This is no .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV."));
}

ZipArchive::ZipArchive(std::string_view bytes) : zip_(nullptr, unzClose) {
    buffer_.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    buffer_.open(QIODevice::ReadOnly);
    auto reader = readerOf(buffer_);
    zip_.reset(unzOpen2_64("", &reader));
    for (int status = zip_ ? unzGoToFirstFile(zip_.get()) : UNZ_ERRNO; status == UNZ_OK;
         status = unzGoToNextFile(zip_.get())) {
        std::array<char, 256> name{};
        unzGetCurrentFileInfo64(zip_.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        places_.try_emplace(QString::fromUtf8(name.data()).toLower(), unzGetOffset64(zip_.get()));
    }
}

std::optional<QByteArray> ZipArchive::read(const QString& name) {
    const auto place = places_.find(name.toLower());
    if (place == places_.end()) {
        return std::nullopt;
    }
    if (unzSetOffset64(zip_.get(), place->second) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
        throw damagedWorkbook();
    }
    // Piece by piece, since the size that an archive declares may be false.
    QByteArray bytes;
    std::array<char, 16384> piece{};
    int count = 0;
    while ((count = unzReadCurrentFile(zip_.get(), piece.data(), piece.size())) > 0) {
        unpacked_ += static_cast<std::size_t>(count);
        if (unpacked_ > limits::unpackedWorkbookBytes) {
            throw Refusal(phrase("The workbook unpacks to more than {size} MB. Save the roster's sheet as CSV.")
                              .with("size", std::int64_t{limits::unpackedWorkbookBytes >> 20U}));
        }
        bytes.append(piece.data(), count);
    }
    // Closing compares the checksum.
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count != 0) {
        throw damagedWorkbook();
    }
    return bytes;
}

} // namespace brevet
