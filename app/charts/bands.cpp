#include "app/charts/bands.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace brevet {
namespace {

std::pair<bool, Number> bandRank(const std::optional<Number>& limit) {
    return {!limit, limit.value_or(0)};
}

/// Bands of whole numbers may not share a bound; others may.
bool followsWithoutGap(Number end, Number start, const Type& key) {
    return start <= end + 1 && (key.measure == Type::Measure::Whole ? start > end : start >= end);
}

} // namespace

std::optional<PrintedBand> readPrintedBand(const ChartSheet& sheet, const std::string& text, const Type& key) {
    static const QRegularExpression atMost(
        R"(^(?|(?:up to|to|≤|<=) ?(.+)|(.+) (?:or|and) (?:less|fewer|under|below|lower))$)");
    static const QRegularExpression under(R"(^(?:under|below|less than|<) ?(.+)$)");
    static const QRegularExpression atLeast(
        R"(^(?|(?:≥|>=) ?(.+)|(.+?) ?(?:\+|(?:or|and) (?:more|over|above|higher|up)))$)");
    static const QRegularExpression over(R"(^(?:over|above|more than|>) ?(.+)$)");
    static const QRegularExpression range(R"(^(.+?) ?(?:-|to|\.\.) ?(.+)$)");
    const auto typed = qt(lowerCase(plainPunctuation(text))).simplified();
    const auto number = [&](const QString& part) { return sheet.readNumber(part.toStdString(), key); };
    const Number step = key.measure == Type::Measure::Whole ? 1 : 0;
    try {
        if (const auto match = atMost.match(typed); match.hasMatch()) {
            return PrintedBand{{}, number(match.captured(1))};
        }
        if (const auto match = atLeast.match(typed); match.hasMatch()) {
            return PrintedBand{number(match.captured(1)), {}};
        }
        // Between fractions there is no "last value below".
        if (const auto match = under.match(typed); match.hasMatch() && step == 1) {
            return PrintedBand{{}, number(match.captured(1)) - 1};
        }
        if (const auto match = over.match(typed); match.hasMatch()) {
            return PrintedBand{number(match.captured(1)) + step, {}};
        }
        if (const auto match = range.match(typed); match.hasMatch()) {
            const auto one = number(match.captured(1));
            const auto other = number(match.captured(2));
            return PrintedBand{std::min(one, other), std::max(one, other)};
        }
        return PrintedBand{{}, number(typed)};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

std::vector<OwnHeading> ownHeadingsOf(const std::vector<Heading>& headings, const Type& key, const Book& book) {
    return mapped(headings, [&](const Heading& heading) {
        return OwnHeading{heading.id, heading.label, heading.upTo ? writtenValue(*heading.upTo, key, book) : ""};
    });
}

Heading bandEndingAt(const Axis& axis, std::optional<Number> limit) {
    if (const auto known = std::ranges::find(axis.headings, limit, &Heading::upTo); known != axis.headings.end()) {
        return *known;
    }
    Heading band{.id = "up-to-" + limit->toString(), .upTo = limit};
    while (findById(axis.headings, band.id) != nullptr) {
        band.id += "-b";
    }
    return band;
}

void orderBands(std::vector<Heading>& bands) {
    std::ranges::stable_sort(bands, {}, [](const Heading& band) { return bandRank(band.upTo); });
    if (std::ranges::adjacent_find(bands, {}, &Heading::upTo) != bands.end()) {
        throw Refusal(phrase("Two bands cannot end at the same number."));
    }
    if (!bands.empty()) {
        bands.back().upTo.reset();
    }
}

bool startsAsOnAxis(const PrintedBand& band, const Axis& axis) {
    const auto same = std::ranges::find(axis.headings, band.most, &Heading::upTo);
    if (!band.least || band.least == band.most || same == axis.headings.begin() || same == axis.headings.end() ||
        axis.key.measure == Type::Measure::Time) {
        return true;
    }
    return followsWithoutGap(std::prev(same)->upTo.value_or(0), *band.least, axis.key);
}

void checkBandsMeet(std::vector<PrintedBand> bands, const Type& key) {
    std::ranges::sort(bands, {}, [](const PrintedBand& band) { return bandRank(band.most); });
    for (std::size_t index = 1; index < bands.size() && key.measure != Type::Measure::Time; ++index) {
        const auto& end = bands[index - 1].most;
        const auto& start = bands[index].least;
        if (end && start && !followsWithoutGap(*end, *start, key)) {
            throw Refusal(phrase("One band ends at {end}, but the next starts at {start}.")
                              .with("end", *end)
                              .with("start", *start));
        }
    }
}

} // namespace brevet
