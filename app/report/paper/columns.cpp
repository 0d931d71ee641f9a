// Flows a handout down two columns. It is set at its usual size on a larger or smaller page, and then scaled.
#include "app/report/paper/columns.h"

#include <numeric>

namespace brevet::paper {
namespace {

constexpr int columnsMargin = 340;
constexpr int columnsGutter = 150;
constexpr int footHeight = 150;
/// Of body text, in tenths of a point. No page is spent on type that is larger than the easy one.
constexpr int largestType = 100;
constexpr int easyType = 80;
constexpr int smallestType = 66;

/// What is not split between columns.
struct Piece {
    Strip strip;
    int gapAbove = 0;
    bool isHeading = false;
};

/// A paragraph that begins with its heading.
Strip runIn(Typesetter& type, const QString& heading, const Text& text, int width) {
    const int taken = type.widthOf(heading + QStringLiteral("  "), Style::Strong);
    auto strip = type.paragraph({heading, Style::Strong}, width);
    const auto words = text.words.section('\n', 0, 0).split(' ');
    qsizetype fitting = 0;
    while (fitting < words.size() && taken + type.widthOf(words.first(fitting + 1).join(' '), text.style) <= width) {
        ++fitting;
    }
    const auto opening = words.first(fitting).join(' ');
    overlay(strip, type.paragraph({opening, text.style}, width), {taken, 0});
    if (const auto rest = text.words.mid(opening.size()).trimmed(); !rest.isEmpty()) {
        strip.append(type.paragraph({rest, text.style}, width));
    }
    return strip;
}

Strip sectionBand(Typesetter& type, const QString& heading, int width) {
    constexpr int inset = 22;
    Strip band;
    overlay(band, type.paragraph({heading, Style::Caption}, width - 2 * inset), {inset, inset / 2});
    band.height += inset / 2;
    band.marks.push_back({Mark::Shape::Shade, {0, 0}, {width, band.height}});
    band.marks.push_back({Mark::Shape::HeavyRule, {0, 0}, {width, 0}});
    return band;
}

std::vector<Piece> piecesIn(Typesetter& type, const std::vector<Block>& blocks, int width) {
    constexpr int gap = 36;
    const auto textAt = [&](std::size_t at) { return at < blocks.size() ? std::get_if<Text>(&blocks[at]) : nullptr; };
    std::vector<Piece> pieces;
    for (std::size_t at = 0; at < blocks.size();) {
        std::vector<Table> tables;
        for (; at < blocks.size() && std::holds_alternative<Table>(blocks[at]); ++at) {
            tables.push_back(std::get<Table>(blocks[at]));
        }
        for (auto& strip : tightTables(type, tables, width)) {
            pieces.push_back({std::move(strip), 3 * gap / 2});
        }
        const auto* text = textAt(at++);
        const auto* next = textAt(at);
        if (text == nullptr) {
            continue;
        }
        if (text->style == Style::Section) {
            pieces.push_back({sectionBand(type, text->words, width), 5 * gap / 2, true});
        } else if (text->style == Style::Caption && next != nullptr && next->style == Style::Body) {
            pieces.push_back({runIn(type, text->words, *next, width), gap});
            ++at;
        } else {
            pieces.push_back({type.paragraph(*text, width), gap});
        }
    }
    return pieces;
}

/// Takes what fits in the room out of a strip that is taller.
Strip cutOff(Strip& strip, int room) {
    Strip top{.height = room};
    Strip rest{.height = strip.height};
    int cut = room;
    for (auto& mark : strip.marks) {
        if (mark.to.y() <= room) {
            top.marks.push_back(std::move(mark));
        } else if (mark.shape == Mark::Shape::Words || mark.from.y() >= room) {
            cut = std::min(cut, mark.from.y());
            rest.marks.push_back(std::move(mark));
        }
    }
    strip = {.height = -cut};
    strip.append(std::move(rest));
    return top;
}

/// The first page's two columns are shorter, for the title.
std::vector<Strip> columnsOf(std::vector<Piece> pieces, int firstHeight, int height) {
    std::vector<Strip> columns(1);
    const auto room = [&] { return (columns.size() <= 2 ? firstHeight : height) - columns.back().height; };
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        int needed = piece->gapAbove + piece->strip.height;
        if (const auto next = piece + 1; piece->isHeading && next != pieces.end()) {
            needed += next->gapAbove + next->strip.height;
        }
        if (columns.back().height > 0 && needed > room() && (needed < firstHeight || room() < firstHeight / 4)) {
            columns.emplace_back();
        }
        columns.back().height += columns.back().height > 0 ? piece->gapAbove : 0;
        while (piece->strip.height > room()) {
            columns.back().append(cutOff(piece->strip, room()));
            columns.emplace_back();
        }
        columns.back().append(std::move(piece->strip));
    }
    return columns;
}

/// The title, with the subtitle at the other end of its line if there is room.
Strip masthead(Typesetter& type, const Handout& handout, Style style, int width) {
    auto head = type.paragraph({handout.title, style}, width);
    auto subtitle = type.paragraph({handout.subtitle}, width);
    const int left = width - type.widthOf(handout.subtitle, Style::Body);
    if (type.widthOf(handout.title, style) + columnsGutter < left) {
        const int top = fontOf(style).pixelSize() - fontOf(Style::Body).pixelSize();
        overlay(head, std::move(subtitle), {left, top});
    } else {
        head.append(std::move(subtitle));
    }
    head.height += 50;
    return head;
}

Strip footOf(Typesetter& type, const Handout& handout, std::size_t page, std::size_t count, int width) {
    const auto number = handout.speech.text(phrase("Page {n} of {m}")
                                                .with("n", static_cast<std::int64_t>(page))
                                                .with("m", static_cast<std::int64_t>(count)));
    const int left = width - type.widthOf(number, Style::Small);
    auto foot = type.paragraph({handout.footnote, Style::Small}, left - columnsGutter);
    overlay(foot, type.paragraph({number, Style::Small}, width), {left, 0});
    return foot;
}

} // namespace

Strip scaled(Strip strip, int percent) {
    for (auto& mark : strip.marks) {
        mark.from = mark.from * percent / 100;
        mark.to = mark.to * percent / 100;
        mark.percent = mark.percent * percent / 100;
    }
    strip.height = strip.height * percent / 100;
    return strip;
}

void overlay(Strip& strip, Strip other, QPoint at) {
    for (auto& mark : other.marks) {
        mark.from += at;
        mark.to += at;
        strip.marks.push_back(std::move(mark));
    }
    strip.height = std::max(strip.height, at.y() + other.height);
}

std::vector<Page> pagesInColumns(const Handout& handout, QSize paper) {
    Typesetter type;
    const int width = paper.width() - 2 * columnsMargin;
    const int height = paper.height() - 2 * columnsMargin - footHeight;
    const int columnWidth = (width - columnsGutter) / 2;
    const auto headFor = [&](Style usual) {
        auto head = masthead(type, handout, usual, width);
        // A title that took up most of a page would leave no room to get on.
        return head.height < height / 3 ? head : cutOff(head, height / 3);
    };
    const auto firstHead = headFor(Style::Title);
    const auto laterHead = headFor(Style::Strong);
    std::vector<Strip> columns;
    int percent = 100;
    const auto pagesAt = [&](int size) {
        const int usual = fontOf(Style::Body).pixelSize();
        percent = (100 * size + usual - 1) / usual;
        columns = columnsOf(piecesIn(type, handout.blocks, columnWidth * 100 / percent),
                            (height - firstHead.height) * 100 / percent, (height - laterHead.height) * 100 / percent);
        return static_cast<int>((columns.size() + 1) / 2);
    };
    const int wanted = std::min(handout.mostPages, pagesAt(easyType));
    // Smaller type all but always takes less room, so the sizes are searched by halves.
    int fitting = smallestType;
    for (int tooLarge = largestType + 1; tooLarge - fitting > 1;) {
        const int size = std::midpoint(fitting, tooLarge);
        (pagesAt(size) <= wanted ? fitting : tooLarge) = size;
    }
    pagesAt(fitting);
    columns.resize(columns.size() + columns.size() % 2);
    std::vector<Page> pages;
    for (std::size_t left = 0; left < columns.size(); left += 2) {
        auto body = left == 0 ? firstHead : laterHead;
        const int top = body.height;
        overlay(body, scaled(std::move(columns[left]), percent), {0, top});
        overlay(body, scaled(std::move(columns[left + 1]), percent), {width - columnWidth, top});
        overlay(body, footOf(type, handout, pages.size() + 1, columns.size() / 2, width), {0, height + footHeight / 2});
        Strip page;
        overlay(page, std::move(body), {columnsMargin, columnsMargin});
        pages.push_back(std::move(page.marks));
    }
    return pages;
}

} // namespace brevet::paper
