#include "rules/play/draft.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"
#include "rules/formula/bulk.h"

#include <algorithm>

namespace brevet {

Number timeOfTurn(const Book& book, int turn) {
    return book.startTime + Number(std::max(turn, 1) - 1) * book.turnMinutes;
}

Draft::Draft(const Book& book, const State& base)
    : clock(base.clock), book_(&book), base_(&base), effortLeft_(std::make_shared<std::int64_t>(limits::effort)) {}

Draft Draft::renewed() const {
    auto copy = *this;
    copy.effortLeft_ = std::make_shared<std::int64_t>(limits::effort);
    return copy;
}

const Subject& Draft::createdAt(std::size_t index) const {
    if (index >= subjectCount()) {
        throw Refusal(phrase("A unit or leader is needed where there is none."));
    }
    return created_[index - base_->subjects.size()];
}

const Value& Draft::stored(SubjectRef subject, std::size_t fieldSlot) const {
    tell(&RuleObserver::read, subject, fieldSlot);
    const auto edit = edits_.find({subject, fieldSlot});
    return edit != edits_.end() ? edit->second : original(subject).fields[fieldSlot];
}

Value Draft::fact(Fact which) const {
    switch (which) {
    case Fact::Turn:
        return Number(clock.turn);
    case Fact::Time:
        return base_->setup.fixedTime.value_or(timeOfTurn(*book_, clock.turn));
    case Fact::Phase:
        return book_->phases.at(clock.phase).id;
    case Fact::Active:
        return book_->phases.at(clock.phase).side;
    case Fact::Scale:
        break;
    }
    return base_->setup.scale;
}

Value Draft::option(const std::string& id) const {
    const auto chosen = base_->setup.options.find(id);
    return chosen != base_->setup.options.end() ? chosen->second : findById(book_->options, id)->fallback;
}

bool Draft::isDue(const std::string& procedure) const {
    tell(&RuleObserver::askedIfDue, procedure);
    return std::ranges::find(due(), procedure, &DueItem::procedure) != due().end();
}

void Draft::spend(std::size_t effort) const {
    *effortLeft_ -= static_cast<std::int64_t>(effort);
    if (*effortLeft_ < 0) {
        throw Refusal(phrase("The rules need too much work for one action."));
    }
}

std::string Draft::sideOf(const Value& subject) const {
    const auto side = subject.isSubject() ? stored(subject.subject(), slot::side) : Value();
    return side.isSubject() ? idOf(side.subject()) : "";
}

Value Draft::evaluate(const Formula& formula, std::span<const Value> locals) const {
    spend(1);
    Context context{.situation = *this, .locals = locals};
    return formula.evaluate(context);
}

Message Draft::say(const Wording& wording, std::span<const Value> locals) const {
    Context context{.situation = *this, .locals = locals};
    return wording.say(context);
}

std::int64_t Draft::mark(const std::string& key) const {
    for (const auto* marks : {&marks_, &base_->marks}) {
        if (const auto found = marks->find(key); found != marks->end()) {
            return found->second;
        }
    }
    return 0;
}

void Draft::set(SubjectRef subject, std::size_t fieldSlot, Value value) {
    spend(1);
    tell(&RuleObserver::wrote, subject, fieldSlot);
    // Not through stored(), since a rule does not depend on what it merely overwrites.
    const auto edit = edits_.find({subject, fieldSlot});
    const auto& current = edit != edits_.end() ? edit->second : original(subject).fields[fieldSlot];
    if (current == value) {
        return;
    }
    spend(8 + 2 * effortOfCopying(bulkOf(current) + bulkOf(value)));
    unseenWrites_.try_emplace({subject, fieldSlot}, current);
    if (original(subject).fields[fieldSlot] == value) {
        edits_.erase({subject, fieldSlot});
    } else {
        edits_[{subject, fieldSlot}] = std::move(value);
    }
}

SubjectRef Draft::create(const std::string& id, Kind kind, const std::map<std::size_t, Value>& given) {
    if (subjectCount() >= limits::subjects) {
        throw Refusal(phrase("A game can have at most {most} units, leaders and markers.")
                          .with("most", std::int64_t{limits::subjects}));
    }
    tell(&RuleObserver::created, kind);
    const auto subject = subjectAt(subjectCount());
    auto& fields = created_.emplace_back(Subject{id, kind, std::vector<Value>(book_->fields.size())}).fields;
    for (const auto& field : book_->fields) {
        if (includes(field.kinds, kind)) {
            fields[field.slot] = given.contains(field.slot) ? given.at(field.slot) : field.fallback;
        }
    }
    for (const auto& field : book_->fields) {
        if (field.start && includes(field.kinds, kind) && !given.contains(field.slot)) {
            const Value self = subject;
            Context context{.situation = *this, .locals = {&self, 1}, .items = {self}};
            fields[field.slot] = field.kept(field.start.evaluate(context));
        }
        spend(4 * effortOfCopying(bulkOf(fields[field.slot])));
    }
    return subject;
}

std::vector<DueItem>& Draft::editableDue() {
    if (!due_) {
        due_ = base_->due;
    }
    return *due_;
}

void Draft::addDue(DueItem item) {
    tell(&RuleObserver::madeDue, item.procedure, item.subject);
    auto& owed = editableDue();
    spend(owed.size() / 8);
    for (const auto& [name, value] : item.arguments) {
        spend(1 + 4 * effortOfCopying(name.size() + bulkOf(value)));
    }
    // Never reuses the serial of an item that this same action has resolved.
    item.serial =
        1 + std::max(owed.empty() ? 0 : owed.back().serial, base_->due.empty() ? 0 : base_->due.back().serial);
    owed.push_back(std::move(item));
}

void Draft::removeDue(std::int64_t serial) {
    std::erase_if(editableDue(), [&](const DueItem& item) { return item.serial == serial; });
}

std::vector<FieldChange> Draft::takeWrites() {
    std::vector<FieldChange> writes;
    for (auto& [place, before] : unseenWrites_) {
        const auto& now = stored(place.first, place.second);
        if (now != before) {
            writes.push_back({place.first, place.second, std::move(before), now});
        }
    }
    unseenWrites_.clear();
    return writes;
}

std::size_t Draft::hashOfEdits() const {
    std::size_t hash = 0;
    for (const auto& [place, value] : edits_) {
        hash = hash * 1009 + value.hash() + place.second;
    }
    return hash;
}

Changes Draft::changes() const {
    Changes changes{.created = created_, .clockBefore = base_->clock, .clockAfter = clock};
    const auto known = base_->subjects.size();
    for (const auto& [place, value] : edits_) {
        const auto& [subject, fieldSlot] = place;
        if (indexOf(subject) < known) {
            changes.fields.push_back({subject, fieldSlot, (*base_)[subject].fields[fieldSlot], value});
        } else {
            changes.created[indexOf(subject) - known].fields[fieldSlot] = value;
        }
    }
    if (due_) {
        std::ranges::set_difference(base_->due, *due_, std::back_inserter(changes.dueRemoved), {}, &DueItem::serial,
                                    &DueItem::serial);
        std::ranges::set_difference(*due_, base_->due, std::back_inserter(changes.dueAdded), {}, &DueItem::serial,
                                    &DueItem::serial);
    }
    for (const auto& [key, after] : marks_) {
        const auto before = base_->marks.contains(key) ? base_->marks.at(key) : 0;
        if (before != after) {
            changes.marks.push_back({key, before, after});
        }
    }
    return changes;
}

} // namespace brevet
