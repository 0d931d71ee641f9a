#include "app/cli/terminal.h"
#include "app/cli/verb.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

int main(int argc, char* argv[]) {
    const auto words = brevet::wordsOfCommandLine(std::span(argv, static_cast<std::size_t>(argc)));
    brevet::speakUtf8();
    // Only laying out a page needs fonts, and it needs no display.
    const bool needsFonts = brevet::mayDraw(words);
    if (needsFonts) {
        qputenv("QT_QPA_PLATFORM", brevet::platformForPages());
    }
    // Standard error is for refusals, not for Qt's remarks about a desktop that is not needed.
    QLoggingCategory::setFilterRules("*.warning=false");
    // Qt would take words such as -style for its own.
    int ownCount = 1;
    const auto application = needsFonts ? std::make_unique<QGuiApplication>(ownCount, argv)
                                        : std::make_unique<QCoreApplication>(ownCount, argv);
    return brevet::runCommand(words, {std::cin, std::cout, std::cerr});
}
