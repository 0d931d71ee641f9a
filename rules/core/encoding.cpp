#include "rules/core/encoding.h"

#include "rules/core/spelling.h"

#include <boost/locale/encoding_utf.hpp>

#include <array>

namespace brevet {
namespace {

using boost::locale::conv::utf_to_utf;

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
        units += static_cast<char16_t>(high << 8U | low);
    }
    return utf_to_utf<char>(units);
}

std::string fromWindows1252(std::string_view bytes) {
    // Only 0x80 to 0x9F differ from Unicode's first page.
    static constexpr std::u16string_view upperControls = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(upperControls.size() == 32);
    std::u16string units;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        units += code >= 0x80 && code < 0xA0 ? upperControls[code - 0x80U] : static_cast<char16_t>(code);
    }
    return utf_to_utf<char>(units);
}

bool isUtf8(std::string_view bytes) {
    namespace utf = boost::locale::utf;
    for (const auto* at = bytes.data(); at != bytes.data() + bytes.size();) {
        if (static_cast<unsigned char>(*at) < 0x80) {
            ++at;
        } else if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, bytes.data() + bytes.size()))) {
            return false;
        }
    }
    return true;
}

std::string toUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == '\0')) {
        return fromUtf16(bytes, true);
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0')) {
        return fromUtf16(bytes, false);
    }
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

std::string decodeText(std::string_view bytes) {
    auto text = toUtf8(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    if (text.find('\0') != std::string::npos) {
        throw Refusal(phrase("This is not a text file. Save it as plain text."));
    }
    return replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
}

} // namespace brevet
