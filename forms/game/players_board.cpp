#include "forms/game/players_board.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

#include <algorithm>

namespace brevet {
namespace {

QFont boardFont(double pixels, bool bold = false) {
    auto font = textFont(1, bold);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

/// A roll of all that is due may have hundreds of sentences, which nobody could read from the table.
Telling shortened(Telling told) {
    constexpr std::size_t mostSentences = 5;
    auto& parts = told.sentence.parts;
    if (parts.size() > mostSentences) {
        const auto more = static_cast<std::int64_t>(parts.size() - mostSentences + 1);
        parts.resize(mostSentences - 1);
        parts.push_back(phrase("and {count} more").with("count", more));
    }
    return told;
}

} // namespace

void PlayersBoard::showResults(std::vector<Telling> results) {
    results_ = std::move(results);
    fit();
}

void PlayersBoard::showThrow(const std::optional<AwaitedThrow>& awaited, const Overview& overview) {
    if (awaited == awaited_) {
        return;
    }
    awaited_ = awaited;
    if (awaited) {
        thrower_ = awaited->request(overview.nameOf(awaited->side));
        throwersColour_ = QColor(overview.colourOf(awaited->side));
    }
    fit();
}

int PlayersBoard::setThrow(int unit, int top) {
    const int left = 3 * unit / 2;
    const int room = width() - (2 * left);
    int bottom = galley_.setText({{textOf(thrower_), boardFont(1.4 * unit, true)}}, left, top + (unit / 3), room);
    bottom = galley_.setText({{textOf(awaited_->what), boardFont(1.2 * unit)}}, left, bottom, room);
    if (!awaited_->bands.empty()) {
        bottom = galley_.setText({{textOf(awaited_->bands), boardFont(0.85 * unit)}}, left, bottom, room);
    }
    throwCard_ = QRect(QPoint(2 * unit / 3, top), QPoint(width() - (2 * unit / 3), bottom + (unit / 3)));
    return throwCard_.bottom() + (unit / 2);
}

int PlayersBoard::setResult(const Telling& told, bool isLatest, int unit, int top) {
    const int margin = 2 * unit / 3;
    const double size = isLatest ? 1.4 * unit : 0.85 * unit;
    const auto dice =
        galley_.setDice(told.throws, boardFont(0.85 * size, true), width() - margin, top, 2 * width() / 5);
    const int room = (dice.isNull() ? width() : dice.left()) - (2 * margin);
    const auto [headline, rest] = readingOf(shortened(told), deskSpeech());
    int bottom = galley_.setText({{qt(headline), boardFont(size, isLatest)}}, margin, top, room);
    if (isLatest && !rest.empty()) {
        bottom = galley_.setText({{qt(rest), boardFont(unit)}}, margin, bottom, room);
    }
    return std::max(bottom, dice.bottom()) + (unit / 4);
}

int PlayersBoard::setAll(int unit, std::size_t results) {
    galley_ = {};
    int top = awaited_ ? setThrow(unit, unit / 2) : unit / 2;
    for (std::size_t index = 0; index < results; ++index) {
        if (index > 0) {
            galley_.setRule({2 * unit / 3, top, width() - (4 * unit / 3), std::max(1, unit / 24)}, &Colours::hairline);
            top += unit / 4;
        }
        top = setResult(results_[index], index == 0, unit, top);
    }
    return top;
}

/// The older results give way before the text is made smaller.
void PlayersBoard::fit() {
    constexpr int smallest = 6;
    int unit = std::max(smallest, std::min(width() / 32, height() / 12));
    for (auto results = results_.size(); setAll(unit, results) > height() && unit > smallest;) {
        if (results > 1) {
            --results;
        } else {
            unit = unit * 9 / 10;
        }
    }
    setAccessibleDescription(galley_.text());
    update();
}

void PlayersBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().card);
    if (awaited_) {
        const SideColours side(throwersColour_);
        const int edge = std::max(2, throwCard_.left() / 8);
        paintBox(painter, throwCard_, side.pale.ground, side.pale.ink, 3 * edge, edge);
    }
    galley_.paint(painter);
}

void PlayersBoard::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

} // namespace brevet
