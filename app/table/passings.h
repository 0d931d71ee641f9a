#pragma once

#include "app/game/game.h"
#include "app/work/background.h"
#include "rules/play/knowledge.h"

#include <functional>

namespace brevet {

// A game's actions as one viewer saw them pass, from which its fortunes are counted.

/// One action, with the game before and after it, and what the viewer then knew.
struct Passing {
    const Entry& entry;
    const Draft before;
    const Draft after;
    const Knowledge known;
};

/// Hands over the actions in force, newest first, down to those of `firstTurn`.
void rewindGame(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress,
                const std::function<void(const Passing&)>& visit);

/// A measure is the slot of a strength, or this for all the strengths that stand for men. It sorts first.
constexpr std::size_t measureOfMen = slot::name;
enum class Reckoning { Points, Men };
Message nameOfMeasure(const Book& book, std::size_t measure);

struct Strength {
    std::size_t measure = 0;
    Number amount;
};

/// Nothing if the field is no strength of the subject's, or is not for the viewer.
std::optional<Strength> strengthOf(const Passing& action, SubjectRef subject, const Field& field, Reckoning reckoning);

struct Loss {
    SubjectRef subject{};
    std::size_t measure = 0;
    /// Below 0 where strength came back.
    Number lost;
    Number left;
};

/// The units and leaders in view that the action changed, unless what it did to them is no loss.
std::vector<SubjectRef> troopsChangedIn(const Passing& action);
std::vector<Loss> lossesIn(const Passing& action, Reckoning reckoning);

} // namespace brevet
