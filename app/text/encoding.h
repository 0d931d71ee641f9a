#pragma once

#include <string>
#include <string_view>

namespace brevet {

/// The one place where bytes become text: UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252, with or without
/// a byte-order mark. Whoever reads the text refuses one that is none, by checkIsText().
std::string decodeText(std::string_view bytes);
/// The way back, with the line ends, byte-order mark and UTF-16 of the `earlier` bytes. Windows-1252 cannot hold every
/// letter, and becomes UTF-8.
std::string encodedLike(std::string_view earlier, std::string text);

} // namespace brevet
