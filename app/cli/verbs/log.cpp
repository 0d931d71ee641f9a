#include "app/cli/print_request.h"

#include "app/report/json.h"

namespace brevet {
namespace {

Reply printLog(Call& call) {
    call.command.expectNoMoreWords();
    const auto request = printRequestOf(call, "log");
    if (auto saved = saveIfAsked(call, request)) {
        return std::move(*saved);
    }
    const auto items = logOf(*call.game, request.viewer, request.turn);
    const auto overview = overviewOf(call.game->draft(), request.viewer);
    return call.wantsJson() ? Reply{logJson(items, request.full, call.speech)}
                            : Reply{.text = logText(overview, items, request.full, call.speech)};
}

} // namespace

std::vector<Verb> logVerbs() {
    return {{{"log",
              "GAME",
              {flags::turn, flags::side, flags::full, flags::paper, flags::output},
              phrase("Prints the turn log, or saves it as .pdf, .html, .txt, .csv or .json.")},
             printLog,
             Opens::Game}};
}

} // namespace brevet
