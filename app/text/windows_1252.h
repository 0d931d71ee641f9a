#pragma once

#include <QString>

#include <string_view>

namespace brevet {

QString fromWindows1252(std::string_view bytes);

} // namespace brevet
