#pragma once

#include <map>
#include <string>
#include <string_view>

namespace brevet::tests {

/// Takes any bytes, and tells whether they were understood. Any exception that escapes is a finding.
using FuzzTarget = bool (*)(std::string_view);

/// Each has its seeds in seeds/<name>.txt, with a blank line between them.
const std::map<std::string, FuzzTarget>& fuzzTargets();

} // namespace brevet::tests
