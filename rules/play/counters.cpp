#include "rules/play/counters.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"
#include "rules/play/secrets.h"
#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {
namespace {

/// Those that have left the table too: a player may go on calling a unit by the counter that it replaced.
std::vector<SubjectRef> countersNumbered(const Draft& draft, std::string_view text) {
    const auto label = Number::parse(trimmed(text));
    return label ? withLabel(draft, *label, only(Kind::Marker)) : std::vector<SubjectRef>();
}

bool isLaidOut(const Draft& draft, SubjectRef counter) {
    return presenceOf(draft, counter) == Presence::OnTable;
}

bool areFriends(const Draft& draft, const Value& one, SubjectRef other) {
    return one.isSubject() && draft.sideOf(one) == draft.sideOf(other);
}

/// It may be read aloud, so it names no hidden unit.
Refusal counterOrUnit(const Draft& draft, std::string_view text, const Input& role, SubjectRef counter,
                      SubjectRef unit) {
    auto question = role.counters != Input::Counters::Never
                        ? phrase("“{text}” could be {counter} or {unit}. Type {forCounter} for the first or {forUnit} "
                                 "for the second.")
                              .with("forCounter", shortFormOf(draft, counter))
                        : phrase("“{text}” could be {counter} or {unit}. Spot the first before you do this, or type "
                                 "{forUnit} for the second.");
    return Refusal(
        std::move(question)
            .with("text", text)
            .with("counter", draft.nameOf(counter))
            .with("unit", isConcealed(draft, unit) ? phrase("the hidden unit with that label") : draft.nameOf(unit))
            .with("forUnit", shortFormOf(draft, unit)));
}

/// Where no unit goes by the text, or a marker has it for its very id.
bool meansMarker(const Draft& draft, std::string_view text, Kinds kinds) {
    if (matchSubjects(draft, text, kinds).empty()) {
        return !matchSubjects(draft, text, only(Kind::Marker)).empty();
    }
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        if (draft.idOf(subjectAt(index)) == text) {
            return draft.kindOf(subjectAt(index)) == Kind::Marker;
        }
    }
    return false;
}

SubjectRef amongNumbered(const Draft& draft, std::string_view text, const Input& role, const Doer& doer,
                         SubjectRef unit) {
    const bool takesCounters = role.counters != Input::Counters::Never;
    for (const auto counter : countersNumbered(draft, text)) {
        const bool isRival = takesCounters && isLaidOut(draft, counter) && !areFriends(draft, doer.subject, counter);
        // Nobody fires at a friend, or at what has left the game.
        const bool isFriend = areFriends(draft, doer.subject, unit);
        const bool isGone = !isConcealed(draft, unit) && presenceOf(draft, unit) == Presence::Removed;
        if (isRival && (isGone || (isFriend && !doer.inDoubt))) {
            return counter;
        }
        if ((isRival && isFriend) || (isConcealed(draft, unit) && (isRival || areFriends(draft, unit, counter)))) {
            throw counterOrUnit(draft, text, role, counter, unit);
        }
    }
    return unit;
}

} // namespace

Doer doerFrom(const Draft& draft, std::string_view text, const Value& subject) {
    const auto isEnemy = [&](SubjectRef counter) {
        return isLaidOut(draft, counter) && !areFriends(draft, subject, counter);
    };
    return {subject, std::ranges::any_of(countersNumbered(draft, text), isEnemy)};
}

SubjectRef findForRole(const Draft& draft, std::string_view text, const Input& role, const Doer& doer) {
    const auto kinds = role.type.kinds;
    if (!includes(kinds, Kind::Unit) || includes(kinds, Kind::Marker)) {
        return findSubject(draft, text, kinds);
    }
    if (role.counters != Input::Counters::Only && !meansMarker(draft, text, kinds)) {
        return amongNumbered(draft, text, role, doer, findSubject(draft, text, kinds));
    }
    const auto marker = findSubject(draft, text, only(Kind::Marker));
    if (role.counters == Input::Counters::Never) {
        throw Refusal(phrase("{counter} cannot take this part. Spot it first, or give the unit that it stands for.")
                          .with("counter", draft.nameOf(marker)));
    }
    return marker;
}

Message remarkOnNumber(const Draft& draft, std::string_view text, SubjectRef unit) {
    for (const auto counter : countersNumbered(draft, text)) {
        if (isLaidOut(draft, counter) && areFriends(draft, unit, counter)) {
            return phrase("“{text}” is taken for {unit}. For {counter}, type {forCounter}.")
                .with("text", text)
                .with("unit", draft.nameOf(unit))
                .with("counter", draft.nameOf(counter))
                .with("forCounter", shortFormOf(draft, counter));
        }
    }
    return {};
}

bool isUnmaskedDummy(const Draft& draft, const Value& subject) {
    return subject.isSubject() && draft.kindOf(subject.subject()) == Kind::Marker &&
           draft.stored(subject.subject(), slot::standsFor).isNone() &&
           presenceOf(draft, subject.subject()) == Presence::Removed;
}

void nameByCounter(Message& message, const Counter& counter) {
    if (message.kind == Message::Kind::Name && message.number == Number(static_cast<std::int64_t>(counter.player))) {
        message.text = counter.name.text;
        message.number = counter.name.number;
    }
    for (auto& part : message.parts) {
        nameByCounter(part, counter);
    }
}

} // namespace brevet
