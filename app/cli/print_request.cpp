#include "app/cli/print_request.h"

#include "app/text/speech.h"

namespace brevet {

PrintRequest printRequestOf(const Call& call, const std::string& printout) {
    const auto& command = call.command;
    PrintRequest request{.printout = printoutNamed(printout).id,
                         .viewer = call.viewer(),
                         .speech = call.speech,
                         .full = command.has("full")};
    if (command.has("turn")) {
        request.turn = countFrom(command.flag("turn"), "--turn");
    }
    if (command.has("paper")) {
        request.paper = paperNamed(command.flag("paper"));
    }
    return request;
}

std::optional<Reply> saveIfAsked(const Call& call, const PrintRequest& request) {
    if (!call.command.has("o")) {
        return std::nullopt;
    }
    const auto path = qt(call.command.flag("o"));
    savePrintout(*call.game, request, path);
    return Reply{{{"file", path}}, textOf(phrase("Saved as {file}.").with("file", literal(path))) + '\n'};
}

} // namespace brevet
