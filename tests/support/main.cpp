// Usage: <program> FILE_STEM [QtTest options and functions]
#include "tests/support/registry.h"

#include <QSettings>
#include <QTemporaryDir>

#if defined(QT_WIDGETS_LIB)
#include <QApplication>
using TestApplication = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using TestApplication = QGuiApplication;
#else
using TestApplication = QCoreApplication;
#endif

#include <iostream>

int main(int argc, char* argv[]) {
    // No test may touch the user's own settings, games or charts, or depend on their language.
    const QTemporaryDir home;
    for (const auto* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    // Windows heeds none of those.
    qputenv("BREVET_HOME", home.filePath("brevet").toLocal8Bit());
    qputenv("BREVET_GAMES", home.filePath("Documents/Brevet").toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // With no console, Windows would hand the results to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // CTest has its own limit. QtTest's five minutes would cut short a long run that was asked for by hand.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    const TestApplication application(argc, argv);
    // The offscreen platform warns at each resize, and QtTest would hush all warnings after 2,000.
    auto arguments = QCoreApplication::arguments() << "-maxwarnings" << "0";
#ifdef Q_OS_WIN
    // Under Wine, QtTest's handler crashes in its turn and leaves a process that never ends.
    arguments << "-nocrashhandler";
#endif
    const auto& tests = brevet::tests::registry();
    const auto test = arguments.size() > 1 ? tests.find(arguments.takeAt(1)) : tests.end();
    if (test == tests.end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& entry : tests) {
            std::cerr << "  " << entry.first.toStdString() << '\n';
        }
        return 2;
    }
    return QTest::qExec(test->second().get(), arguments);
}
