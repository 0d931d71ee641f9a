#include "app/table/table_steps.h"

#include "app/game/table_changes.h"
#include "rules/core/lists.h"
#include "rules/formula/presence.h"
#include "rules/play/knowledge.h"
#include "rules/play/labels.h"
#include "rules/play/secrets.h"

#include <algorithm>
#include <set>

namespace brevet {
namespace {

bool wearsBadge(const Field& field, const Value& value) {
    if (value.isFlag()) {
        return value.flag() && field.badge != Badge::None;
    }
    const auto* option = field.type.choice != nullptr ? field.type.choice->recognise(value.text()) : nullptr;
    return option != nullptr && option->badge != Badge::None;
}

class TableWork {
public:
    TableWork(const Changes& changes, const Draft& after) : changes_(changes), now_(after), was_(after.renewed()) {
        for (const auto& change : changes.fields) {
            if (exists(change.subject)) {
                was_.set(change.subject, change.slot, change.before);
            }
        }
    }

    std::vector<Message> steps() {
        moveModels();
        takeOffWithdrawn();
        for (const auto& change : changes_.fields) {
            const auto* field =
                firstWhere(now_.book().fields, [&](const Field& each) { return each.slot == change.slot; });
            if (field != nullptr && !isNew(change.subject) && isToBeSeen(*field, change.subject)) {
                add(stepFor(*field, change), change.subject);
            }
        }
        return mapped(steps_, [&](const Shared& step) {
            return withoutPositions(withNamesakesApart(Message(step.what).with("names", listOf(step.names)), now_));
        });
    }

private:
    /// One thing to do, and all those to whom it is done.
    struct Shared {
        Message what;
        std::vector<Message> names;
    };

    [[nodiscard]] bool exists(SubjectRef subject) const { return indexOf(subject) < now_.subjectCount(); }
    [[nodiscard]] std::size_t firstNew() const { return now_.subjectCount() - changes_.created.size(); }
    [[nodiscard]] bool isNew(SubjectRef subject) const { return indexOf(subject) >= firstNew(); }

    [[nodiscard]] bool isToBeSeen(const Field& field, SubjectRef subject) const {
        const bool isState = !field.type.isList && (field.badge != Badge::None ||
                                                    (field.type.is(Type::Base::Choice) && !field.column.empty()));
        return (field.strength || isState) && !field.internal && field.lasting && hasAModel(now_.kindOf(subject)) &&
               standsInView(now_, subject) && audienceOf(field, subject, now_).isEveryone();
    }

    void add(Message what, SubjectRef subject) { add(std::move(what), now_.nameOf(subject)); }

    void add(Message what, Message name) {
        if (what.empty()) {
            return;
        }
        auto* step = firstWhere(steps_, [&](const Shared& each) { return each.what == what; });
        (step != nullptr ? *step : steps_.emplace_back(Shared{std::move(what)})).names.push_back(std::move(name));
    }

    /// Those whose adding has been undone.
    void takeOffWithdrawn() {
        for (const auto& gone : changes_.withdrawn) {
            if (hasAModel(gone.kind) && gone.fields[slot::presence] == Value(idOf(Presence::OnTable)) &&
                gone.fields[slot::hidden] != Value(true)) {
                add(phrase("Take {names} off the table."), literal(gone.name()));
            }
        }
    }

    void moveModels() {
        std::set<SubjectRef> touched;
        for (const auto& change : changes_.fields) {
            if (exists(change.subject) && (change.slot == slot::presence || change.slot == slot::hidden)) {
                touched.insert(change.subject);
            }
        }
        for (auto index = firstNew(); index < now_.subjectCount(); ++index) {
            touched.insert(subjectAt(index));
        }
        std::set<SubjectRef> coming;
        std::vector<SubjectRef> going;
        for (const auto subject : touched) {
            const bool stood = !isNew(subject) && standsInView(was_, subject);
            if (!hasAModel(now_.kindOf(subject)) || stood == standsInView(now_, subject)) {
                continue;
            }
            if (stood) {
                going.push_back(subject);
            } else {
                coming.insert(subject);
            }
        }
        for (const auto subject : going) {
            const auto& unit = was_.stored(subject, slot::standsFor);
            if (unit.isSubject() && coming.erase(unit.subject()) > 0) {
                add(phrase("Replace {counter} with {names}.").with("counter", now_.nameOf(subject)), unit.subject());
            } else {
                add(phrase("Take {names} off the table."), subject);
            }
        }
        for (const auto subject : coming) {
            add(phrase("Put {names} on the table."), subject);
        }
    }

    [[nodiscard]] Message stepFor(const Field& field, const FieldChange& change) const {
        // What comes into view is set out as it is now: what it was before is no business of the table's.
        const bool stood = standsInView(was_, change.subject);
        if (field.strength) {
            return stood ? strengthStep(field, change) : Message();
        }
        const auto marker = [&](const Value& value) {
            return value.isFlag() ? bookPhrase(field.label) : describe(value, field.type, now_);
        };
        const auto isMarked = [&](const Value& value) {
            return wearsBadge(field, value) || (!value.isFlag() && !field.start && value != field.fallback);
        };
        if (isMarked(change.after)) {
            return phrase("Mark {names} “{marker}”.").with("marker", marker(change.after));
        }
        if (!stood || change.after.isNone()) {
            return {};
        }
        if (field.start && !change.after.isFlag()) {
            return phrase("Show {names} as “{state}”.").with("state", marker(change.after));
        }
        return phrase("Take the “{marker}” marker off {names}.").with("marker", marker(change.before));
    }

    [[nodiscard]] Message strengthStep(const Field& field, const FieldChange& change) const {
        if (!change.before.isNumber() || !change.after.isNumber()) {
            return {};
        }
        const auto gain = change.after.number() - change.before.number();
        return (gain > 0 ? phrase("Give {names} {amount}, making {count}.")
                         : phrase("Take {amount} off {names}, leaving {count}."))
            .with("amount", amountOf(field, gain > 0 ? gain : -gain, change.subject, now_))
            .with("count", change.after.number());
    }

    const Changes& changes_;
    const Draft& now_;
    Draft was_;
    std::vector<Shared> steps_;
};

} // namespace

std::vector<Message> tableSteps(const Changes& changes, const Draft& after) {
    return TableWork(changes, after).steps();
}

} // namespace brevet
