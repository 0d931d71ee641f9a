#include "app/cli/verb.h"

#include "app/report/json.h"

namespace brevet {
namespace {

Reply printLog(Call& call) {
    const auto& command = call.command;
    command.expectNoMoreWords();
    const auto turn = command.has("turn") ? std::optional(countFrom(command.flag("turn"), "--turn")) : std::nullopt;
    const auto items = logOf(*call.game, call.view(), turn);
    const bool full = command.has("full");
    return call.wantsJson() ? Reply{logJson(items, full)} : Reply{.text = logText(*call.game, items, full)};
}

} // namespace

std::vector<Verb> logVerbs() {
    return {{"log", "GAME [--turn N] [--for SIDE] [--full]", phrase("Prints the turn log."), printLog}};
}

} // namespace brevet
