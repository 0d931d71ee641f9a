#pragma once

#include "rules/play/side_view.h"

#include <QStringList>

namespace brevet {

/// The columns in which a book's fields show a roster, for the window, the command line and paper alike.
class RosterColumns {
public:
    explicit RosterColumns(const Book& book);

    [[nodiscard]] QStringList headings() const;
    [[nodiscard]] int count() const { return static_cast<int>(columns_.size()); }
    [[nodiscard]] QString cell(const Draft& draft, SubjectRef subject, int column, const SideView& view) const;
    /// Presence where it is not the usual one, and the rest of what every rule set has: hidden, attached, stands for.
    [[nodiscard]] static QString whereabouts(const Draft& draft, SubjectRef subject, const SideView& view);

private:
    std::vector<std::vector<const Field*>> columns_;
};

/// The subjects under each parent, in roster order: leaders, units, then commands and markers. Sides and objectives
/// are under none. A side's own are those that are in no command.
class RosterTree {
public:
    explicit RosterTree(const Draft& draft, const SideView& view);

    [[nodiscard]] const std::vector<SubjectRef>& under(std::optional<SubjectRef> parent) const;
    [[nodiscard]] std::optional<SubjectRef> parentOf(SubjectRef subject) const { return parents_.at(indexOf(subject)); }
    /// Depth first, with each subject's depth.
    void walk(const std::function<void(SubjectRef, int)>& visit, std::optional<SubjectRef> from = {},
              int depth = 0) const;

private:
    std::vector<std::optional<SubjectRef>> parents_;
    /// By position plus one; the first is for none.
    std::vector<std::vector<SubjectRef>> children_;
};

} // namespace brevet
