#include "app/cli/verb.h"

#include "app/text/encoding.h"

#include <istream>

namespace brevet {
namespace {

Reply playLines(Call& call) {
    call.command.expectNoMoreWords();
    Reply reply;
    for (std::string line; std::getline(call.streams.in, line);) {
        const auto words = splitWords(decodeText(line));
        if (words.empty() || words.front().starts_with('#')) {
            continue;
        }
        reply.status = std::max(reply.status, runCommand(words, call.streams, &call));
    }
    return reply;
}

} // namespace

std::vector<Verb> playVerbs() {
    return {{{"play",
              "GAME",
              {},
              phrase("Reads verbs, without GAME, one a line from standard input. A refused line does not stop it.")},
             playLines,
             Opens::Game}};
}

} // namespace brevet
