#include "app/cli/verb.h"

#include "app/report/json.h"
#include "app/report/printout.h"

namespace brevet {
namespace {

PrintRequest printRequestOf(const Call& call, const std::string& printout) {
    const auto& command = call.command;
    PrintRequest request{.printout = printoutNamed(printout).id,
                         .viewer = call.viewer(),
                         .speech = call.speech,
                         .turn = command.count(flags::turn),
                         .full = command.has(flags::full),
                         .trail = command.has(flags::trail)};
    if (command.has(flags::paper)) {
        request.paper = paperNamed(command.flag(flags::paper));
    }
    return request;
}

Reply saveAsAsked(const Call& call, const PrintRequest& request) {
    const auto path = qt(call.command.flag(flags::output));
    savePrintout(*call.game, request, path);
    return {{{"file", path}}, call.speech.text(phrase("Saved as {file}.").with("file", literal(path))) + '\n'};
}

Reply printLog(Call& call) {
    call.command.expectNoMoreWords();
    const auto request = printRequestOf(call, "log");
    if (call.command.has(flags::output)) {
        return saveAsAsked(call, request);
    }
    if (call.wantsJson()) {
        return {logJson(logOf(*call.game, request.viewer, request.turn), request.full, call.speech)};
    }
    const auto overview = overviewOf(call.game->draft(), request.viewer);
    return {.text = logText(overview, logAsRequested(*call.game, request), request.full, call.speech)};
}

Reply printSheet(Call& call) {
    const auto request = printRequestOf(call, call.command.takeLastWord("SHEET"));
    if (call.command.has(flags::output)) {
        return saveAsAsked(call, request);
    }
    const auto text = paper::asPlainText(documentOf(*call.game, request));
    return {{{"text", text}}, text};
}

} // namespace

std::vector<Verb> printVerbs() {
    return {
        {{"log",
          "GAME",
          {flags::turn, flags::side, flags::full, flags::trail, flags::paper, flags::output},
          phrase(
              "Prints the turn log, or saves it as .pdf, .html, .txt, .csv or .json. --trail adds what was undone.")},
         printLog,
         Opens::Game},
        {{"print",
          "GAME SHEET",
          {flags::side, flags::paper, flags::output},
          phrase(
              "Prints a sheet, or saves it as .pdf, .html or .txt. SHEET is status, timeline, briefing, labels, reference or report.")},
         printSheet,
         Opens::Game},
    };
}

} // namespace brevet
