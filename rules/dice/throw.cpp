#include "rules/dice/throw.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

bool isDigits(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// An empty place could be a slip or a die to be rolled, and either way the later faces must not move up.
void checkNoGap(std::string_view text) {
    const auto packed = ',' + replaced(replaced(std::string(text), ";", ","), " ", "");
    if (packed.find(",,") < packed.find_last_not_of(',') && packed.find_last_not_of(',') != std::string::npos) {
        throw Refusal(
            phrase("A face is missing in “{text}”. Write _ for a die that is to be rolled.").with("text", text));
    }
}

/// Percentiles are thrown as two dice: "4 7" or "40 7".
std::optional<int> percentileOf(const std::vector<std::string>& words) {
    if (words.size() != 2 || !isDigits(words[0]) || !isDigits(words[1]) || words[1].size() != 1 ||
        (words[0].size() != 1 && words[0].substr(1) != "0")) {
        return {};
    }
    const int face = (words[0][0] - '0') * 10 + (words[1][0] - '0');
    return face == 0 ? 100 : face;
}

Refusal outOfRange(const Throw& asked, std::string_view text) {
    auto reason = asked.countsHits() ? phrase("{dice} can score {least} to {most} hits, not {text}.")
                                     : phrase("{dice} can come to {least} to {most}, not {text}.");
    return Refusal(std::move(reason)
                       .with("dice", asked.diceName())
                       .with("least", asked.least())
                       .with("most", asked.most())
                       .with("text", text));
}

Faces facesOfCall(const std::vector<std::string>& words, const std::vector<int>& sides) {
    const bool runTogether = words.size() < sides.size() && std::ranges::max(sides) <= 10;
    std::string listed;
    for (const auto& word : words) {
        const bool isRun = runTogether && word.find_first_not_of("0123456789_") == std::string::npos &&
                           (word != "10" || std::ranges::max(sides) != 10);
        for (const char letter : word) {
            listed += isRun ? std::string{letter, ' '} : std::string{letter};
        }
        listed += ' ';
    }
    return parseFaces(listed);
}

bool fitsDice(const Faces& faces, const std::vector<int>& sides) {
    return std::ranges::equal(faces, sides, [](const std::optional<int>& face, int each) {
        return !face || (*face <= each && (*face >= 1 || each == 10));
    });
}

} // namespace

int Throw::dieCount() const {
    int count = 0;
    for (const auto& pool : pools) {
        count += pool.count;
    }
    return count;
}

std::vector<int> Throw::sides() const {
    std::vector<int> each;
    for (const auto& pool : pools) {
        each.insert(each.end(), static_cast<std::size_t>(pool.count), pool.sides);
    }
    return each;
}

int Throw::least() const {
    int sum = 0;
    for (const auto& pool : pools) {
        sum += pool.least();
    }
    return sum;
}

int Throw::most() const {
    int sum = 0;
    for (const auto& pool : pools) {
        sum += pool.most();
    }
    return sum;
}

bool Throw::countsHits() const {
    return std::ranges::all_of(pools, [](const Pool& pool) { return pool.hitsOn.has_value(); });
}

Message Throw::diceName() const {
    return sentences(mapped(filtered(pools, [](const Pool& pool) { return pool.count > 0; }), [](const Pool& pool) {
        return pool.count == 1 ? phrase("d{sides}").with("sides", pool.sides)
                               : phrase("{count}d{sides}").with("count", pool.count).with("sides", pool.sides);
    }));
}

std::vector<std::int64_t> Throw::poolTotals() const {
    std::vector<std::int64_t> totals;
    std::span<const int> unread(faces);
    int spare = total - least();
    for (const auto& pool : pools) {
        if (faces.empty()) {
            const int share = std::clamp(spare, 0, pool.most() - pool.least());
            totals.push_back(pool.least() + share);
            spare -= share;
        } else {
            totals.push_back(pool.read(unread.first(static_cast<std::size_t>(pool.count))));
            unread = unread.subspan(static_cast<std::size_t>(pool.count));
        }
    }
    return totals;
}

std::vector<std::string> wordsOfCall(std::string_view text) {
    checkNoGap(text);
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char each) { return each == ',' || each == ';'; }, ' ');
    return filtered(split(spaced, ' '), [](const std::string& word) { return !word.empty(); });
}

Faces parseFaces(std::string_view text) {
    Faces faces;
    for (const auto& word : wordsOfCall(text)) {
        const auto face = word == "00" ? Number(100) : Number::parse(word);
        if (word == "_") {
            faces.emplace_back();
        } else if (face && face->isWhole() && *face >= 0 &&
                   *face <= std::int64_t{limits::sidesOfADie} * limits::diceInARoll) {
            faces.emplace_back(static_cast<int>(face->floor()));
        } else {
            throw Refusal(phrase("“{face}” is not the face of a die.").with("face", word));
        }
    }
    return faces;
}

Heard hearThrow(const Throw& asked, std::string_view text) {
    const auto words = wordsOfCall(replaced(std::string(text), "+", " "));
    const auto sides = asked.sides();
    if (const auto percentile = percentileOf(words); percentile && sides == std::vector{100}) {
        return {.faces = {percentile}};
    }
    const bool isOneNumber = words.size() == 1 && isDigits(words.front());
    // The total of one die is its face. A leading 0 is a face too: the ten of a d10.
    const bool mayBeTotal = isOneNumber && (sides.size() > 1 || asked.countsHits()) && !asked.needsFaces &&
                            (words.front().size() == 1 || words.front().front() != '0');
    if (const auto number = mayBeTotal ? Number::parse(words.front()) : std::nullopt;
        number && *number >= asked.least() && *number <= asked.most()) {
        return {.total = static_cast<int>(number->floor())};
    }
    auto faces = facesOfCall(words, sides);
    if (fitsDice(faces, sides)) {
        return {.faces = std::move(faces)};
    }
    if (mayBeTotal) {
        throw outOfRange(asked, words.front());
    }
    if (faces.size() != sides.size()) {
        auto reason = asked.needsFaces ? phrase("This throw is {dice}, so it needs {needed} faces, not {given}.")
                                       : phrase("This throw is {dice}: type its total or {needed} "
                                                "{needed|face|faces}, not {given}.");
        if (asked.countsHits() && !asked.needsFaces) {
            reason = phrase("This throw is {dice}: type how many count, or {needed} {needed|face|faces}, not {given}.");
        }
        throw Refusal(std::move(reason)
                          .with("dice", asked.diceName())
                          .with("needed", asked.dieCount())
                          .with("given", std::ssize(faces)));
    }
    for (std::size_t index = 0; index < faces.size(); ++index) {
        checkedFace(sides[index], faces[index].value_or(1));
    }
    return {.faces = std::move(faces)};
}

void checkTotal(const Throw& asked, int total) {
    if (asked.needsFaces) {
        throw Refusal(
            phrase("A total does not settle this throw of {dice}. Give its faces.").with("dice", asked.diceName()));
    }
    if (total < asked.least() || total > asked.most()) {
        throw outOfRange(asked, std::to_string(total));
    }
}

int checkedFace(int sides, int face) {
    const int counted = face == 0 && sides == 10 ? 10 : face;
    if (counted < 1 || counted > sides) {
        throw Refusal(phrase("A d{sides} cannot show {face}.").with("sides", sides).with("face", face));
    }
    return counted;
}

} // namespace brevet
