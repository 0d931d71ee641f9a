#include "rules/play/status.h"

#include "rules/core/spelling.h"
#include "rules/play/schedule.h"

#include <algorithm>

namespace brevet {
namespace {

template <typename Work>
auto orNothing(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const Refusal&) {
        return {};
    }
}

std::optional<Number> numberFrom(const Draft& draft, const Formula& formula) {
    const auto value = orNothing([&] { return formula ? draft.evaluate(formula) : Value(); });
    return value.isNumber() ? std::optional(value.number()) : std::nullopt;
}

} // namespace

Message phaseName(const Draft& draft) {
    return draft.clock.ended ? phrase("Game over")
                             : orNothing([&] { return draft.say(draft.book().phases.at(draft.clock.phase).label); });
}

std::optional<Number> visibilityOf(const Draft& draft) {
    return numberFrom(draft, findById(draft.book().definitions, "visibility")->body);
}

std::optional<Number> lastTurnOf(const Draft& draft) {
    return numberFrom(draft, draft.book().lastTurn);
}

const Verdict* verdictOf(const Draft& draft) {
    const auto& verdicts = draft.book().verdicts;
    if (!draft.clock.verdict.empty()) {
        return findById(verdicts, draft.clock.verdict);
    }
    const auto found = std::ranges::find_if(
        verdicts, [&](const Verdict& verdict) { return orNothing([&] { return draft.holds(verdict.when); }); });
    return found == verdicts.end() ? nullptr : &*found;
}

std::vector<Message> standingsOf(const Draft& draft, const Viewer& viewer) {
    std::vector<Message> lines;
    for (const auto& standing : draft.book().standings) {
        if (!viewer.isUmpire() && !audienceOf(standing.secretTo, draft).includes(viewer)) {
            continue;
        }
        if (auto line = orNothing([&] { return draft.holds(standing.when) ? draft.say(standing.say) : Message{}; });
            !line.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

std::vector<Message> remindersOf(const Draft& draft) {
    std::vector<Message> lines;
    for (const auto& rule : draft.book().procedures) {
        const bool onlyReminds = rule.trigger.timed && rule.inputs.empty() && rule.steps.empty() &&
                                 rule.results.empty() && rule.afterSteps.size() == 1;
        if (draft.clock.ended || !onlyReminds || !rule.afterSteps.front().effects.remind) {
            continue;
        }
        const auto& text = rule.afterSteps.front().effects.remind;
        const std::vector<Value> locals(rule.locals.size());
        if (auto line = orNothing([&] {
                return isTimeFor(draft, rule.trigger) && draft.holds(rule.when) ? draft.say(text, locals) : Message{};
            });
            !line.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace brevet
