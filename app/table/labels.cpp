#include "app/table/labels.h"

#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <set>

namespace brevet {
namespace {

std::set<std::string> plainOptionsIn(const ChoiceOption& option) {
    return option.combines.empty() ? std::set{option.id} : std::set(option.combines.begin(), option.combines.end());
}

} // namespace

Caption captionOf(const ChoiceOption& option) {
    return {option.id, bookPhrase(option.label), option.aliases};
}

Fit fitOf(std::string_view typed, const Caption& caption, const Speech& speech) {
    const auto word = folded(typed);
    if (word.empty()) {
        return Fit::None;
    }
    if (word == folded(caption.id)) {
        return Fit::Id;
    }
    const auto shown = folded(speech.text(caption.label).toStdString());
    auto spellings = mapped(caption.aliases, folded);
    spellings.insert(spellings.end(), {shown, folded(render(caption.label)), folded(caption.id)});
    if (std::ranges::count(spellings, word) > 0) {
        return Fit::Whole;
    }
    // A range of 12 is not the start of "12-pounder".
    if (parseDistance(typed)) {
        return Fit::None;
    }
    if (shown.starts_with(word)) {
        return Fit::Start;
    }
    const auto hasWord = [&](const std::string& each) { return ("-" + each).find("-" + word) != std::string::npos; };
    return std::ranges::any_of(spellings, hasWord) ? Fit::Part : Fit::None;
}

Fit fitOf(std::string_view typed, const ChoiceOption& option, const Choice& choice, const Speech& speech) {
    const auto fit = fitOf(typed, captionOf(option), speech);
    if (fit > Fit::Whole) {
        return fit;
    }
    return choice.recognise(typed) == &option ? Fit::Id : Fit::Whole;
}

std::string wordFor(const Caption& caption, const Speech& speech, std::string_view start) {
    const auto shown = slug(lowerCase(speech.text(caption.label).toStdString()));
    const auto begins = [&](const std::string& word) { return folded(word).starts_with(folded(start)); };
    return shown.empty() || (!begins(shown) && begins(caption.id)) ? slug(caption.id) : shown;
}

std::vector<const ChoiceOption*> optionsMeant(std::string_view typed, const Choice& choice, const Speech& speech) {
    const auto found = bestFitting(mapped(choice.options, [](const ChoiceOption& option) { return &option; }),
                                   [&](const ChoiceOption* option) { return fitOf(typed, *option, choice, speech); });
    return filtered(found, [&](const ChoiceOption* whole) {
        return std::ranges::none_of(
            found, [&](const ChoiceOption* part) { return std::ranges::count(whole->combines, part->id) > 0; });
    });
}

const ChoiceOption* combination(const Choice& choice, const std::string& one, const std::string& other) {
    const auto* first = choice.recognise(one);
    const auto* second = choice.recognise(other);
    if (first == nullptr || second == nullptr) {
        return nullptr;
    }
    auto wanted = plainOptionsIn(*first);
    wanted.merge(plainOptionsIn(*second));
    return firstWhere(choice.options, [&](const ChoiceOption& option) { return plainOptionsIn(option) == wanted; });
}

Message couldBeAnyOf(std::string_view typed, const std::vector<std::string>& words) {
    return phrase("“{text}” could be any of {choices}.").with("text", typed).with("choices", listOf(words));
}

} // namespace brevet
