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

QList<QWidget*> DiceRow::boxes() const {
    return {boxes_.begin(), boxes_.end()};
}

void DiceRow::showThrows(const std::vector<Throw>& throws, const std::vector<std::string>& typed) {
    sides_.clear();
    for (const auto& each : throws) {
        for (const int sides : std::span(each.sides).first(std::min(each.sides.size(), mostBoxes - sides_.size()))) {
            if (boxes_.size() == sides_.size()) {
                addBox();
            }
            auto* box = boxes_[sides_.size()];
            if (const auto text = qt(typed.at(sides_.size())); box->text() != text) {
                box->setText(text);
            }
            const auto size = textOf(phrase("d{sides}").with("sides", sides));
            box->setPlaceholderText(size);
            box->setFixedWidth(box->fontMetrics().horizontalAdvance(size) + 16);
            box->setAccessibleName(textOf(each.label) + ", " + size);
            box->setToolTip(plainToolTip(textOf(each.label)));
            sides_.push_back(sides);
        }
    }
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        boxes_[index]->setVisible(index < sides_.size());
    }
}

bool DiceRow::focusFirst() {
    if (!sides_.empty()) {
        boxes_.front()->setFocus(Qt::TabFocusReason);
    }
    return !sides_.empty();
}

void DiceRow::typedIn(std::size_t index) {
    const auto text = boxes_[index]->text().toStdString();
    Q_EMIT edited(index, text);
    if (index + 1 < sides_.size() && isWholeFace(text, sides_[index])) {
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
