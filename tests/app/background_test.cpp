#include "app/work/background.h"
#include "tests/support/registry.h"

#include <QSemaphore>

namespace brevet::tests {

class BackgroundTest : public QObject {
    Q_OBJECT

    QStringList heard_;
    QSemaphore begun_;

    void replace(Worker& worker, const std::function<QString(const JobProgress&)>& work) {
        worker.replace(
            work, [this](const QString& result) { heard_ << result; },
            [this](const Message& failure) { heard_ << "failed: " + QString::fromStdString(render(failure)); });
    }

    /// Returns once a job is running that only a cancellation can end.
    void beginEndlessJob(Worker& worker) {
        replace(worker, [this](const JobProgress& progress) -> QString {
            progress.part(0.5, 1).reach(1, 2);
            for (begun_.release();; QThread::yieldCurrentThread()) {
                progress.reach(3, 4);
            }
        });
        begun_.acquire();
    }

private Q_SLOTS:
    void init() { heard_.clear(); }

    void aFutureGivesTheResultOrTheRefusal() {
        QCOMPARE(inBackground([] { return 6 * 7; }).takeResult(), 42);
        auto refusing = inBackground([]() -> int { throw Refusal(literal("no")); });
        QCOMPARE(refusalOf([&] { refusing.takeResult(); }), "no");
    }

    void onlyTheNewestJobIsHeardOf() {
        Worker worker;
        replace(worker, [](const JobProgress&) { return "finished, but too late"; });
        worker.wait();
        beginEndlessJob(worker);
        replace(worker, [](const JobProgress&) { return "newest"; });
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(heard_, QStringList{"newest"});
    }

    void aCancelledJobSaysSo() {
        Worker worker;
        beginEndlessJob(worker);
        QCOMPARE(worker.shareDone(), 0.75);
        worker.cancel();
        QTRY_COMPARE(heard_, QStringList{"failed: Cancelled."});
    }

    void theEndCancelsTheNewestJobButDoesThoseQueued() {
        QList<int> done;
        {
            Worker worker;
            beginEndlessJob(worker);
            for (const int number : {1, 2, 3}) {
                worker.queue([&, number] { done << number; });
            }
        }
        QCoreApplication::processEvents();
        QCOMPARE(done, QList({1, 2, 3}));
        QCOMPARE(heard_, QStringList());
    }
};

BREVET_TEST(BackgroundTest)

} // namespace brevet::tests

#include "background_test.moc"
