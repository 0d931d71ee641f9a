// A Qt plugin that says when a program's window has been painted, so that the real programs are measured unchanged.
#include <QCoreApplication>
#include <QFile>
#include <QGenericPlugin>
#include <QTimer>

#include <iostream>

class PaintProbe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "paint_probe.json")

public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Paint) {
            return false;
        }
        QCoreApplication::instance()->removeEventFilter(this);
        // This runs once the whole window has been painted and flushed.
        QTimer::singleShot(0, [] {
            QFile status("/proc/self/status");
            const auto peak = status.open(QIODevice::ReadOnly)
                                  ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).trimmed()
                                  : QString();
            std::cout << peak.toStdString() << '\n' << std::flush;
            std::_Exit(0);
        });
        return false;
    }
};

#include "paint_probe.moc"
