#include "forms/feed/feed_row.h"

#include "app/report/log.h"
#include "forms/common/desk_speech.h"
#include "forms/feed/working_lines.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

#include <algorithm>

namespace brevet {
namespace {

constexpr int rowPadding = 6;
constexpr QStringView houseDagger = u"†";

int chevronWidth() {
    return scaled(gap::inset);
}

} // namespace

FeedRow::FeedRow(const Exchange& exchange, std::size_t index, bool isToldAbove)
    : entry_(exchange.entries.at(index)), isNewest_(index + 1 == exchange.entries.size()), isOldest_(index == 0),
      opensPhase_(exchange.opensPhase), isToldAbove_(isToldAbove) {}

int FeedRow::indent() const {
    const auto digits = std::max<qsizetype>(3, QString::number(entry_.number).size());
    return gap::inset + QFontMetrics(textFont(textSize::small)).horizontalAdvance(QString(digits, '0')) + gap::usual;
}

std::vector<Galley::Run> FeedRow::summary() const {
    const auto& told = entry_.told;
    const auto font = textFont();
    std::vector<Galley::Run> runs;
    if (isToldAbove_ && !isOpen_) {
        runs = {{qt(headlineText(told.headline, deskSpeech())), textFont(1, opensPhase_)}};
    } else if (opensPhase_) {
        auto others = told.sentence.parts;
        std::erase(others, told.headline);
        runs = {{textOf(told.headline), textFont(1, true)}, {textOf(sentences(std::move(others))), font}};
    } else {
        runs = {{textOf(told.sentence), font}};
    }
    if (!told.secret.empty()) {
        runs.insert(runs.end(), {Galley::secretBadge(), {textOf(told.secret), font, &Colours::quietInk}});
    }
    if (!told.note.empty()) {
        runs.insert(runs.end(),
                    {Galley::badge(textOf(phrase("Note")), &Colours::plainBadge), {textOf(told.note), font}});
    }
    if (std::ranges::any_of(told.remarks, &Remark::warns)) {
        runs.push_back(Galley::badge(textOf(phrase("Warning")), &Colours::warningBadge));
    }
    if (told.house) {
        runs.push_back({houseDagger.toString(), font, &Colours::quietInk});
    }
    return runs;
}

int FeedRow::setDetails(int top, int width) {
    const auto& told = entry_.told;
    const auto font = textFont(textSize::small);
    const auto add = [&](const std::vector<Galley::Run>& runs) {
        top = galley_.setText(runs, indent(), top, width) + rowPadding;
    };
    if (!told.onTheTable.empty()) {
        add({Galley::badge(textOf(phrase("On the table")), &Colours::plainBadge),
             {textOf(sentences(told.onTheTable)), font}});
    }
    for (const auto& remark : told.remarks) {
        if (remark.credits) {
            add({{textOf(remark.text), font, &Colours::quietInk}});
            continue;
        }
        add({remark.warns ? Galley::badge(textOf(phrase("Warning")), &Colours::warningBadge)
                          : Galley::badge(textOf(phrase("Remember")), &Colours::plainBadge),
             remark.secret ? Galley::secretBadge() : Galley::Run{.font = font},
             {textOf(remark.text), font}});
    }
    top = setWorking(galley_, told.working, indent(), top, width) + gap::tight;
    if (told.house) {
        add({{houseDagger.toString() + ' ' + textOf(houseNotice()), font, &Colours::quietInk}});
    }
    return top;
}

void FeedRow::setTo(int width, bool isOpen, int buttonsHeight) {
    galley_ = {};
    width_ = width;
    isOpen_ = isOpen;
    const auto small = textFont(textSize::small);
    const int line = QFontMetrics(textFont()).height();
    const int right = width - gap::inset - chevronWidth() - gap::usual;
    const int numberTop = rowPadding + QFontMetrics(textFont()).ascent() - QFontMetrics(small).ascent();
    galley_.setText({{QString::number(entry_.number), small, &Colours::quietInk}}, gap::inset, numberTop, indent());
    const auto dieFont = textFont(textSize::small, true);
    const int diceTop = rowPadding + ((line - dieSize({}, dieFont).height()) / 2);
    const auto dice = galley_.setDice(entry_.told.throws, dieFont, right, diceTop, width / 3);
    const int wordsRight = dice.isNull() ? right : dice.left() - gap::inset;
    const int bottom = galley_.setText(summary(), indent(), rowPadding, wordsRight - indent());
    summaryHeight_ = std::max(bottom + rowPadding, dice.bottom() + 1 + diceTop);
    height_ = isOpen ? setDetails(summaryHeight_ + buttonsHeight + rowPadding, right - indent()) : summaryHeight_;
}

void FeedRow::paint(QPainter& painter, bool isChosen, bool hasFocus) const {
    const auto& inks = colours();
    const QRect area(0, 0, width_, height_);
    if (opensPhase_ || isOpen_) {
        painter.fillRect(area, opensPhase_ && !isOpen_ ? inks.desk : inks.shade);
    }
    if (isChosen) {
        paintBox(painter, QRect(0, 0, width_, summaryHeight_), inks.chosen.ground,
                 hasFocus ? inks.accent.ground : QColor(), 0);
    }
    if (isNewest_ && !(isChosen && hasFocus)) {
        painter.fillRect(0, 0, width_, 1, inks.hairline);
    }
    // A bar in the margin ties the entries of one exchange together.
    if (!isNewest_ || !isOldest_) {
        const int top = isNewest_ ? rowPadding : 0;
        painter.fillRect(gap::tight, top, 3, height_ - top - (isOldest_ ? rowPadding : 0), inks.accent.ground);
    }
    galley_.paint(painter);
    const QRect chevron(width_ - gap::inset - chevronWidth(), rowPadding, chevronWidth(),
                        QFontMetrics(textFont()).height());
    paintChevron(painter, chevron, isOpen_ ? Qt::UpArrow : Qt::DownArrow, inks.quietInk);
}

} // namespace brevet
