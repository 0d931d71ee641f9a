#pragma once

#include <cstddef>
#include <exception>
#include <functional>

namespace brevet {

/// Thrown out of a long job that the user has stopped.
class JobCancelled : public std::exception {};

/// Tells whoever waits how far a long job has come, and lets them stop it.
class JobProgress {
public:
    /// Takes the share done, from 0 to 1, and answers whether to go on.
    using Watcher = std::function<bool(double)>;

    JobProgress() = default;
    explicit JobProgress(Watcher watcher) : watcher_(std::move(watcher)) {}

    /// The stretch of this job between two shares, as a job of its own.
    [[nodiscard]] JobProgress part(double from, double to) const {
        auto stretch = *this;
        stretch.start_ = start_ + from * length_;
        stretch.length_ = (to - from) * length_;
        return stretch;
    }

    template <typename Count>
    void reach(Count done, Count total) const {
        if (watcher_ && total > 0 &&
            !watcher_(start_ + length_ * static_cast<double>(done) / static_cast<double>(total))) {
            throw JobCancelled();
        }
    }

private:
    Watcher watcher_;
    double start_ = 0;
    double length_ = 1;
};

} // namespace brevet
