#pragma once

#include "rules/core/message.h"

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace brevet::tests {

/// Takes any bytes, and tells whether they were understood. Any exception that escapes is a finding.
using FuzzTarget = bool (*)(std::string_view);

/// Each has its seeds in seeds/<name>.txt, with a blank line between them.
const std::map<std::string, FuzzTarget>& fuzzTargets();

bool fuzzGameFile(std::string_view text);
bool fuzzWorkbook(std::string_view text);
bool fuzzPastedChart(std::string_view text);
bool fuzzRequests(std::string_view text);
bool fuzzSplice(std::string_view text);

template <typename Work>
bool isAccepted(Work work) {
    try {
        work();
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

inline void insist(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

} // namespace brevet::tests
