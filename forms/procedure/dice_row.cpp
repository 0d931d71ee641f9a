#include "forms/procedure/dice_row.h"

#include "forms/common/look.h"
#include "forms/common/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace brevet {
namespace {

constexpr int boxesInARow = 8;
constexpr std::size_t mostBoxes = 40;

} // namespace

DiceRow::DiceRow(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(3);
    grid_->setColumnStretch(boxesInARow, 1);
    addBox();
}

void DiceRow::addBox() {
    const auto index = boxes_.size();
    auto* box = new QLineEdit(this);
    box->setObjectName(QStringLiteral("die%1").arg(index + 1));
    box->setAlignment(Qt::AlignCenter);
    box->setMaxLength(4);
    box->installEventFilter(this);
    emphasise(box, 1.15, false);
    grid_->addWidget(box, static_cast<int>(index) / boxesInARow, static_cast<int>(index) % boxesInARow);
    if (index > 0) {
        setTabOrder(boxes_.back(), box);
    }
    boxes_.push_back(box);
    box->hide();
    connect(box, &QLineEdit::textEdited, this, [this, index] { typedIn(index); });
}

void DiceRow::follow(QWidget* previous) {
    for (auto* box : boxes_) {
        setTabOrder(std::exchange(previous, box), box);
    }
}

void DiceRow::showDice(const std::vector<Die>& dice) {
    sides_.clear();
    while (boxes_.size() < std::min(dice.size(), mostBoxes)) {
        addBox();
    }
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        auto* box = boxes_[index];
        box->setVisible(index < dice.size());
        if (index >= dice.size()) {
            box->clear();
            continue;
        }
        const auto& die = dice[index];
        const auto size = textOf(phrase("d{sides}").with("sides", die.sides));
        sides_.push_back(die.sides);
        box->setPlaceholderText(size);
        box->setFixedWidth(box->fontMetrics().horizontalAdvance(size) + 16);
        box->setAccessibleName(textOf(die.label) + ", " + size);
        box->setToolTip(plainToolTip(textOf(die.label)));
    }
}

Faces DiceRow::faces() const {
    Faces result;
    for (std::size_t index = 0; index < sides_.size(); ++index) {
        const auto typed = parseFaces(boxes_[index]->text().toStdString());
        result.push_back(typed.empty() ? std::nullopt : typed.front());
    }
    return result;
}

bool DiceRow::focusFirst() {
    if (!sides_.empty()) {
        boxes_.front()->setFocus(Qt::TabFocusReason);
    }
    return !sides_.empty();
}

void DiceRow::clear() {
    for (auto* box : boxes_) {
        box->clear();
    }
}

void DiceRow::typedIn(std::size_t index) {
    const auto text = boxes_[index]->text();
    const int face = text.toInt();
    // Complete once no further digit could follow: 1 may become 10 on a d10, and 0 may become 07 on a d100.
    const bool complete = index < sides_.size() && face <= sides_[index] &&
                          (face * 10 > sides_[index] || (text.size() == 2 && sides_[index] == 100) ||
                           (text == u"0" && sides_[index] == 10));
    Q_EMIT edited();
    if (complete && index + 1 < sides_.size()) {
        boxes_[index + 1]->setFocus(Qt::TabFocusReason);
    }
}

bool DiceRow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(boxes_, watched) - boxes_.begin());
    const auto key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Backspace && index > 0 && boxes_[index]->text().isEmpty()) {
        boxes_[index - 1]->setFocus(Qt::BacktabFocusReason);
        return true;
    }
    if (key != Qt::Key_Space && key != Qt::Key_Comma) {
        return false;
    }
    if (index + 1 < sides_.size() && !boxes_[index]->text().isEmpty()) {
        boxes_[index + 1]->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace brevet
