#pragma once

#include "rules/play/draft.h"
#include "rules/play/transition.h"

#include <QString>
#include <QStringList>

#include <boost/random/mersenne_twister.hpp>

namespace brevet::tests {

/// The ids of the scenarios that are compiled into the programs.
QStringList bundledScenarios();

/// Plays any scenario on the engine alone, as an umpire who fills in the forms at random. It knows no game.
class RandomPlayer {
public:
    enum class Options { Usual, Random };

    RandomPlayer(BookPtr scenario, unsigned seed, Options options = Options::Usual);

    /// Something that is due, an offered procedure, or a move to the next phase or turn.
    Action anyAction();
    /// Inputs that the procedure's form would allow, or nothing if nobody can fill a role that it needs.
    std::optional<act::Do> actionFor(const Procedure& procedure, const DueItem* owed = nullptr);
    /// Performs it with the game's own dice, and applies it unless it is refused.
    Answer play(const Action& action);
    bool oneIn(int chances) { return between(1, chances) == 1; }

    BookPtr book;
    State state;

private:
    int between(int least, int most);
    template <typename Items>
    const auto& oneOf(const Items& items) {
        return items[static_cast<std::size_t>(between(0, static_cast<int>(items.size()) - 1))];
    }
    Value anyValue(const Type& type, std::optional<Number> least, std::optional<Number> most);
    Value castRole(const Draft& draft, const Procedure& procedure, const std::vector<Value>& earlier);
    Value fillIn(const Draft& draft, const Procedure& procedure, const std::vector<Value>& earlier);
    void describeRole(const Draft& draft, const Input& role, const Value& cast, Inputs& typed);

    // Boost's generator and distributions give the same draws on every platform; the standard distributions do not.
    boost::random::mt19937 generator_;
    DiceStream stream_;
};

} // namespace brevet::tests
