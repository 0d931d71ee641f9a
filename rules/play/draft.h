#pragma once

#include "rules/play/state.h"

namespace brevet {

/// A state with changes pencilled over it. It is cheap to copy, and the state beneath is never touched.
/// With no changes it is also the way to read a state through formulas.
class Draft final : public Situation {
public:
    Draft(const Book& book, const State& base);

    [[nodiscard]] std::size_t subjectCount() const override { return base_->subjects.size() + created_.size(); }
    [[nodiscard]] Kind kindOf(SubjectRef subject) const override { return original(subject).kind; }
    [[nodiscard]] const Value& stored(SubjectRef subject, std::size_t fieldSlot) const override;
    [[nodiscard]] Value fact(Fact which) const override;
    [[nodiscard]] Value option(const std::string& id) const override;
    [[nodiscard]] bool isDue(const std::string& procedure) const override;
    void spend(std::size_t effort) const override;

    [[nodiscard]] const Book& book() const { return *book_; }
    /// A copy with a fresh allowance of work, for views that read many subjects.
    [[nodiscard]] Draft renewed() const;
    [[nodiscard]] bool isCalculator() const { return base_->setup.fixedTime.has_value(); }
    [[nodiscard]] const std::string& idOf(SubjectRef subject) const { return original(subject).id; }
    /// The id of the subject's side, or nothing.
    [[nodiscard]] std::string sideOf(const Value& subject) const;
    [[nodiscard]] Message nameOf(SubjectRef subject) const { return describe(subject, {}, *this); }
    [[nodiscard]] Value evaluate(const Formula& formula, std::span<const Value> locals = {}) const;
    [[nodiscard]] bool holds(const Formula& condition, std::span<const Value> locals = {}) const {
        return !condition || evaluate(condition, locals).flag();
    }
    [[nodiscard]] Message say(const Wording& wording, std::span<const Value> locals = {}) const;
    [[nodiscard]] const std::vector<DueItem>& due() const { return due_ ? *due_ : base_->due; }
    [[nodiscard]] std::int64_t mark(const std::string& key) const;

    void set(SubjectRef subject, std::size_t fieldSlot, Value value);
    /// Fields that are not given take their start or default.
    SubjectRef create(const std::string& id, Kind kind, const std::map<std::size_t, Value>& given);
    void addDue(DueItem item);
    void removeDue(std::int64_t serial);
    void setMark(const std::string& key, std::int64_t occasion) { marks_[key] = occasion; }

    /// The fields written since the last call whose value now differs, with what they were.
    std::vector<FieldChange> takeWrites();
    /// Whether two drafts of one state would give every formula the same answers about subjects.
    [[nodiscard]] bool sameSubjects(const Draft& other) const {
        return edits_ == other.edits_ && created_ == other.created_;
    }
    [[nodiscard]] std::size_t hashOfEdits() const;
    [[nodiscard]] Changes changes() const;

    Clock clock;

private:
    using Place = std::pair<SubjectRef, std::size_t>;

    [[nodiscard]] const Subject& original(SubjectRef subject) const {
        const auto index = indexOf(subject);
        return index < base_->subjects.size() ? base_->subjects[index] : createdAt(index);
    }
    [[nodiscard]] const Subject& createdAt(std::size_t index) const;
    std::vector<DueItem>& editableDue();

    const Book* book_;
    const State* base_;
    /// Shared by all copies, so that the limit holds for an action or an odds run as a whole.
    std::shared_ptr<std::int64_t> effortLeft_;
    std::map<Place, Value> edits_;
    std::map<Place, Value> unseenWrites_;
    std::vector<Subject> created_;
    std::optional<std::vector<DueItem>> due_;
    std::map<std::string, std::int64_t> marks_;
};

/// Minutes after midnight at the start of a turn. Set-up shares the first turn's time.
Number timeOfTurn(const Book& book, int turn);

} // namespace brevet
