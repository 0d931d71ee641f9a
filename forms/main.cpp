#include "forms/common/desk_speech.h"
#include "forms/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

namespace {

using brevet::MainWindow;

MainWindow* newWindow() {
    brevet::applyPreferences();
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(window, &MainWindow::languageChosen, window, [window] {
        auto* successor = newWindow();
        successor->takeOverFrom(*window);
        successor->show();
        window->close();
    });
    return window;
}

void openWindow(const QString& path, bool calculator, QFuture<brevet::CalculatorBooks> reading) {
    auto* window = newWindow();
    if (!path.isEmpty()) {
        window->openPath(path);
    }
    if (calculator) {
        window->showCalculator(std::move(reading));
    }
    if (path.isEmpty() && !calculator) {
        window->showStartPage();
    }
    window->show();
}

} // namespace

int main(int argc, char* argv[]) {
    QApplication::setOrganizationName("brevet");
    QApplication::setApplicationName("brevet");
    // Reaching the display takes about as long as reading a rule set, so the two are begun together.
    const bool onlyCalculator = argc == 2 && std::string_view(argv[1]) == "--calculator";
    auto reading = onlyCalculator ? brevet::readCalculatorBooks() : QFuture<brevet::CalculatorBooks>();
#ifdef Q_OS_LINUX
    // Qt would wait for the session bus, to ask it for a global menu.
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
#endif
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(BREVET_VERSION);
    QApplication::setDesktopFileName("brevet");
    QCommandLineParser parser;
    const QCommandLineOption calculator("calculator", brevet::textOf(brevet::phrase("Opens the calculator.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(calculator);
    parser.addPositionalArgument("file", brevet::textOf(brevet::phrase("A game or scenario to open.")), "[file]");
    parser.process(application);
    QApplication::setWindowIcon(QIcon(":/brevet.png"));
    openWindow(parser.positionalArguments().value(0), parser.isSet(calculator), std::move(reading));
    const int status = QApplication::exec();
    // A closed game finishes its backup as it is destroyed.
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return status;
}
