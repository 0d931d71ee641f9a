#include "app/cli/print_request.h"

#include "app/text/speech.h"

namespace brevet {

PrintRequest printRequestOf(const Call& call, const std::string& printout) {
    const auto& command = call.command;
    PrintRequest request{.printout = printoutNamed(printout).id,
                         .viewer = call.viewer(),
                         .speech = call.speech,
                         .full = command.has(flags::full)};
    if (command.has(flags::turn)) {
        request.turn = countFrom(command.flag(flags::turn), "--turn");
    }
    if (command.has(flags::paper)) {
        request.paper = paperNamed(command.flag(flags::paper));
    }
    return request;
}

std::optional<Reply> saveIfAsked(const Call& call, const PrintRequest& request) {
    if (!call.command.has(flags::output)) {
        return std::nullopt;
    }
    const auto path = qt(call.command.flag(flags::output));
    savePrintout(*call.game, request, path);
    return Reply{{{"file", path}}, call.speech.text(phrase("Saved as {file}.").with("file", literal(path))) + '\n'};
}

} // namespace brevet
