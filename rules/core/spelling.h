#pragma once

#include "rules/core/lists.h"
#include "rules/core/message.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brevet {

constexpr std::string_view byteOrderMark = "\uFEFF";

/// Refuses what came from a file that holds no text, such as a picture.
void checkIsText(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& items, std::string_view separator);
std::string replaced(const std::string& text, std::string_view what, std::string_view with);
std::string lowerCase(std::string_view text);
/// Curly quotes, dashes and no-break spaces as a keyboard types them.
std::string plainPunctuation(std::string_view text);
/// "Hampton's Legion" gives "hamptons-legion": the form of ids. Games store them, so it never changes, and capitals
/// beyond Latin-1 stay capitals.
std::string slug(std::string_view text);
/// "Łódź Jäger" gives "lodz-jager": the form in which typed names are compared.
std::string folded(std::string_view text);
/// The stem, or else the first of stem-2, stem-3 and so on that is not taken.
std::string firstFree(const std::string& stem, const std::function<bool(const std::string&)>& isTaken,
                      char joint = '-');
/// "heavy-rain" gives "Heavy rain".
std::string labelFromId(std::string_view id);
/// The letters to add, drop or change to get from one text to the other, if they are at most `most`.
std::optional<std::size_t> editDistance(std::string_view from, std::string_view to, std::size_t most);
/// "Did you mean …?" for the nearest known word, or nothing if none is near.
Message suggestion(std::string_view typed, const std::vector<std::string>& known);
/// The complaint, followed by the nearest known word or, failing that, by all of them if they are few.
Refusal unknownWord(Message complaint, std::string_view typed, const std::vector<std::string>& known);

/// The ids of anything that has them.
template <typename Items>
std::vector<std::string> idsOf(const Items& items) {
    return mapped(items, [](const auto& item) -> std::string { return item.id; });
}

template <typename Items>
auto* findById(Items& items, std::string_view id) {
    return firstWhere(items, [&](const auto& item) { return item.id == id; });
}

/// Refuses an unknown id with the complaint and a suggestion.
template <typename Items>
auto& needById(Items& items, std::string_view id, Message complaint) {
    if (auto* found = findById(items, id)) {
        return *found;
    }
    throw unknownWord(std::move(complaint), id, idsOf(items));
}

} // namespace brevet
