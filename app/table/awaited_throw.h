#pragma once

#include "app/table/waiting_throws.h"

namespace brevet {

/// The throw that the table is waiting for, as the onlookers may know it.
struct AwaitedThrow {
    /// The id of the side that throws it, if one does.
    std::string side;
    /// "2d6"
    Message dice;
    /// Who throws, why, and the score that he needs.
    Message what;
    /// What each total would give, where no one score decides.
    Message bands;

    /// "Union throws 2d6". The name is empty where no side does.
    [[nodiscard]] Message request(const Message& sideName) const;
    bool operator==(const AwaitedThrow&) const = default;
};

/// What the umpire is filling in at his desk.
struct CardInView {
    std::optional<TypedThrow> form;
    bool wantsAnswer = false;
};

/// The first throw of an action that has not been called. There is none if the action is refused, concerns anyone
/// unseen, rests on a secret, or has a question that is still to be answered.
std::optional<AwaitedThrow> throwAwaitedFor(const Book& book, const State& state, const Action& action,
                                            const Called& called = {});
/// That of the first thing due of which the onlookers know.
std::optional<AwaitedThrow> throwDue(const Book& book, const State& state);
/// What the table is asked for: the throw of the card in view, or else the first that is due.
std::optional<AwaitedThrow> throwOfTheTable(const Book& book, const State& state, const CardInView& card);

} // namespace brevet
