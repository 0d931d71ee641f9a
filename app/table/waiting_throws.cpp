#include "app/table/waiting_throws.h"

#include "rules/play/binding.h"
#include "rules/play/schedule.h"

namespace brevet {
namespace {

std::optional<DueItem> itemAnsweredBy(Draft draft, const act::Do& deed) {
    const auto serial = bindInputs(draft, draft.book().procedure(deed.procedure), deed.inputs).due;
    return serial ? std::optional(draft.dueItem(*serial)) : std::nullopt;
}

} // namespace

void WaitingThrows::hold(const Draft& draft, const TypedThrow& typed) {
    const auto& deed = *typed.action.as<act::Do>();
    held_.erase(deed.procedure);
    if (const auto item = typed.called.throws.empty() ? std::nullopt : itemAnsweredBy(draft, deed)) {
        held_[deed.procedure] = {*item, typed};
    }
}

TypedThrow WaitingThrows::resume(const Draft& draft, TypedThrow asked) const {
    const auto* deed = asked.action.as<act::Do>();
    if (deed == nullptr || !held_.contains(deed->procedure)) {
        return asked;
    }
    auto [item, kept] = held_.at(deed->procedure);
    if (itemAnsweredBy(draft, *deed) != item || deed->inputs.size() > actionFor(draft, item).inputs.size() ||
        !deed->modifiers.empty() || !deed->results.empty()) {
        return asked;
    }
    for (const auto& [key, call] : asked.called.throws) {
        if (!call.text.empty() || !kept.called.throws.contains(key)) {
            kept.called.throws[key] = call;
        }
    }
    return std::move(kept);
}

bool WaitingThrows::holds(const DueItem& item) const {
    return held_.contains(item.procedure) && held_.at(item.procedure).first == item;
}

void WaitingThrows::follow(const State& state) {
    std::erase_if(held_, [&](const auto& each) { return std::ranges::count(state.due, each.second.first) == 0; });
}

Message WaitingThrows::takeUp(const Draft& draft, const act::Do& deed, bool waits) {
    if (declared_.empty() && !waits) {
        return {};
    }
    auto probe = draft;
    const auto& procedure = draft.book().procedure(deed.procedure);
    const auto binding = bindInputs(probe, procedure, deed.inputs);
    auto what = describe(draft, DueItem{.procedure = procedure.id, .subject = binding.lead()});
    auto warning = what == declared_ ? Message() : unmade();
    declared_ = waits && !binding.due ? std::move(what) : Message();
    return warning;
}

Message WaitingThrows::unmade() const {
    return declared_.empty()
               ? Message()
               : phrase("This did not get all its dice, so it has not happened: {what}.").with("what", declared_);
}

} // namespace brevet
