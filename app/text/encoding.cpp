#include "app/text/encoding.h"

#include "app/text/windows_1252.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <optional>

namespace brevet {
namespace {

/// UTF-16 shows by its byte-order mark, or by the zero half of its first letter.
std::optional<QStringConverter::Encoding> utf16Of(std::string_view bytes) {
    if (bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0) {
        return QStringConverter::Utf16BE;
    }
    return bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1 ? std::optional(QStringConverter::Utf16LE)
                                                                  : std::nullopt;
}

std::string toUtf8(std::string_view bytes) {
    if (const auto utf16 = utf16Of(bytes)) {
        return QString(QStringDecoder(*utf16)(bytes)).toStdString();
    }
    if (QByteArrayView(bytes).isValidUtf8()) {
        return std::string(bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    }
    // The five bytes that mean nothing must show, and saved games have ids with this sign in their place.
    return fromWindows1252(bytes).replace(QRegularExpression("[\\x80-\\x9F]"), "\uFFFD").toStdString();
}

} // namespace

std::string decodeText(std::string_view bytes) {
    return replaced(replaced(toUtf8(bytes), "\r\n", "\n"), "\r", "\n");
}

std::string encodedLike(std::string_view earlier, std::string text) {
    if (toUtf8(earlier).find("\r\n") != std::string::npos) {
        text = replaced(text, "\n", "\r\n");
    }
    if (const auto utf16 = utf16Of(earlier)) {
        QStringEncoder encoder(*utf16, QStringEncoder::Flag::WriteBom);
        return QByteArray(encoder(QString::fromStdString(text))).toStdString();
    }
    return earlier.starts_with(byteOrderMark) ? text.insert(0, byteOrderMark) : text;
}

} // namespace brevet
