#include "app/table/table_steps.h"

#include "app/game/table_changes.h"
#include "app/table/observation.h"
#include "app/table/roster_states.h"
#include "rules/core/lists.h"
#include "rules/formula/presence.h"
#include "rules/play/knowledge.h"
#include "rules/play/labels.h"
#include "rules/play/secrets.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace brevet {
namespace {

/// A choice such as cover: it says how a unit stands, but has no column and so no marker of its own.
bool isACircumstance(const Book& book, const Field& field) {
    return field.slot >= slot::builtinCount && field.type.is(Type::Base::Choice) && field.column.empty() &&
           !tellsItsNature(book, field);
}

void gatherNamed(const Message& words, std::set<SubjectRef>& named) {
    if (words.kind == Message::Kind::Name) {
        named.insert(subjectAt(static_cast<std::size_t>(words.number.floor())));
    }
    for (const auto& part : words.parts) {
        gatherNamed(part, named);
    }
}

/// A sentence that gives a distance or says "move it" moves those whom it named last, or else those whom it names next.
std::set<SubjectRef> moversIn(const Message& sentence) {
    static const QRegularExpression order(R"(\bmove (it|them)\b)");
    const auto wording = QString::fromStdString(sentence.text);
    const auto placeOf = [&](const Message& part) {
        return wording.indexOf(QString::fromStdString('{' + part.fills + '}'));
    };
    const auto* distance =
        firstWhere(sentence.parts, [](const Message& part) { return part.kind == Message::Kind::Distance; });
    const auto move = distance != nullptr ? placeOf(*distance) : wording.indexOf(order);
    if (sentence.kind != Message::Kind::Phrase || move < 0) {
        return {};
    }
    std::map<qsizetype, std::set<SubjectRef>> byPlace;
    for (const auto& part : sentence.parts) {
        gatherNamed(part, byPlace[placeOf(part)]);
    }
    std::erase_if(byPlace, [](const auto& blank) { return blank.second.empty(); });
    const auto next = byPlace.upper_bound(move);
    if (next != byPlace.begin()) {
        return std::prev(next)->second;
    }
    return next != byPlace.end() ? next->second : std::set<SubjectRef>();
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

    void takeBack(const Entry& undone) {
        std::set<SubjectRef> moved;
        std::set<SubjectRef> inSecrets;
        for (const auto& line : undone.lines) {
            if (line.kind != Line::Kind::Result) {
                continue;
            }
            if (line.isFor(Viewer::onlookers())) {
                moved.merge(moversIn(line.label));
            } else {
                gatherNamed(line.label, inSecrets);
            }
        }
        for (const auto& change : changes_.fields) {
            const auto& field = now_.book().fields[change.slot];
            if (field.strength && exists(change.subject) && stood(change.subject) &&
                !standsInView(now_, change.subject) && !inSecrets.contains(change.subject) &&
                audienceOf(field, change.subject, was_).isEveryone()) {
                add(strengthStep(field, change), change.subject);
            }
        }
        // A mere question, such as of sight, gives distances too.
        const bool wasDeed = !undone.dice.empty() || !changes_.fields.empty();
        for (const auto subject : moved) {
            if (wasDeed && exists(subject) && hasAModel(now_.kindOf(subject)) && stood(subject)) {
                add(phrase("Take back any move made by {names}."), subject);
            }
        }
    }

    std::vector<Message> steps() {
        moveModels();
        takeOffWithdrawn();
        for (const auto& change : changes_.fields) {
            const auto* field =
                firstWhere(now_.book().fields, [&](const Field& each) { return each.slot == change.slot; });
            if (field != nullptr && stood(change.subject) && isToBeSeen(*field, change.subject)) {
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
    [[nodiscard]] bool stood(SubjectRef subject) const { return !isNew(subject) && standsInView(was_, subject); }

    [[nodiscard]] bool isToBeSeen(const Field& field, SubjectRef subject) const {
        const bool isState = !field.type.isList && (field.badge != Badge::None || isACircumstance(now_.book(), field) ||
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
            if (!hasAModel(now_.kindOf(subject)) || stood(subject) == standsInView(now_, subject)) {
                continue;
            }
            if (stood(subject)) {
                going.push_back(subject);
            } else {
                coming.insert(subject);
            }
        }
        auto unheralded = coming;
        for (const auto subject : going) {
            const auto& unit = was_.stored(subject, slot::standsFor);
            if (unit.isSubject() && unheralded.erase(unit.subject()) > 0) {
                add(phrase("Replace {counter} with {names}.").with("counter", now_.nameOf(subject)),
                    nameWithStrength(unit.subject()));
            } else {
                add(phrase("Take {names} off the table."), subject);
            }
        }
        for (const auto subject : unheralded) {
            add(phrase("Put {names} on the table."), nameWithStrength(subject));
        }
        for (const auto subject : coming) {
            setOut(subject);
        }
    }

    [[nodiscard]] const Field* strengthInView(SubjectRef subject) const {
        const auto* field = strengthFieldOf(now_.renewed(), subject);
        const bool isShown =
            field != nullptr && isToBeSeen(*field, subject) && now_.stored(subject, field->slot).isNumber();
        return isShown ? field : nullptr;
    }

    /// The strength is given even when it is full, or its being given would tell of losses that nobody saw.
    [[nodiscard]] Message nameWithStrength(SubjectRef subject) const {
        const auto* field = strengthInView(subject);
        if (field == nullptr) {
            return now_.nameOf(subject);
        }
        const bool hasJustLost = !isNew(subject) && was_.stored(subject, field->slot).ifNumber() >
                                                        now_.stored(subject, field->slot).ifNumber();
        return (hasJustLost ? phrase("{name} ({amount} left after this loss)") : phrase("{name} ({amount})"))
            .with("name", now_.nameOf(subject))
            .with("amount", amountOf(*field, now_.stored(subject, field->slot).number(), subject, now_));
    }

    /// What comes into view wears the markers that it has now, whenever it came by them.
    void setOut(SubjectRef subject) {
        for (const auto& field : now_.book().fields) {
            if (includes(field.kinds, now_.kindOf(subject)) && isToBeSeen(field, subject) &&
                isMarked(field, now_.stored(subject, field.slot))) {
                add(marking(field, now_.stored(subject, field.slot)), subject);
            }
        }
    }

    [[nodiscard]] bool isMarked(const Field& field, const Value& value) const {
        return wearsBadge(field, value) || (field.type.is(Type::Base::Choice) && !value.isNone() && !field.start &&
                                            value != field.fallback && !isACircumstance(now_.book(), field));
    }

    [[nodiscard]] Message marking(const Field& field, const Value& value) const {
        return phrase("Mark {names} “{marker}”.").with("marker", stateWords(field, value, now_));
    }

    [[nodiscard]] Message stepFor(const Field& field, const FieldChange& change) const {
        if (field.strength) {
            return strengthStep(field, change);
        }
        const auto marker = [&](const Value& value) { return stateWords(field, value, now_); };
        if (isMarked(field, change.after)) {
            return marking(field, change.after);
        }
        if (change.after.isNone()) {
            return {};
        }
        if (isACircumstance(now_.book(), field) && !wearsBadge(field, change.before)) {
            return phrase("{field} is now “{state}” for {names}: move the figures to match.")
                .with("field", bookPhrase(field.label))
                .with("state", marker(change.after));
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

std::vector<Message> undoingSteps(const Entry& undone, const Changes& changes, const Draft& after) {
    TableWork work(changes, after);
    work.takeBack(undone);
    return work.steps();
}

} // namespace brevet
