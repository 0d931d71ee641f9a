#include "app/cli/terminal.h"

#include <QString>

namespace brevet {

std::vector<std::string> wordsOfCommandLine(std::span<char*> arguments) {
    std::vector<std::string> words;
    for (const auto* argument : arguments.subspan(arguments.empty() ? 0 : 1)) {
        words.push_back(QString::fromLocal8Bit(argument).toStdString());
    }
    return words;
}

void speakUtf8() {
    // The streams pass bytes through as they are.
}

const char* platformForPages() {
    return "offscreen";
}

} // namespace brevet
