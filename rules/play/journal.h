#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

/// Writes an entry's lines while its action is resolved, and decides afterwards who may read each.
class Journal {
public:
    explicit Journal(Dice dice) : cup(std::move(dice)) {}

    void add(Line line);
    void say(Message sentence, Audience audience = {});
    void warn(Message reason, bool overruled = false);
    /// The line keeps its place, which passages count on, until the entry is finished.
    static void unsay(Line& line) { line = {.kind = Line::Kind::Public}; }
    /// Takes back the heading at this position if no line followed it.
    void dropLoneHeading(std::size_t heading);
    /// Notes the cells as deciding, and returns the basis of what rests on them.
    Basis note(std::span<const Cell* const> cells, Basis own = Basis::Unstated);

    /// The lines from `first` to the present one are about these subjects, and kept from whoever cannot see them.
    struct Passage {
        std::size_t first = 0;
        std::size_t end = 0;
        std::vector<Value> about;
        /// Who may read it, whatever its subjects do.
        Audience audience;
        Message publicWording;
    };
    void close(Passage passage);
    /// Lets the passage that closed last begin earlier, to take in the warnings that led up to it.
    void widenLastPassage(std::size_t first) { passages_.back().first = first; }
    /// The passages from this position on that were about one subject are about the other instead.
    void recast(std::size_t first, SubjectRef from, SubjectRef to);
    [[nodiscard]] std::size_t position() const { return entry.lines.size(); }
    /// Secrets are judged on the state after the action: a unit that has just fired is hidden no more.
    void settleAudiences(const Draft& after);
    /// The lines that did not rest on a missing die.
    [[nodiscard]] std::vector<Line> knownLines() const;

    Entry entry;
    DiceCup cup;

private:
    std::vector<Passage> passages_;
    std::vector<bool> known_;
    std::size_t bytes_ = 0;
};

} // namespace brevet
