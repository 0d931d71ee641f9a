#include "app/cli/print_request.h"

namespace brevet {
namespace {

Reply printSheet(Call& call) {
    const auto printout = call.command.takeWord("SHEET");
    call.command.expectNoMoreWords();
    const auto request = printRequestOf(call, printout);
    if (auto saved = saveIfAsked(call, request)) {
        return std::move(*saved);
    }
    const auto text = paper::asPlainText(documentOf(*call.game, request));
    return {{{"text", text}}, text};
}

} // namespace

std::vector<Verb> printVerbs() {
    return {
        {{"print",
          "GAME SHEET",
          {flags::side, flags::paper, flags::output},
          phrase(
              "Prints a sheet, or saves it as .pdf, .html or .txt. SHEET is status, timeline, briefing, labels, reference or report.")},
         printSheet,
         Opens::Game}};
}

} // namespace brevet
