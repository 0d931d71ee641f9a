#include "rules/play/counter_scene.h"

#include <algorithm>
#include <span>
#include <utility>

namespace brevet {
namespace {

/// Rewrites what a procedure has written and done, now that it is known which counters it revealed.
struct CounterScene {
    using Kind = Line::Kind;

    const Binding& binding;
    Draft& draft;
    Journal& journal;
    std::size_t first;
    std::vector<Value> values;
    const Procedure& procedure = *binding.procedure;

    [[nodiscard]] bool isRevealed(const Counter& counter) const {
        return !draft.stored(counter.player, slot::hidden).flag();
    }

    /// Whether what befalls it is kept from the table, which hears the procedure's `at_counter` instead.
    [[nodiscard]] bool isHushed(std::size_t slot) const { return procedure.atCounter && slot != procedure.leadRole(); }

    [[nodiscard]] std::span<Line> lines() const { return std::span(journal.entry.lines).subspan(first); }

    void announce(const Counter& counter) const {
        auto sentence = draft.say(procedure.atCounter, values);
        nameByCounter(sentence, counter);
        journal.say(std::move(sentence));
    }

    void keepToOwner(const Counter& counter, Message secret) const {
        journal.add({.kind = Kind::Reminder,
                     .label = phrase("Not to be read aloud: {secret}").with("secret", std::move(secret))});
        for (auto& line : lines()) {
            line.audience.narrowTo(Audience::side(draft.sideOf(counter.marker)));
        }
    }

    /// The working is kept as far as the first throw, which the players saw. The rest is about nobody.
    void keepTheThrow() const {
        bool thrown = false;
        for (auto& line : lines()) {
            const bool isRoll = line.kind == Kind::Roll;
            if (line.kind != Kind::Warning && (thrown || line.kind >= Kind::Result)) {
                Journal::unsay(line);
            }
            thrown = thrown || isRoll;
        }
    }

    void tellOfDummy(const Counter& counter) const {
        const bool revealed = isRevealed(counter);
        if (isHushed(counter.slot)) {
            keepTheThrow();
            if (!revealed) {
                keepToOwner(counter, phrase("{counter} is a dummy.").with("counter", counter.name));
            }
            announce(counter);
        }
        draft.endPose(counter.marker);
        if (revealed) {
            draft.set(counter.marker, slot::presence, idOf(Presence::Removed));
            journal.say(phrase("{counter} is a dummy: remove it.").with("counter", counter.name));
        }
    }

    void tellOfUnit(const Counter& counter) const {
        if (isRevealed(counter)) {
            return;
        }
        if (!isHushed(counter.slot)) {
            return callByCounter(counter);
        }
        std::vector<Message> secrets;
        for (auto& line : lines()) {
            if (line.kind == Kind::Result) {
                secrets.push_back(line.label);
            }
            if (line.kind == Kind::Result || line.kind == Kind::Public) {
                Journal::unsay(line);
            }
        }
        if (!draft.dueFor(counter.player).empty()) {
            secrets.push_back(phrase("Roll what is now due for it out of sight."));
        }
        keepToOwner(counter, sentences(std::move(secrets)));
        announce(counter);
    }

    /// What was done to a counter in plain view is told under its name. What it did stays its owner's secret.
    void callByCounter(const Counter& counter) const {
        if (counter.slot == procedure.leadRole()) {
            return;
        }
        for (auto& line : lines()) {
            nameByCounter(line.label, counter);
            nameByCounter(line.value, counter);
        }
        journal.recast(first, counter.player, counter.marker);
    }
};

} // namespace

std::vector<Value> resolveAmongCounters(const Binding& binding, Draft& draft, Journal& journal,
                                        const std::function<std::vector<Value>()>& resolve) {
    CounterScene scene{binding, draft, journal, journal.position()};
    try {
        scene.values = resolve();
    } catch (const Refusal& refusal) {
        if (binding.counters.empty()) {
            throw;
        }
        throw binding.namingCounters(refusal);
    }
    for (const auto& counter : binding.counters) {
        counter.isDummy() ? scene.tellOfDummy(counter) : scene.tellOfUnit(counter);
    }
    return valuesAtDummy(binding).value_or(std::move(scene.values));
}

std::optional<std::vector<Value>> valuesAtDummy(const Binding& binding) {
    const auto& procedure = *binding.procedure;
    if (!procedure.atCounter || std::ranges::none_of(binding.counters, &Counter::isDummy)) {
        return std::nullopt;
    }
    auto values = binding.inputs;
    for (const auto& local : std::span(procedure.locals).subspan(values.size())) {
        values.push_back(local.id == procedure.oddsOf ? local.type.blank() : Value());
    }
    values[procedure.outcomeSlot] = procedure.results.empty() ? Value() : Value(std::string("dummy"));
    return values;
}

} // namespace brevet
