#include "app/table/sent_by_phone.h"

#include "rules/core/lists.h"
#include "rules/play/binding.h"

namespace brevet {

void SentByPhone::check(const Draft& draft, const Action& action) const {
    const auto& mended = action.hands.declaration;
    if (mended.empty() && std::ranges::none_of(items, [](const Item& item) { return item.due.has_value(); })) {
        return;
    }
    const auto* next = action.as<act::Next>();
    const bool rollsAll = action.is<act::RollAll>() || (next != nullptr && next->owed == Owed::Roll);
    std::optional<std::int64_t> answered;
    if (const auto* deed = action.as<act::Do>()) {
        auto probe = draft;
        answered = bindInputs(probe, draft.book().procedure(deed->procedure), deed->inputs).due;
    }
    // What is still due cannot be played twice, whatever has become of the declaration.
    if (!mended.empty() && !answered && std::ranges::count(items, mended, &Item::id) == 0) {
        throw Refusal(phrase("That declaration is no longer waiting."));
    }
    for (const auto& item : items) {
        if (item.due && item.id != mended && (rollsAll || item.due == answered)) {
            throw Refusal(
                sentences({phrase("A phone has already answered this: {what}. Accept, mend or decline that first.")
                               .with("what", item.what),
                           wayToThem}));
        }
    }
}

Message SentByPhone::leftBehind() const {
    constexpr std::size_t mostNamed = 3;
    const auto named = std::span(items).first(std::min(items.size(), mostNamed));
    if (items.empty()) {
        return {};
    }
    return sentences({phrase("Still waiting from the phones ({count}): {what}.")
                          .with("count", std::ssize(items))
                          .with("what", listOf(mapped(named, &Item::what))),
                      wayToThem});
}

} // namespace brevet
