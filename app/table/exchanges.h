#pragma once

#include "app/game/game.h"
#include "app/table/telling.h"
#include "app/work/background.h"

#include <deque>
#include <set>

namespace brevet {

// A game's past as it now stands, for one viewer, as plain data. Entries that were undone, struck or replaced are left
// out, and so are the records of undo and correction themselves.

struct ExchangeEntry {
    /// The number in the umpire's log. Any other viewer's entries are numbered from 1 in exchangesByTurn() and have 0
    /// elsewhere, so that gaps count no secrets.
    int number = 0;
    /// The record to correct or strike. Only the umpire is told.
    int record = 0;
    Telling told;

    bool operator==(const ExchangeEntry&) const = default;
};

/// A declaration with all that it caused: a volley and its checks, or a whole charge. It lies within one phase.
struct Exchange {
    int turn = 0;
    std::string time;
    Message phase;
    /// It is the entry that began its phase, or the game.
    bool opensPhase = false;
    /// Oldest first, and never none.
    std::vector<ExchangeEntry> entries;

    /// That of its latest entry that may be read aloud, if any may. Word it with headlineText().
    [[nodiscard]] Message headline() const;
    bool operator==(const Exchange&) const = default;
};

struct TurnOfExchanges {
    /// 0 for set-up.
    int turn = 0;
    std::string time;
    /// In the order in which they were declared.
    std::vector<Exchange> exchanges;

    bool operator==(const TurnOfExchanges&) const = default;
};

/// Reads a game backwards, only as far as it is asked. The game must not change while it is in use.
class ExchangeReader {
public:
    /// What to do on the table costs a look through all the subjects for namesakes.
    enum class Steps { Given, LeftOut };

    ExchangeReader(const Game& game, Viewer viewer, Steps steps = Steps::Given);

    /// The exchange with the latest entry of those that are left, or nothing at the start of the game.
    std::optional<Exchange> next();
    /// The record with which the exchange last given began.
    [[nodiscard]] int firstRecord() const { return firstRecord_; }

private:
    /// An exchange of which the declaration may be still to come.
    struct Thread {
        Exchange exchange;
        /// For each of its entries, the record. Both are newest first until it is handed out.
        std::vector<int> records;
        /// The serials of the due items that its earliest entry answered.
        std::set<std::int64_t> answers;
        /// The sequence of which that entry is a stage, if it was taken without being due.
        std::string stageOf;
        /// How many entries have been read in search of its cause.
        int waited = 0;

        [[nodiscard]] bool isWhole() const { return answers.empty() && stageOf.empty(); }
        void take(Thread other);
    };

    /// False at the start of the game.
    bool readOne();
    [[nodiscard]] Thread threadOf(const Record& record) const;
    void weave(Thread thread, const Entry& entry);

    const Game& game_;
    Viewer viewer_;
    Steps steps_;
    /// The game just after the record that is read next.
    State state_;
    int unread_;
    int firstRecord_ = 0;
    std::deque<Thread> threads_;
};

/// Newest first. Its cost does not grow with the game.
std::vector<Exchange> latestExchanges(const Game& game, const Viewer& viewer, std::size_t count);
/// Their entries, newest first.
std::vector<Telling> latestResults(const Game& game, const Viewer& viewer, std::size_t count);
/// The whole game, from set-up on, without the steps on the table. A turn of which the viewer may know nothing is
/// left out.
std::vector<TurnOfExchanges> exchangesByTurn(const Game& game, const Viewer& viewer, const JobProgress& progress = {});

} // namespace brevet
