#pragma once

#include "app/report/printout.h"

namespace brevet::paper {

/// Hands over the actions in force, newest first, down to those of `firstTurn`, with the game before and after each.
void rewindGame(const Game& game, int firstTurn, const JobProgress& progress,
                const std::function<void(const Record&, const Draft& before, const Draft& after)>& visit);

/// What units and leaders have lost, as far as one viewer saw it happen.
class Losses {
public:
    /// Takes actions newest first.
    void add(const Entry& entry, const Draft& before, const Draft& after, const SideView& view);
    /// By side, with totals. It has no rows if nothing was lost.
    [[nodiscard]] Table table(const Book& book, const QString& caption) const;

private:
    struct Count {
        Number lost;
        Number left;
    };
    struct Casualty {
        QString name;
        /// By the slot of the strength field.
        std::map<std::size_t, Count> counts;
        /// Its presence, if it has left the table.
        std::optional<QString> fate;
    };
    struct SideLosses {
        QString name;
        std::map<SubjectRef, Casualty> casualties;
    };

    std::map<SubjectRef, SideLosses> sides_;
};

/// What stands in place of a table with no rows.
Text noLossesLine(const SideView& view);
/// Whether it was destroyed or has fled the table.
bool isOutOfTheFight(const Draft& draft, SubjectRef subject);

} // namespace brevet::paper
