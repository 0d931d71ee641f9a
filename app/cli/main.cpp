#include "app/cli/verb.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

int main(int argc, char* argv[]) {
    std::vector<std::string> words;
    for (int index = 1; index < argc; ++index) {
        words.push_back(QString::fromLocal8Bit(argv[index]).toStdString());
    }
    // Only laying out a page needs fonts, and it needs no display.
    const bool needsFonts = brevet::mayDraw(words);
    if (needsFonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Standard error is for refusals, not for Qt's remarks about a desktop that is not needed.
    QLoggingCategory::setFilterRules("default.warning=false");
    // Qt would take words such as -style for its own.
    int ownCount = 1;
    const auto application = needsFonts ? std::make_unique<QGuiApplication>(ownCount, argv)
                                        : std::make_unique<QCoreApplication>(ownCount, argv);
    return brevet::runCommand(words, {std::cin, std::cout, std::cerr});
}
