#pragma once

#include <string>
#include <string_view>

namespace brevet {

/// The text of a file as UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark. Refuses bytes that are no text.
std::string decodeText(std::string_view bytes);

} // namespace brevet
