#pragma once

#include "rules/core/message.h"

#include <QObject>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>
#include <cmath>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <type_traits>

namespace brevet {

/// Thrown out of a long job that was asked to stop.
class JobCancelled : public Refusal {
public:
    JobCancelled() : Refusal(phrase("Cancelled.")) {}
};

/// Handed to a long job, which says through it how far it has come and learns whether to stop.
class JobProgress {
public:
    JobProgress() = default;
    /// The watcher takes the share done, from 0 to 1, on the job's thread.
    explicit JobProgress(std::stop_token stop, std::function<void(double)> watcher = {})
        : stop_(std::move(stop)), watcher_(std::move(watcher)) {}

    /// For the engine, which knows nothing of this class.
    [[nodiscard]] const std::stop_token& stopToken() const { return stop_; }

    /// The stretch of this job between two shares, as a job of its own.
    [[nodiscard]] JobProgress part(double from, double to) const {
        return JobProgress(stop_,
                           [whole = *this, from, to](double share) { whole.reach(std::lerp(from, to, share), 1.0); });
    }

    /// Throws JobCancelled once the job has been asked to stop.
    template <typename Count>
    void reach(Count done, Count total) const {
        if (watcher_ && total > 0) {
            watcher_(static_cast<double>(done) / static_cast<double>(total));
        }
        if (stop_.stop_requested()) {
            throw JobCancelled();
        }
    }

private:
    std::stop_token stop_;
    std::function<void(double)> watcher_;
};

/// Starts work for whose result the caller will wait. The future's takeResult() throws whatever the work threw.
template <typename Work, typename Result = std::invoke_result_t<Work&>>
QFuture<Result> inBackground(Work work) {
    return QtConcurrent::run([work = std::move(work)](QPromise<Result>& promise) mutable {
        try {
            promise.addResult(work());
        } catch (...) {
            // Left to itself, QtConcurrent would hide a Refusal inside an exception of its own.
            promise.setException(std::current_exception());
        }
    });
}

/// Runs the work here and now, and returns why it failed, or nothing.
inline Message failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.reason;
    } catch (const std::exception& fault) {
        return literal(fault.what());
    }
}

/// Runs jobs that nobody waits for, one at a time and in order, off the thread that made it.
///
/// A job is `work(const JobProgress&)`. Back on the owner's thread, through its event loop, `done` then gets what the
/// work returned, or `failed` gets why it threw. The destructor waits for the jobs and reports nothing more, so declare
/// a Worker after the members that its jobs use.
class Worker {
public:
    using Failed = std::function<void(const Message&)>;

    Worker() { thread_.setMaxThreadCount(1); }
    ~Worker() { drop(); }

    /// A job that must be done, such as a backup. Nothing cancels it.
    void queue(std::function<void()> work, std::function<void(const Message& failure)> ended = {}) {
        thread_.start([this, work = std::move(work), ended = std::move(ended)] {
            if (const auto failure = failureOf(work); ended) {
                QMetaObject::invokeMethod(&owner_, [ended, failure] { ended(failure); });
            }
        });
    }

    /// A job of which only the newest matters, such as the odds of a form. It drops the one before it.
    template <typename Work, typename Done>
    void replace(Work work, Done done, Failed failed = {}) {
        drop();
        const auto job = newest_ = std::make_shared<Job>();
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const JobProgress&>>>();
        queue(
            [job, result, work = std::move(work)]() mutable {
                const JobProgress progress(job->stop.get_token(), [&](double share) { job->share = share; });
                progress.reach(0, 1);
                result->emplace(work(progress));
            },
            [this, job, result, done = std::move(done), failed = std::move(failed)](const Message& failure) {
                if (job != newest_) {
                    return;
                }
                newest_.reset();
                if (*result) {
                    done(std::move(**result));
                } else if (failed) {
                    failed(failure);
                }
            });
    }

    /// Asks the newest job to stop. It fails as cancelled, unless it is too late.
    void cancel() {
        if (newest_) {
            newest_->stop.request_stop();
        }
    }
    /// Cancels the newest job, of which nothing more is heard.
    void drop() {
        cancel();
        newest_.reset();
    }
    /// From replace() until that job is reported or dropped.
    [[nodiscard]] bool isBusy() const { return newest_ != nullptr; }
    [[nodiscard]] double shareDone() const { return newest_ ? newest_->share.load() : 0; }
    void wait() { thread_.waitForDone(); }

private:
    struct Job {
        std::stop_source stop;
        std::atomic<double> share = 0;
    };

    std::shared_ptr<Job> newest_;
    QObject owner_;
    /// Last, so that its destructor waits for the jobs while the other members still live.
    QThreadPool thread_;
};

} // namespace brevet
