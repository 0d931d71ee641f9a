#pragma once

#include "app/cli/verb.h"
#include "app/report/printout.h"

namespace brevet {

/// From --turn, --for, --full and --paper.
PrintRequest printRequestOf(const Call& call, const std::string& printout);
/// Writes the file that -o names, if it names one.
std::optional<Reply> saveIfAsked(const Call& call, const PrintRequest& request);

} // namespace brevet
