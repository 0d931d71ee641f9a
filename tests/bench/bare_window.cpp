// The yardstick for starting.
#include <QApplication>
#include <QMainWindow>
#include <QScreen>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(QSize(1366, 730).boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}
