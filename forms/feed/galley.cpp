#include "forms/feed/galley.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace brevet {
namespace {

/// Where the next word goes.
struct Carriage {
    int left;
    int width;
    QFontMetrics metrics;
    int top;
    int used = 0;

    void makeRoomFor(int length) {
        if (used > 0 && used + length > width) {
            newLine();
        }
    }
    void newLine() {
        used = 0;
        top += metrics.height();
    }
};

std::shared_ptr<QTextLayout> setWords(const Galley::Run& run, Carriage& carriage) {
    auto font = run.font;
    font.setStrikeOut(run.isStruck);
    auto layout = std::make_shared<QTextLayout>(QString(run.text).replace('\n', QChar::LineSeparator), font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(wrapping);
    layout->setCacheEnabled(true);
    if (carriage.used > 0) {
        carriage.makeRoomFor(QFontMetrics(font).horizontalAdvance(run.text.section(' ', 0, 0)) + 1);
    }
    layout->beginLayout();
    for (auto line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        if (line.lineNumber() > 0) {
            carriage.newLine();
        }
        line.setLineWidth(std::max(1, carriage.width - carriage.used));
        line.setPosition(QPointF(carriage.left + carriage.used,
                                 std::round(carriage.top + carriage.metrics.ascent() - line.ascent())));
        carriage.used += static_cast<int>(std::ceil(line.naturalTextWidth()));
    }
    layout->endLayout();
    return layout;
}

/// A die, or the words that stand for dice which are not drawn.
struct DiceMark {
    QString text;
    bool isDie = false;
    bool beginsThrow = false;
};

std::vector<DiceMark> diceMarksOf(const std::vector<ShownThrow>& throws) {
    // The rest of a great many are in the working.
    constexpr std::size_t mostMarks = 16;
    std::vector<DiceMark> marks;
    for (std::size_t index = 0; index < throws.size(); ++index) {
        const auto& [faces, calledTotal] = throws[index];
        if (index > 0 && marks.size() + faces.size() >= mostMarks) {
            const auto more = static_cast<std::int64_t>(throws.size() - index);
            marks.push_back({textOf(phrase("and {count} more").with("count", more)), false, true});
            break;
        }
        if (calledTotal) {
            marks.push_back({textOf(phrase("called {total}").with("total", *calledTotal)), false, true});
        }
        for (std::size_t die = 0; die < faces.size(); ++die) {
            marks.push_back({QString::number(faces[die]), true, die == 0});
        }
    }
    return marks;
}

} // namespace

Galley::Run Galley::badge(const QString& text, Tint Colours::* tint) {
    return {.text = text, .font = textFont(textSize::badge, true), .badge = tint};
}

Galley::Run Galley::secretBadge() {
    return badge(textOf(phrase("Secret")), &Colours::secretBadge);
}

int Galley::setText(const std::vector<Run>& runs, int left, int top, int width) {
    const auto words = std::ranges::find(runs, nullptr, &Run::badge);
    Carriage carriage{left, width, QFontMetrics(words != runs.end() ? words->font : textFont()), top};
    for (const auto& run : runs) {
        if (run.text.isEmpty()) {
            continue;
        }
        words_ << run.text;
        if (run.badge == nullptr) {
            strokes_.emplace_back([layout = setWords(run, carriage), ink = run.ink](QPainter& painter) {
                painter.setPen(colours().*ink);
                layout->draw(&painter, {});
            });
        } else {
            const auto size = badgeSize(run.text, run.font);
            carriage.makeRoomFor(size.width());
            const QRect area(
                QPoint(left + carriage.used, carriage.top + ((carriage.metrics.height() - size.height()) / 2)), size);
            strokes_.emplace_back([run, area](QPainter& painter) {
                paintBadge(painter, area, run.text, colours().*run.badge, run.font);
            });
            carriage.used += size.width();
        }
        carriage.used += carriage.metrics.height() / 3;
    }
    return carriage.top + carriage.metrics.height();
}

QRect Galley::setDice(const std::vector<ShownThrow>& throws, const QFont& font, int right, int top, int mostWidth) {
    auto plain = font;
    plain.setWeight(QFont::Normal);
    const int height = dieSize({}, font).height();
    const int space = std::max(2, height / 10);
    std::vector<std::vector<std::pair<DiceMark, QRect>>> lines;
    for (auto& mark : diceMarksOf(throws)) {
        const int width =
            mark.isDie ? dieSize(mark.text, font).width() : QFontMetrics(plain).horizontalAdvance(mark.text) + 1;
        int left = lines.empty() ? 0 : lines.back().back().second.right() + 1 + (mark.beginsThrow ? 4 * space : space);
        if (lines.empty() || left + width > mostWidth) {
            lines.emplace_back();
            left = 0;
        }
        words_ << mark.text;
        lines.back().emplace_back(std::move(mark), QRect(left, top, width, height));
    }
    QRect covered;
    for (int down = 0; const auto& line : lines) {
        for (const auto& placed : line) {
            const auto area = placed.second.translated(right - line.back().second.right() - 1, down);
            covered |= area;
            strokes_.emplace_back([mark = placed.first, area, font, plain](QPainter& painter) {
                if (mark.isDie) {
                    return paintDie(painter, area, mark.text, font);
                }
                painter.setFont(plain);
                painter.setPen(colours().quietInk);
                painter.drawText(area, Qt::AlignCenter, mark.text);
            });
        }
        down += height + space;
    }
    return covered;
}

void Galley::setRule(const QRect& area, Ink ink) {
    strokes_.emplace_back([area, ink](QPainter& painter) { painter.fillRect(area, colours().*ink); });
}

void Galley::paint(QPainter& painter) const {
    for (const auto& stroke : strokes_) {
        stroke(painter);
    }
}

} // namespace brevet
