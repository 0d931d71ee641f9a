#pragma once

#include "app/text/speech.h"

namespace brevet {

/// Something that the umpire may name: a procedure, a verb, an input, a field or an option.
struct Caption {
    std::string id;
    Message label;
    std::vector<std::string> aliases;
};

Caption captionOf(const ChoiceOption& option);

/// How well a typed word names a caption, best first. `Start` is the start of the label that the umpire sees. `Part` is
/// the start of any word of any spelling.
enum class Fit { Id, Whole, Start, Part, None };

/// Letter case, accents and what stands between the words do not count. A number fits only as a whole.
Fit fitOf(std::string_view typed, const Caption& caption, const Speech& speech);
Fit fitOf(std::string_view typed, const ChoiceOption& option, const Choice& choice, const Speech& speech);
/// The label as one word to type, such as "empty-muskets", or else the id if only that begins as `start` does.
std::string wordFor(const Caption& caption, const Speech& speech, std::string_view start = "");
/// The options that the word fits best. "Abatis and fraise" gives way to "Abatis" where both fit.
std::vector<const ChoiceOption*> optionsMeant(std::string_view typed, const Choice& choice, const Speech& speech);
/// The option that is both of these at once, if the choice has one.
const ChoiceOption* combination(const Choice& choice, const std::string& one, const std::string& other);

/// "“co” could be any of column, cover."
Message couldBeAnyOf(std::string_view typed, const std::vector<std::string>& words);

/// The items that fit best, in their order. None if nothing fits.
template <typename Items, typename Judge>
auto bestFitting(const Items& items, Judge fitOfItem) {
    std::vector<std::ranges::range_value_t<Items>> found;
    auto best = Fit::Part;
    for (const auto& item : items) {
        const Fit fit = fitOfItem(item);
        if (fit < best) {
            found.clear();
            best = fit;
        }
        if (fit == best) {
            found.push_back(item);
        }
    }
    return found;
}

} // namespace brevet
