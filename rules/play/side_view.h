#pragma once

#include "rules/play/draft.h"
#include "rules/play/entry.h"

namespace brevet {

/// What one viewer may know. All that is shown to players is built from this.
class SideView {
public:
    explicit SideView(Viewer viewer) : viewer_(std::move(viewer)) {}

    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    [[nodiscard]] bool isUmpire() const { return viewer_.isUmpire(); }
    [[nodiscard]] bool sees(const Draft& draft, SubjectRef subject) const;
    [[nodiscard]] bool sees(const Draft& draft, const DueItem& item) const;
    [[nodiscard]] bool sees(const Option& option) const { return Audience::keptBy(option.secretTo).includes(viewer_); }
    [[nodiscard]] bool sees(const Line& line) const;
    /// The field's value with unseen subjects left out, or nothing if the field is a secret or does not apply.
    [[nodiscard]] std::optional<Value> read(const Draft& draft, SubjectRef subject, const Field& field) const;

    [[nodiscard]] std::vector<Line> linesOf(const Entry& entry) const;
    /// The sentences to read aloud. Empty if this viewer may know nothing of the entry.
    [[nodiscard]] Message summaryOf(const Entry& entry) const;

private:
    [[nodiscard]] bool owns(const Draft& draft, SubjectRef subject) const {
        return Audience::side(draft.sideOf(subject)).includes(viewer_);
    }

    Viewer viewer_;
};

} // namespace brevet
