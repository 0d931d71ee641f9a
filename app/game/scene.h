#pragma once

#include "rules/play/draft.h"

namespace brevet {

/// A book and a state to work on: those of a game, of the calculator, or of an earlier moment.
class Scene {
public:
    Scene() = default;
    /// Follows a state that lives elsewhere, and must be replaced whenever that changes.
    Scene(BookPtr book, const State& state) : book_(std::move(book)), state_(&state) {}
    Scene(BookPtr book, State&& own)
        : book_(std::move(book)), own_(std::make_shared<const State>(std::move(own))), state_(own_.get()) {}

    [[nodiscard]] const BookPtr& book() const { return book_; }
    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] Draft draft() const { return {*book_, *state_}; }

    /// A scene with a copy of the state, which another thread may read. The copy is made once.
    [[nodiscard]] Scene frozen() const {
        if (!own_) {
            own_ = std::make_shared<const State>(*state_);
        }
        auto copy = *this;
        copy.state_ = own_.get();
        return copy;
    }

private:
    BookPtr book_;
    mutable std::shared_ptr<const State> own_;
    const State* state_ = nullptr;
};

} // namespace brevet
