#pragma once

#include "app/game/correction.h"
#include "app/game/retake.h"

namespace brevet {

/// The actions in force from this one on. `state` is wound back to before them.
std::vector<Record> windBack(const Game& game, int entry, State& state, const JobProgress& progress);

/// Takes a copy of the state back to before an entry, and plays it forward again beside the game as it was played.
/// It ends at the first entry that is refused or, with no stream, short of dice.
class Replay {
public:
    /// `entry` is the corrected entry's record in force.
    Replay(const Game& game, const Correction& correction, int entry, std::optional<DiceStream> stream,
           const JobProgress& progress = {});

    /// The correction's own record, and those of the entries played again.
    std::vector<Record> records;
    Preview preview;

private:
    /// An entry's action as it would be given now, or why nobody would give it.
    using Restated = std::variant<Action, Message>;

    void finish();
    void say(Line::Kind kind, Message sentence);
    void explain(const Action& before, const Action& after);
    [[nodiscard]] int revisionInPlaceOf(int revision) const;
    [[nodiscard]] bool isAmong(const std::set<int>& numbers, const Record& old) const;
    [[nodiscard]] Restated restate(const Record& old, const Book& book) const;
    [[nodiscard]] bool hasNothingLeftToDo(const Entry& old) const;
    bool replay(const Record& old);
    /// These two add to `again`. Where they cannot, they say why in the last consequence and return false.
    bool take(Answer answer, std::vector<Entry>& again);
    bool keepPace(const Retake& retake, const Action& action, std::vector<Entry>& again);
    void judge(const Record& old, std::vector<Entry> again);

    const Game& game_;
    const Correction& correction_;
    int entry_;
    std::optional<DiceStream> stream_;
    /// The game as it was played and as it is played again, each as far as the replay has come.
    State was_;
    State now_;
    std::vector<Record> later_;
    Counterparts counterparts_;
    DueHeirs heirs_;
    /// For each edition of the book whose taking up is dropped, the one that stays in force.
    std::map<int, int> untaken_;
};

} // namespace brevet
