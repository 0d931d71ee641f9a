#include "rules/core/spelling.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace brevet {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        auto diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const auto substitution = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({substitution, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.emplace_back(text);
    return pieces;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string result;
    for (const auto& item : items) {
        if (&item != items.data()) {
            result += separator;
        }
        result += item;
    }
    return result;
}

std::string replaced(std::string text, std::string_view what, std::string_view with) {
    std::string result;
    std::size_t done = 0;
    for (auto at = text.find(what); at != std::string::npos; at = text.find(what, done)) {
        result.append(text, done, at - done).append(with);
        done = at + what.size();
    }
    if (done == 0) {
        return text;
    }
    return result.append(text, done);
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    unsigned char previous = 0;
    for (auto& letter : result) {
        const auto code = static_cast<unsigned char>(letter);
        const bool accentedCapital = previous == 0xC3 && code >= 0x80 && code <= 0x9E && code != 0x97;
        if ((code >= 'A' && code <= 'Z') || accentedCapital) {
            letter = static_cast<char>(code + 0x20);
        }
        previous = code;
    }
    return result;
}

std::string plainPunctuation(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> plain{{{"‘", "'"},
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
                                                                                          {"\u202F", " "}}};
    std::string result(text);
    if (std::ranges::all_of(text, [](unsigned char code) { return code < 0x80; })) {
        return result;
    }
    for (const auto& [fancy, typed] : plain) {
        result = replaced(std::move(result), fancy, typed);
    }
    return result;
}

std::string slug(std::string_view text) {
    std::string result;
    bool gap = false;
    for (const char letter : lowerCase(plainPunctuation(text))) {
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

std::string labelFromId(std::string_view id) {
    auto label = replaced(replaced(std::string(id.substr(id.rfind('.') + 1)), "-", " "), "_", " ");
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

Message suggestion(std::string_view typed, const std::vector<std::string>& known) {
    constexpr std::size_t longestWord = 60;
    const auto word = slug(typed.substr(0, longestWord));
    const std::string* nearest = nullptr;
    auto best = std::max<std::size_t>(word.size() / 3, word.size() > 3 ? 2 : 1) + 1;
    for (const auto& candidate : known) {
        if (candidate.size() > word.size() + best) {
            continue;
        }
        if (const auto distance = editDistance(word, slug(candidate)); distance < best) {
            best = distance;
            nearest = &candidate;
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
