#pragma once

#include "app/game/outlook.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace brevet {

/// Works out odds on another thread, so that typing never waits. Only the newest request is answered.
class OutlookWorker : public QObject {
    Q_OBJECT

public:
    explicit OutlookWorker(QObject* parent = nullptr);
    ~OutlookWorker() override;

    void request(std::function<Outlook(const std::function<bool()>& wanted)> work);
    void cancel();

Q_SIGNALS:
    void ready(const brevet::Outlook& outlook);

private:
    std::atomic<int> newest_ = 0;
    QThreadPool pool_;
};

} // namespace brevet
