#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

/// What one viewer may know. All that is shown to players is built from this.
class SideView {
public:
    /// A side's id; empty for the umpire, who sees everything; or onlookers(), who see what every side may.
    explicit SideView(std::string side = "") : side_(std::move(side)) {}
    static SideView onlookers() { return SideView("?"); }

    [[nodiscard]] const std::string& side() const { return side_; }
    [[nodiscard]] bool isUmpire() const { return side_.empty(); }
    [[nodiscard]] bool sees(const Draft& draft, SubjectRef subject) const;
    [[nodiscard]] bool sees(const Draft& draft, const DueItem& item) const;
    [[nodiscard]] bool sees(const Option& option) const {
        return isUmpire() || option.secretTo.empty() || option.secretTo == side_;
    }
    [[nodiscard]] bool sees(const Line& line) const;
    /// The field's value with unseen subjects left out, or nothing if the field is a secret or does not apply.
    [[nodiscard]] std::optional<Value> read(const Draft& draft, SubjectRef subject, const Field& field) const;

    [[nodiscard]] std::vector<Line> linesOf(const Entry& entry) const;
    /// The sentences to read aloud. Empty if this viewer may know nothing of the entry.
    [[nodiscard]] Message summaryOf(const Entry& entry) const;

private:
    [[nodiscard]] bool owns(const Draft& draft, SubjectRef subject) const {
        return isUmpire() || draft.sideOf(subject) == side_;
    }

    std::string side_;
};

} // namespace brevet
