#pragma once

#include "rules/play/knowledge.h"

namespace brevet {

/// The columns in which a book's fields show a roster, for the window, the command line and paper alike. The last has
/// the presence where it is not the usual one, and the rest of what every rule set has: hidden, attached, stands for.
class RosterColumns {
public:
    explicit RosterColumns(const Book& book);

    [[nodiscard]] std::vector<Message> headings() const;
    [[nodiscard]] int count() const { return static_cast<int>(columns_.size()) + 1; }
    [[nodiscard]] std::vector<Message> cells(const Knowledge& known, SubjectRef subject) const;

private:
    std::vector<std::vector<const Field*>> columns_;
};

/// The seen subjects under each parent, in roster order: leaders, units, then commands and markers. Sides and
/// objectives are under none. A side's own are those that are in no command.
class RosterTree {
public:
    using Parent = std::optional<SubjectRef>;

    RosterTree(const Draft& draft, const Knowledge& known);

    [[nodiscard]] const std::vector<SubjectRef>& under(Parent parent) const;
    /// Depth first.
    void walk(const std::function<void(SubjectRef, Parent)>& visit, Parent from = {}) const;

private:
    /// By position plus one; the first is for none.
    std::vector<std::vector<SubjectRef>> children_;
};

} // namespace brevet
