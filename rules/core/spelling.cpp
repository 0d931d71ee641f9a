#include "rules/core/spelling.h"

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace brevet {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char code) { return code < 0x80; });
}

char lowerAsciiLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The text with each letter put in lower case by `change`, and then mapped by utf8proc's options. Bytes that are not
/// UTF-8 stay as they are.
std::string mappedLetters(std::string_view text, utf8proc_custom_func change, int options = 0) {
    if (isAscii(text)) {
        std::string plain(text);
        std::ranges::transform(text, plain.begin(), lowerAsciiLetter);
        return plain;
    }
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                          &bytes, static_cast<utf8proc_option_t>(options), change, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

utf8proc_int32_t lowerLetter(utf8proc_int32_t letter, void* /*unused*/) {
    return utf8proc_tolower(letter);
}

utf8proc_int32_t lowerLatin1Letter(utf8proc_int32_t letter, void* /*unused*/) {
    return letter <= 0xFF ? utf8proc_tolower(letter) : letter;
}

using Respelling = std::pair<std::string_view, std::string_view>;

/// Only for signs and letters beyond ASCII.
std::string respelt(std::string text, std::initializer_list<Respelling> respellings) {
    if (!isAscii(text)) {
        for (const auto& [written, typed] : respellings) {
            text = replaced(text, written, typed);
        }
    }
    return text;
}

} // namespace

void checkIsText(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Refusal(phrase("This is not a text file. Save it as plain text."));
    }
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    boost::algorithm::split(pieces, text, [=](char letter) { return letter == separator; });
    return pieces;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    return boost::algorithm::join(items, separator);
}

std::string replaced(const std::string& text, std::string_view what, std::string_view with) {
    // Boost's own search goes letter by letter, and most texts have nothing to replace.
    return text.find(what) == std::string::npos ? text : boost::algorithm::replace_all_copy(text, what, with);
}

std::string lowerCase(std::string_view text) {
    return mappedLetters(text, lowerLetter);
}

std::string plainPunctuation(std::string_view text) {
    return respelt(std::string(text), {{"‘", "'"},
                                       {"’", "'"},
                                       {"‚", "'"},
                                       {"“", "\""},
                                       {"”", "\""},
                                       {"„", "\""},
                                       {"″", "\""},
                                       {"–", "-"},
                                       {"—", "-"},
                                       {"−", "-"},
                                       {"\u00A0", " "},
                                       {"\u202F", " "}});
}

std::string slug(std::string_view text) {
    std::string result;
    bool gap = false;
    for (const char letter : mappedLetters(plainPunctuation(text), lowerLatin1Letter)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
            static_cast<unsigned char>(letter) >= 0x80) {
            if (gap && !result.empty()) {
                result += '-';
            }
            result += letter;
            gap = false;
        } else if (letter != '\'') {
            gap = true;
        }
    }
    return result;
}

std::string folded(std::string_view text) {
    if (isAscii(text)) {
        return slug(text);
    }
    constexpr int withoutAccents = UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    // To Unicode these are letters of their own, with no accent to take off.
    return slug(respelt(mappedLetters(text, lowerLetter, withoutAccents), {{"ł", "l"},
                                                                           {"ø", "o"},
                                                                           {"đ", "d"},
                                                                           {"ð", "d"},
                                                                           {"ħ", "h"},
                                                                           {"ı", "i"},
                                                                           {"æ", "ae"},
                                                                           {"œ", "oe"},
                                                                           {"þ", "th"}}));
}

std::string firstFree(const std::string& stem, const std::function<bool(const std::string&)>& isTaken, char joint) {
    auto name = stem;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + joint + std::to_string(number);
    }
    return name;
}

std::string labelFromId(std::string_view id) {
    auto label = replaced(replaced(std::string(id.substr(id.rfind('.') + 1)), "-", " "), "_", " ");
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

std::optional<std::size_t> editDistance(std::string_view from, std::string_view to, std::size_t most) {
    if (from.size() > to.size() + most || to.size() > from.size() + most) {
        return std::nullopt;
    }
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        auto diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const auto substitution = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({substitution, row[at] + 1, row[at - 1] + 1});
        }
        if (std::ranges::min(row) > most) {
            return std::nullopt;
        }
    }
    return row.back() <= most ? std::optional(row.back()) : std::nullopt;
}

Message suggestion(std::string_view typed, const std::vector<std::string>& known) {
    constexpr std::size_t longestWord = 60;
    constexpr std::size_t shortestPart = 5;
    const auto word = folded(typed.substr(0, longestWord));
    const std::string* nearest = nullptr;
    auto best = std::max<std::size_t>(word.size() / 3, word.size() > 3 ? 2 : 1) + 1;
    const auto compare = [&](const std::string& candidate, const std::string& spelling) {
        if (const auto distance = best == 0 ? std::nullopt : editDistance(word, spelling, best - 1)) {
            best = *distance;
            nearest = &candidate;
        }
    };
    for (const auto& candidate : known) {
        if (candidate.size() <= 2 * longestWord) {
            compare(candidate, folded(candidate));
        }
    }
    // Names are mostly typed by one of their words, so "hamton" is near "hamptons-legion".
    if (nearest == nullptr && word.size() >= shortestPart) {
        for (const auto& candidate : known) {
            for (const auto& part : split(folded(candidate.substr(0, 2 * longestWord)), '-')) {
                // A label's small words are near to anything.
                if (part.size() + 1 >= shortestPart) {
                    compare(candidate, part);
                }
            }
        }
    }
    return nearest != nullptr ? phrase("Did you mean “{word}”?").with("word", *nearest) : Message{};
}

Refusal unknownWord(Message complaint, std::string_view typed, const std::vector<std::string>& known) {
    constexpr std::size_t fewEnoughToList = 30;
    auto hint = suggestion(typed, known);
    if (hint.empty() && !known.empty() && known.size() <= fewEnoughToList) {
        hint = phrase("Choose from: {choices}.").with("choices", listOf(known));
    }
    return Refusal(sentences({std::move(complaint), std::move(hint)}));
}

} // namespace brevet
