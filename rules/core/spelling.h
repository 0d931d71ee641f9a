#pragma once

#include "rules/core/message.h"

#include <string>
#include <string_view>
#include <vector>

namespace brevet {

std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& items, std::string_view separator);
std::string replaced(std::string text, std::string_view what, std::string_view with);
/// Lower case for ASCII and the accented letters of Latin-1.
std::string lowerCase(std::string_view text);
/// Curly quotes, dashes and no-break spaces as a keyboard types them.
std::string plainPunctuation(std::string_view text);
/// "Hampton's Legion" gives "hamptons-legion": the form of ids, and the one in which names are compared.
std::string slug(std::string_view text);
/// "heavy-rain" gives "Heavy rain".
std::string labelFromId(std::string_view id);
/// "Did you mean …?" for the nearest known word, or nothing if none is near.
Message suggestion(std::string_view typed, const std::vector<std::string>& known);
/// The complaint, followed by the nearest known word or, failing that, by all of them if they are few.
Refusal unknownWord(Message complaint, std::string_view typed, const std::vector<std::string>& known);

/// The ids of anything that has them.
template <typename Items>
std::vector<std::string> idsOf(const Items& items) {
    std::vector<std::string> ids;
    ids.reserve(std::size(items));
    for (const auto& item : items) {
        ids.push_back(item.id);
    }
    return ids;
}

template <typename Items>
auto findById(Items& items, std::string_view id) -> decltype(&*items.begin()) {
    for (auto& item : items) {
        if (item.id == id) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace brevet
