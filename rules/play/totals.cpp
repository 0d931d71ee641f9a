#include "rules/play/totals.h"

#include <algorithm>

namespace brevet {
namespace {

std::vector<AppliedModifier> modifiersThatApply(const Sum& sum, const Draft& draft) {
    std::vector<AppliedModifier> found;
    draft.spend(sum.total->modifiers.size());
    for (const auto& modifier : sum.total->modifiers) {
        Context context{.situation = draft, .locals = sum.arguments};
        if (!modifier.when.holds(context)) {
            continue;
        }
        std::vector<const Cell*> cells{&modifier.cell};
        context.cells = &cells;
        if (const auto value = modifier.value.evaluate(context); !value.isNone() && value != Number(0)) {
            found.push_back({&modifier, value.number(), std::move(cells)});
        }
    }
    return found;
}

void cancelShared(std::vector<AppliedModifier>& ours, std::vector<AppliedModifier>& theirs) {
    for (auto& mine : ours) {
        const auto other = std::ranges::find_if(
            theirs, [&](const AppliedModifier& applied) { return applied.modifier->id == mine.modifier->id; });
        if (other == theirs.end()) {
            continue;
        }
        if (mine.value == other->value) {
            mine.cancelled = other->cancelled = true;
        } else if (mine.modifier->byDifference) {
            const bool mineIsLarger = std::max(mine.value, -mine.value) > std::max(other->value, -other->value);
            auto& larger = mineIsLarger ? mine : *other;
            auto& smaller = mineIsLarger ? *other : mine;
            larger.value = larger.value - smaller.value;
            smaller.cancelled = true;
        }
    }
}

void sumUp(Sum& sum, const Draft& draft) {
    const auto& total = *sum.total;
    if (total.base) {
        Context context{.situation = draft, .locals = sum.arguments, .cells = &sum.baseCells};
        sum.base = total.base.evaluate(context).number();
    }
    sum.unbounded = sum.base;
    for (const auto& applied : sum.modifiers) {
        sum.unbounded = sum.unbounded + (applied.cancelled ? 0 : applied.value);
    }
    for (const auto& extra : sum.extras) {
        sum.unbounded = sum.unbounded + extra.value;
    }
    sum.value = std::max(sum.unbounded, total.least.value_or(sum.unbounded));
    sum.value = std::min(sum.value, total.most.value_or(sum.value));
}

} // namespace

void addUp(std::vector<Sum>& sums, const Draft& draft) {
    for (auto& sum : sums) {
        sum.modifiers = modifiersThatApply(sum, draft);
    }
    if (sums.size() == 2) {
        cancelShared(sums.front().modifiers, sums.back().modifiers);
    }
    for (auto& sum : sums) {
        sumUp(sum, draft);
    }
}

} // namespace brevet
