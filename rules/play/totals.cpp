#include "rules/play/totals.h"

#include <algorithm>

namespace brevet {
namespace {

struct Applied {
    const Modifier* modifier;
    Number value;
    std::vector<const Cell*> cells;
    bool cancelled = false;
};

std::vector<Applied> modifiersThatApply(const TotalRequest& request, const Draft& draft) {
    std::vector<Applied> found;
    draft.spend(request.total->modifiers.size());
    for (const auto& modifier : request.total->modifiers) {
        Context context{.situation = draft, .locals = request.arguments};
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

void cancelShared(std::vector<Applied>& ours, std::vector<Applied>& theirs) {
    for (auto& mine : ours) {
        const auto other = std::ranges::find_if(
            theirs, [&](const Applied& applied) { return applied.modifier->id == mine.modifier->id; });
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

Number sumUp(const TotalRequest& request, const std::vector<Applied>& modifiers, const Draft& draft, Journal* journal) {
    using Kind = Line::Kind;
    const auto& total = *request.total;
    Number sum;
    if (total.base) {
        std::vector<const Cell*> cells;
        Context context{.situation = draft, .locals = request.arguments, .cells = &cells};
        sum = total.base.evaluate(context).number();
        if (journal != nullptr) {
            auto label = total.baseLabel ? draft.say(total.baseLabel, request.arguments) : phrase("Base");
            journal->add({Kind::Base, std::move(label), plainNumber(sum), journal->note(cells), request.step});
        }
    }
    for (const auto& applied : modifiers) {
        sum = sum + (applied.cancelled ? 0 : applied.value);
        if (journal == nullptr) {
            continue;
        }
        journal->add({applied.cancelled ? Kind::Cancelled : Kind::Modifier,
                      draft.say(applied.modifier->label, request.arguments), signedNumber(applied.value),
                      applied.cancelled ? Basis::Unstated : journal->note(applied.cells), request.step});
    }
    for (const auto& extra : request.extras) {
        sum = sum + extra.value;
        if (journal != nullptr) {
            journal->add(lineFor(extra, request.step));
        }
    }
    const auto bounded = std::min(std::max(sum, total.least.value_or(sum)),
                                  total.most.value_or(std::max(sum, total.least.value_or(sum))));
    if (journal == nullptr) {
        return bounded;
    }
    if (bounded != sum) {
        auto label = bounded > sum ? phrase("Never below {bound}") : phrase("Never above {bound}");
        journal->add({Kind::Modifier, std::move(label).with("bound", bounded), signedNumber(bounded - sum),
                      Basis::Unstated, request.step});
    }
    const auto& first = request.arguments.empty() ? Value() : request.arguments.front();
    auto label = first.isSubject() ? phrase("{total} of {name}")
                                         .with("total", bookPhrase(total.label))
                                         .with("name", draft.nameOf(first.subject()))
                                   : bookPhrase(total.label);
    journal->add({Kind::Total, std::move(label), total.base ? plainNumber(bounded) : signedNumber(bounded),
                  Basis::Unstated, request.step});
    return bounded;
}

} // namespace

Line lineFor(const ExtraModifier& extra, const std::string& step) {
    return {Line::Kind::Modifier, extra.label.empty() ? phrase("Umpire’s modifier") : literal(extra.label),
            signedNumber(extra.value), Basis::Mine, step};
}

std::vector<Number> addUp(const std::vector<TotalRequest>& requests, const Draft& draft, Journal* journal) {
    std::vector<std::vector<Applied>> modifiers;
    modifiers.reserve(requests.size());
    for (const auto& request : requests) {
        modifiers.push_back(modifiersThatApply(request, draft));
    }
    if (modifiers.size() == 2) {
        cancelShared(modifiers.front(), modifiers.back());
    }
    std::vector<Number> sums;
    sums.reserve(requests.size());
    for (std::size_t index = 0; index < requests.size(); ++index) {
        sums.push_back(sumUp(requests[index], modifiers[index], draft, journal));
    }
    return sums;
}

} // namespace brevet
