#include "forms/procedure/outlook_worker.h"

namespace brevet {

OutlookWorker::OutlookWorker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

OutlookWorker::~OutlookWorker() {
    cancel();
    pool_.waitForDone();
}

void OutlookWorker::cancel() {
    ++newest_;
    pool_.clear();
}

void OutlookWorker::request(std::function<Outlook(const std::function<bool()>&)> work) {
    cancel();
    pool_.start([this, work = std::move(work), ticket = newest_.load()] {
        const auto wanted = [this, ticket] { return newest_ == ticket; };
        QMetaObject::invokeMethod(this, [this, wanted, outlook = work(wanted)] {
            if (wanted()) {
                Q_EMIT ready(outlook);
            }
        });
    });
}

} // namespace brevet
