#include "app/cli/terminal.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <iostream>

namespace brevet {
namespace {

/// A console's bytes go by a code page, so it is read and written in UTF-16.
class ConsoleBuffer : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : console_(console) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const QString text = decoder_(QByteArrayView(bytes, count));
        DWORD written = 0;
        return WriteConsoleW(console_, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != 0 ? count
                                                                                                              : 0;
    }

    int_type overflow(int_type letter) override {
        const auto byte = traits_type::to_char_type(letter);
        return letter == traits_type::eof() || xsputn(&byte, 1) == 1 ? traits_type::not_eof(letter)
                                                                     : traits_type::eof();
    }

    int_type underflow() override {
        constexpr char16_t controlZ = 26;
        std::array<char16_t, 1024> letters{};
        DWORD count = 0;
        if (ReadConsoleW(console_, letters.data(), letters.size(), &count, nullptr) == 0 || count == 0 ||
            letters.front() == controlZ) {
            return traits_type::eof();
        }
        typed_ = encoder_(QStringView(letters.data(), count));
        setg(typed_.begin(), typed_.begin(), typed_.end());
        return typed_.isEmpty() ? underflow() : traits_type::to_int_type(typed_.front());
    }

private:
    HANDLE console_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    QStringEncoder encoder_{QStringEncoder::Utf8};
    QByteArray typed_;
};

void carryUtf8(std::ios& stream, FILE* file, DWORD which) {
    auto* handle = GetStdHandle(which);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        // Never deleted, since the streams are flushed after all else has gone.
        stream.rdbuf(new ConsoleBuffer(handle));
    } else {
        _setmode(_fileno(file), _O_BINARY);
    }
}

} // namespace

/// The arguments of main() have been through the ANSI code page, unless Windows is new enough to heed the manifest.
std::vector<std::string> wordsOfCommandLine(std::span<char*> /*arguments*/) {
    int count = 0;
    auto* wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        words.push_back(QString::fromWCharArray(wide[index]).toStdString());
    }
    LocalFree(static_cast<void*>(wide));
    return words;
}

void speakUtf8() {
    carryUtf8(std::cin, stdin, STD_INPUT_HANDLE);
    carryUtf8(std::cout, stdout, STD_OUTPUT_HANDLE);
    carryUtf8(std::cerr, stderr, STD_ERROR_HANDLE);
}

const char* platformForPages() {
    // As in qt.conf, which only the packages have.
    return "windows:fontengine=freetype";
}

} // namespace brevet
