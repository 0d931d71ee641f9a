#include "app/table/awaited_throw.h"

#include "app/table/telling.h"
#include "app/table/throws.h"
#include "rules/core/lists.h"
#include "rules/play/assumptions.h"
#include "rules/play/binding.h"
#include "rules/play/knowledge.h"
#include "rules/play/status.h"

#include <algorithm>

namespace brevet {
namespace {

/// An entry's lines are for those who may know its subjects once it is done, and doing it may bring one to light.
bool concernsOnlyTheSeen(const Binding& binding, const Draft& before) {
    const auto isSeen = [&](const Value& item) { return !item.isSubject() || !isConcealed(before, item.subject()); };
    return binding.faults.empty() && binding.counters.empty() &&
           std::ranges::all_of(binding.inputs,
                               [&](const Value& input) { return std::ranges::all_of(input.items(), isSeen); });
}

bool namesAnyoneUnseen(const Message& message, const Draft& before) {
    if (message.kind == Message::Kind::Name) {
        const auto index = static_cast<std::size_t>(message.number.floor());
        return index >= before.subjectCount() || isConcealed(before, subjectAt(index));
    }
    return std::ranges::any_of(message.parts, [&](const Message& part) { return namesAnyoneUnseen(part, before); });
}

/// Each throw has one line of working, which says who may know of it and of all that it rests on.
std::optional<Throw> firstOpenThrowInPublic(const Entry& trial) {
    const auto lines = filtered(trial.lines, [](const Line& line) { return throwOnLine(line).has_value(); });
    const auto throws = filtered(trial.throws, [](const Throw& each) { return !each.isSequel && !each.isNamed(); });
    for (std::size_t index = 0; lines.size() == throws.size() && index < lines.size(); ++index) {
        if (throws[index].source == Throw::Source::Rolled && lines[index].audience.isEveryone()) {
            return throws[index];
        }
    }
    return std::nullopt;
}

std::optional<AwaitedThrow> findAwaitedThrow(const Book& book, const State& state, const act::Do& deed,
                                             const Called& called) {
    const Draft before(book, state);
    auto probe = before;
    const auto binding = bindInputs(probe, book.procedure(deed.procedure), deed.inputs);
    if (!concernsOnlyTheSeen(binding, before) || !openQuestions(probe, binding).empty()) {
        return std::nullopt;
    }
    // Audiences are settled only in a finished entry, so it is played out with dice that are not the game's.
    const auto sound = Rehearsal(book, state, deed, called).sound;
    auto trial = performOrRefuse(book, state, deed, {.typed = sound, .stream = DiceStream{}});
    for (auto& each : trial.throws) {
        const auto call = sound.throws.find(each.key);
        each.source = call != sound.throws.end() && !call->second.text.empty() ? Throw::Source::Called : each.source;
    }
    auto asked = firstOpenThrowInPublic(trial);
    if (!asked || namesAnyoneUnseen(asked->label, before)) {
        return std::nullopt;
    }
    asked->source = Throw::Source::Missing;
    const ThrowBox box{.asked = *asked, .needs = needsOf(book, state, deed, sound, *asked)};
    const bool hasScore = box.heading() != asked->label;
    return AwaitedThrow{.side = asked->side,
                        .dice = asked->diceName(),
                        .what = withoutPositions(box.heading()),
                        .bands = hasScore || asked->countsHits() ? Message() : withoutPositions(box.readBack())};
}

} // namespace

std::optional<AwaitedThrow> throwAwaitedFor(const Book& book, const State& state, const Action& action,
                                            const Called& called) {
    const auto* deed = action.as<act::Do>();
    return deed != nullptr ? orNothing([&] { return findAwaitedThrow(book, state, *deed, called); }) : std::nullopt;
}

std::optional<AwaitedThrow> throwDue(const Book& book, const State& state) {
    const Draft draft(book, state);
    const Knowledge onlookers(draft, Viewer::onlookers());
    const auto* item = firstWhere(state.due, [&](const DueItem& each) { return onlookers.sees(each); });
    if (item == nullptr || awaitsAnswer(draft, *item)) {
        return std::nullopt;
    }
    return throwAwaitedFor(book, state, actionFor(draft, *item));
}

std::optional<AwaitedThrow> throwOfTheTable(const Book& book, const State& state, const CardInView& card) {
    // A number that was called now would be taken for the answer.
    if (card.wantsAnswer) {
        return std::nullopt;
    }
    const auto declared = card.form ? throwAwaitedFor(book, state, card.form->action, card.form->called) : std::nullopt;
    return declared ? declared : throwDue(book, state);
}

Message AwaitedThrow::request(const Message& sideName) const {
    return (sideName.empty() ? phrase("Throw {dice}") : phrase("{side} throws {dice}").with("side", sideName))
        .with("dice", dice);
}

} // namespace brevet
