// A Qt plugin that says when a program's window is ready for use, so that the real programs are measured unchanged.
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QFile>
#include <QGenericPlugin>
#include <QKeyEvent>
#include <QTimer>
#include <QWidget>

#include <ctime>
#include <iostream>

/// Writes one line, with the number of forms that show their odds, once the window is painted, has its odds, has taken
/// a key and has nothing left to do. A while later it writes a second: the milliseconds of processor time spent since,
/// on any thread, and the peak memory in KiB.
class PaintProbe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "paint_probe.json")

public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->isWidgetType()) {
            QCoreApplication::instance()->removeEventFilter(this);
            window_ = static_cast<QWidget*>(watched)->window();
            idle_ = connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this,
                            &PaintProbe::reportIfReady);
        }
        return false;
    }

private:
    void reportIfReady() {
        int forms = 0;
        for (const auto* widget : window_->findChildren<QWidget*>()) {
            if (const auto hasOdds = widget->property("hasOdds"); hasOdds.isValid() && widget->isVisible()) {
                if (!hasOdds.toBool()) {
                    return;
                }
                ++forms;
            }
        }
        disconnect(idle_);
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Shift, Qt::ShiftModifier);
        QApplication::sendEvent(window_->focusWidget() != nullptr ? window_->focusWidget() : window_, &key);
        // The odds' arrival changes sizes, and each enclosing layout and then the paint follows one pass later.
        constexpr int passes = 6;
        for (int pass = 0; pass < passes; ++pass) {
            QApplication::sendPostedEvents();
        }
        std::cout << forms << '\n' << std::flush;
        QTimer::singleShot(std::chrono::milliseconds(400), [ready = std::clock()] {
            const auto later = 1000.0 * static_cast<double>(std::clock() - ready) / CLOCKS_PER_SEC;
            QFile status("/proc/self/status");
            const auto peak = status.open(QIODevice::ReadOnly)
                                  ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).trimmed()
                                  : QString();
            std::cout << later << ' ' << peak.toStdString() << '\n' << std::flush;
            std::_Exit(0);
        });
    }

    QWidget* window_ = nullptr;
    QMetaObject::Connection idle_;
};

#include "paint_probe.moc"
