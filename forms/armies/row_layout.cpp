#include "forms/armies/row_layout.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QFontMetrics>
#include <QTextLayout>

namespace brevet {
namespace {

using RunInk = RowLayout::Run::Ink;

constexpr int rowInset = 10;
/// The scroll bar comes and goes within it, so that no row is set again.
constexpr int rowGutter = 12;

int nameLineHeight() {
    return QFontMetrics(textFont()).height() + 1;
}

int smallLineHeight() {
    return badgeSize({}, RowLayout::badgeFont()).height() + 1;
}

int paddingOfRow(bool isHeading) {
    return scaled(isHeading ? 5 : 3);
}

int widthOfText(const QString& text, const QFont& font) {
    return QFontMetrics(font).horizontalAdvance(text);
}

int widthOfBadges(const std::vector<RosterBadge>& badges) {
    int width = 0;
    for (const auto& badge : badges) {
        width += badgeSize(textOf(badge.words), RowLayout::badgeFont()).width() + gap::tight;
    }
    return width;
}

int widthOfPips(const RosterRow& row) {
    constexpr int atFullWidth = 8;
    const auto count = row.fullStrength.ceil();
    const int pitch = scaled(count <= atFullWidth ? 6 : 4);
    return count > mostPips ? scaled(40) : pitch * static_cast<int>(count);
}

/// Sets words and badges one after another, and begins a new line where the next does not fit.
class RowSetter {
public:
    RowSetter(RowLayout& layout, const QRect& firstLine, int rightOfTheRest)
        : layout_(layout), line_(firstLine), x_(firstLine.left()), rightOfTheRest_(rightOfTheRest) {}

    [[nodiscard]] int room() const { return line_.right() + 1 - x_; }
    [[nodiscard]] const QRect& line() const { return line_; }
    [[nodiscard]] int x() const { return x_; }

    void skip(int width) { x_ += width; }
    void newLine(int height = smallLineHeight()) {
        line_ = {line_.left(), line_.bottom() + 1, rightOfTheRest_ - line_.left(), height};
        x_ = line_.left();
    }

    void words(QString text, const QFont& font, RunInk ink) {
        text = text.simplified();
        if (widthOfText(text, font) > room() && x_ > line_.left()) {
            newLine();
        }
        while (widthOfText(text, font) > room() && text.size() > 1) {
            const auto length = lengthThatFits(text, font);
            run(text.left(length).trimmed(), font, ink);
            text = text.mid(length);
            if (text.isEmpty()) {
                return;
            }
            newLine(QFontMetrics(font).height());
        }
        run(text, font, ink);
    }

    void badges(const std::vector<RosterBadge>& badges) {
        for (const auto& badge : badges) {
            auto text = textOf(badge.words).simplified();
            if (widthOfBadges({badge}) - gap::tight > room() && x_ > line_.left()) {
                newLine();
            }
            // One that is too long for any line goes on in another.
            while (!text.isEmpty()) {
                const int padding = badgeSize({}, RowLayout::badgeFont()).width();
                const bool fits = widthOfText(text, RowLayout::badgeFont()) + padding <= room();
                const auto length = fits ? text.size() : lengthThatFits(text, RowLayout::badgeFont(), padding);
                tag(text.left(length).trimmed(), badge);
                text = text.mid(length);
                if (!text.isEmpty()) {
                    newLine();
                }
            }
        }
    }

    /// A line breaks between them, in place of a dot.
    void traits(const QStringList& traits, const QFont& font) {
        QString joined;
        for (const auto& trait : traits) {
            if (!joined.isEmpty() && widthOfText(joined + " · " + trait, font) > room()) {
                words(std::exchange(joined, {}), font, RunInk::Quiet);
                newLine();
            }
            if (joined.isEmpty() && widthOfText(trait, font) > room() && x_ > line_.left()) {
                newLine();
            }
            joined += joined.isEmpty() ? trait : " · " + trait;
        }
        words(joined, font, RunInk::Quiet);
    }

private:
    [[nodiscard]] qsizetype lengthThatFits(const QString& text, const QFont& font, int padding = 0) const {
        QTextLayout breaker(text, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        breaker.setTextOption(option);
        breaker.beginLayout();
        auto first = breaker.createLine();
        first.setLineWidth(std::max(1, room() - padding));
        return std::max(1, first.textLength());
    }

    void run(const QString& text, const QFont& font, RunInk ink) {
        if (text.isEmpty()) {
            return;
        }
        QStaticText shaped(text);
        shaped.setTextFormat(Qt::PlainText);
        const int top = line_.top() + ((line_.height() - QFontMetrics(font).height() + 1) / 2);
        layout_.runs.push_back({shaped, font, {x_, top}, ink});
        x_ += widthOfText(text, font);
    }

    void tag(const QString& text, const RosterBadge& badge) {
        const auto size = badgeSize(text, RowLayout::badgeFont());
        const QPoint corner(x_, line_.top() + ((line_.height() - size.height() + 1) / 2));
        layout_.tags.push_back({text, {corner, size}, badge.loudness, badge.isSecret});
        x_ += size.width() + gap::tight;
    }

    RowLayout& layout_;
    QRect line_;
    int x_;
    int rightOfTheRest_;
};

/// What stands at the right of the name.
struct RowAside {
    RowAside(const RosterRow& row, bool hasPips)
        : text((row.asideIsLeader ? "★ " : "") + textOf(row.aside)),
          pipsWidth(hasPips && row.fullStrength > 0 ? widthOfPips(row) : 0), badges(row.leadersBadges),
          ink(row.shape == RosterRow::Shape::Unit ? RunInk::Figure : RunInk::Quiet) {}

    [[nodiscard]] int width() const {
        return (pipsWidth > 0 ? pipsWidth + gap::tight : 0) + widthOfText(text, font) + widthOfBadges(badges);
    }

    void set(RowLayout& layout, RowSetter& setter) const {
        const QPoint start(setter.x(), setter.line().top());
        if (pipsWidth > 0) {
            const int high = scaled(10);
            layout.pips = {start.x(), start.y() + ((setter.line().height() - high + 1) / 2), pipsWidth, high};
            setter.skip(pipsWidth + gap::tight);
        }
        setter.words(text, font, ink);
        setter.skip(gap::tight);
        setter.badges(badges);
        if (layout.row.asideIsLeader) {
            const int end = setter.line().top() == start.y() ? setter.x() : setter.line().right();
            layout.leader = QRect(start, QPoint(end, setter.line().bottom())).adjusted(-gap::tight, -2, 0, 2);
        }
    }

    QString text;
    QFont font = textFont(textSize::small);
    int pipsWidth;
    std::vector<RosterBadge> badges;
    RunInk ink;
};

int widthOfLead(const RosterRow& row) {
    const auto widthOfLabel = [](const QString& label) { return badgeSize(label, RowLayout::labelFont()).width(); };
    switch (row.shape) {
    case RosterRow::Shape::Side:
        return 0;
    case RosterRow::Shape::Group:
        return scaled(10);
    default:
        return std::max(widthOfLabel("00"), widthOfLabel(qt(row.label)) - gap::tight);
    }
}

} // namespace

QFont RowLayout::labelFont() {
    return textFont(textSize::small, true);
}

QFont RowLayout::badgeFont() {
    return textFont(textSize::badge, true);
}

int RowLayout::usualHeight(bool hasTwoLines, bool isHeading) {
    return (2 * paddingOfRow(isHeading)) + nameLineHeight() + (hasTwoLines ? smallLineHeight() : 0);
}

RowLayout::RowLayout(RosterRow words, const RosterLine& line, int width, bool isCompact) : row(std::move(words)) {
    using Shape = RosterRow::Shape;
    constexpr int deepestIndent = 3;
    const bool isHeading = row.shape == Shape::Side || row.shape == Shape::Group;
    const bool hasTwoLines = row.shape == Shape::Unit && !isCompact;
    const int padding = row.shape == Shape::Side ? scaled(8) : paddingOfRow(isHeading && !isCompact);
    const int indent = row.shape == Shape::Group ? std::min(line.depth, deepestIndent) * scaled(6) : 0;
    lead = {rowInset + indent, padding, widthOfLead(row), nameLineHeight()};
    const int left = lead.isEmpty() ? lead.left() : lead.right() + scaled(isHeading ? 5 : 7);
    const int pencilWidth = line.sort == RosterLine::Sort::Subject ? scaled(20) : 0;
    const int right = width - rowGutter;
    const int firstRight = hasTwoLines ? right : right - pencilWidth;

    const auto name = textOf(row.name).simplified();
    const auto nameFont = textFont(row.shape == Shape::Side ? textSize::heading : 1, isHeading);
    const int nameWidth = widthOfText(name, nameFont);
    // In a narrow card all do without pips, rather than some.
    RowAside aside(row, hasTwoLines && width >= scaled(240));
    const auto roomForName = [&] { return firstRight - left - aside.width() - gap::usual; };
    // A unit's strength keeps its place while the name has half the row to wrap in.
    const int leastForName = row.shape == Shape::Unit ? std::min(nameWidth, (firstRight - left) / 2) : nameWidth;
    if (roomForName() < leastForName) {
        aside.pipsWidth = 0;
    }
    const bool isAsideBeside = aside.text.isEmpty() || roomForName() >= leastForName;
    const int firstWidth = isAsideBeside ? roomForName() : firstRight - left;

    RowSetter setter(*this, {left, padding, firstWidth, nameLineHeight()}, right - pencilWidth);
    setter.words(name, nameFont, RunInk::Name);
    if (isAsideBeside) {
        const QRect place(firstRight - aside.width(), padding, aside.width() + gap::tight, nameLineHeight());
        RowSetter beside(*this, place, right);
        aside.set(*this, beside);
    } else {
        setter.newLine();
        aside.set(*this, setter);
    }
    QStringList traits;
    for (const auto& trait : row.traits) {
        traits << textOf(trait);
    }
    if (!row.badges.empty() || !traits.isEmpty()) {
        const int wanted = widthOfBadges(row.badges) + widthOfText(traits.join(" · "), aside.font);
        setter.skip(gap::usual - 2);
        if (hasTwoLines || wanted - gap::tight > setter.room()) {
            setter.newLine();
        }
        setter.badges(row.badges);
        setter.traits(traits, aside.font);
    }
    height = std::max(setter.line().bottom() + 1 + padding, hasTwoLines ? usualHeight(true, false) : 0);
    if (pencilWidth > 0) {
        const int top = hasTwoLines ? height - padding - smallLineHeight() : padding;
        pencil = {right - pencilWidth + gap::tight, top, pencilWidth,
                  hasTwoLines ? smallLineHeight() : nameLineHeight()};
    }
}

} // namespace brevet
