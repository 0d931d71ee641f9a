#pragma once

#include "forms/feed/galley.h"

namespace brevet {

/// Sets the working, line by line: what was added up, what was thrown, and what each rests on. Returns the bottom.
int setWorking(Galley& galley, const std::vector<Line>& lines, int left, int top, int width);
/// The quiet word after a line: "house", "yours", or that both sides have it.
QString markOfLine(const Line& line);

} // namespace brevet
