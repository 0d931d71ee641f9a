#pragma once

#include <span>
#include <string>
#include <vector>

namespace brevet {

// What differs between the systems for a program in a terminal.

/// In UTF-8, without the program's name.
std::vector<std::string> wordsOfCommandLine(std::span<char*> arguments);
/// From now on std::cin, cout and cerr carry UTF-8, and pipes and files get it byte for byte.
void speakUtf8();
/// Qt's plugin that has the system's fonts and needs no display.
const char* platformForPages();

} // namespace brevet
