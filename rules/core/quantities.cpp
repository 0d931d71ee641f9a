#include "rules/core/quantities.h"

#include "rules/core/spelling.h"

#include <fmt/format.h>

#include <array>

namespace brevet {
namespace {

constexpr std::size_t longestQuantity = 24;

std::string tidied(std::string_view text) {
    return std::string(trimmed(lowerCase(plainPunctuation(text))));
}

bool takeSuffix(std::string& text, std::initializer_list<std::string_view> suffixes) {
    for (const auto suffix : suffixes) {
        if (text.ends_with(suffix)) {
            text = std::string(trimmed(std::string_view(text).substr(0, text.size() - suffix.size())));
            return true;
        }
    }
    return false;
}

/// Keeps typed numbers small enough that no unit conversion can overflow.
std::optional<Number> modest(std::optional<Number> number) {
    constexpr std::int64_t bound = 1'000'000'000;
    return number && number->denominator() <= bound / 1000 && std::abs(number->floor()) <= bound ? number
                                                                                                 : std::nullopt;
}

} // namespace

std::optional<Number> parseQuantity(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> spellings{{{"½", " 1/2"},
                                                                                             {"¼", " 1/4"},
                                                                                             {"¾", " 3/4"},
                                                                                             {"⅓", " 1/3"},
                                                                                             {"⅔", " 2/3"},
                                                                                             {"⅛", " 1/8"},
                                                                                             {",", "."},
                                                                                             {"  ", " "}}};
    if (text.size() > longestQuantity) {
        return std::nullopt;
    }
    auto typed = tidied(text);
    for (const auto& [written, plain] : spellings) {
        typed = replaced(typed, written, plain);
    }
    const auto pieces = split(trimmed(typed), ' ');
    if (pieces.size() == 1) {
        return modest(Number::parse(pieces[0]));
    }
    const auto whole = modest(Number::parse(pieces[0]));
    const auto part = modest(Number::parse(pieces[1]));
    if (pieces.size() != 2 || !whole || !whole->isWhole() || !part || *part <= 0 || *part >= 1 ||
        pieces[1].find('/') == std::string::npos) {
        return std::nullopt;
    }
    return pieces[0].starts_with('-') ? *whole - *part : *whole + *part;
}

std::optional<Number> parseDistance(std::string_view text) {
    auto typed = tidied(text);
    Number unitsInAnInch = 1;
    if (takeSuffix(typed, {"cm"})) {
        unitsInAnInch = Number::fraction(254, 100);
    } else if (takeSuffix(typed, {"mm"})) {
        unitsInAnInch = Number::fraction(254, 10);
    } else {
        takeSuffix(typed, {"\"", "''", "inches", "inch", "in.", "in"});
    }
    const auto amount = parseQuantity(typed);
    return amount ? std::optional(*amount / unitsInAnInch) : std::nullopt;
}

std::optional<Number> parseTime(std::string_view text) {
    auto typed = tidied(text);
    if (typed == "noon" || typed == "12 noon" || typed == "12:00 noon") {
        return minutesInADay / 2;
    }
    if (typed == "midnight") {
        return 0;
    }
    // Four digits are the army's way: 0600, or 0600 hrs.
    auto digits = typed;
    takeSuffix(digits, {"hours", "hrs.", "hrs", "h"});
    if (digits.size() == 4 && digits.find_first_not_of("0123456789") == std::string::npos) {
        typed = digits.insert(2, ":");
    }
    const bool morning = takeSuffix(typed, {"a.m.", "a.m", "am"});
    const bool afternoon = !morning && takeSuffix(typed, {"p.m.", "p.m", "pm"});
    const bool twelveHour = morning || afternoon;
    const auto mark = typed.find_first_of(":.h");
    if (typed.find_first_not_of("0123456789:.h") != std::string::npos ||
        (mark == std::string::npos ? !twelveHour : typed.size() - mark != 3)) {
        return std::nullopt;
    }
    const auto hour = Number::parse(typed.substr(0, mark));
    const auto minute = mark == std::string::npos ? Number(0) : Number::parse(typed.substr(mark + 1));
    if (!hour || !minute || !minute->isWhole() || *minute > 59 || *hour > (twelveHour ? 12 : 23)) {
        return std::nullopt;
    }
    return (hour->floor() % (twelveHour ? 12 : 24) + (afternoon ? 12 : 0)) * 60 + *minute;
}

std::optional<Number> parseDuration(std::string_view text) {
    auto typed = tidied(text);
    const bool hours = takeSuffix(typed, {"hours", "hour", "h"});
    if (!hours) {
        takeSuffix(typed, {"minutes", "minute", "mins", "min"});
    }
    const auto amount = hours && typed.empty() ? Number(1) : parseQuantity(typed);
    return amount ? std::optional(*amount * (hours ? 60 : 1)) : std::nullopt;
}

std::optional<bool> parseYesOrNo(std::string_view text) {
    const auto word = tidied(text);
    if (word == "yes" || word == "y" || word == "true" || word == "on" || word == "1") {
        return true;
    }
    if (word == "no" || word == "n" || word == "false" || word == "off" || word == "0") {
        return false;
    }
    return std::nullopt;
}

std::string clockText(Number minutes) {
    const auto ofDay = (minutes.floor() % minutesInADay + minutesInADay) % minutesInADay;
    return fmt::format("{:02}:{:02}", ofDay / 60, ofDay % 60);
}

} // namespace brevet
