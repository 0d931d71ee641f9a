#include "app/table/throws.h"

#include "rules/play/transition.h"

namespace brevet {

Faces facesFor(const std::vector<Die>& needed, std::string_view text) {
    if (needed.size() < 2 || std::ranges::any_of(needed, [](const Die& die) { return die.sides > 9; })) {
        return parseFaces(text);
    }
    std::string spaced;
    for (const char letter : text) {
        const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
        const bool runsOn =
            !spaced.empty() && (isDigit(spaced.back()) || spaced.back() == '_') && (isDigit(letter) || letter == '_');
        spaced += runsOn ? std::string{' ', letter} : std::string{letter};
    }
    return parseFaces(spaced);
}

std::vector<Die> diceOf(const Book& book, const State& state, const Action& action, const Faces& typed) {
    const auto answer = perform(book, state, action, {.typed = typed});
    std::vector<Die> dice;
    if (const auto* needs = std::get_if<NeedsDice>(&answer)) {
        dice = needs->dice;
    } else if (const auto* entry = std::get_if<Entry>(&answer)) {
        dice = entry->dice;
    }
    std::erase_if(dice, [](const Die& die) { return die.shuffles; });
    return dice;
}

} // namespace brevet
