#include "forms/procedure/chip.h"

#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace brevet {

Chip::Chip(const QString& words, QWidget* parent) : QPushButton(withoutMnemonics(words), parent) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    emphasise(this, textSize::small, false);
}

void Chip::setSide(const QColor& side) {
    if (side != side_) {
        side_ = side;
        update();
    }
}

QMargins Chip::padding() const {
    return {fontMetrics().height() + gap::corner, gap::tight + 1, gap::usual + 1, gap::tight + 1};
}

QSize Chip::sizeHint() const {
    return (fontMetrics().size(Qt::TextShowMnemonic, text()) + QSize(1, 0)).grownBy(padding());
}

QSize Chip::minimumSizeHint() const {
    return sizeHint().boundedTo({scaled(120), QWIDGETSIZE_MAX});
}

int Chip::heightForWidth(int width) const {
    const QRect room(0, 0, QSize(width, 0).shrunkBy(padding()).width(), 0);
    return fontMetrics()
        .boundingRect(room, Qt::TextWordWrap | Qt::TextShowMnemonic, text())
        .size()
        .grownBy(padding())
        .height();
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const auto& look = colours();
    const auto ticked = side_.isValid() ? SideColours(side_).pale : look.chosen;
    const auto tint = isChecked() ? ticked : Tint{look.card, look.ink};
    const bool isGroupsCursor = isChecked() && focusPolicy() == Qt::NoFocus && parentWidget()->hasFocus();
    const bool hasCursor = hasFocus() || isGroupsCursor;
    const auto edge = isChecked() ? tint.ink : look.outline;
    const int line = fontMetrics().height();
    QPainter painter(this);
    paintBox(painter, rect(), blend(tint.ground, tint.ink, underMouse() ? 0.06 : 0), hasCursor ? look.ink : edge,
             (line / 2.0) + padding().top(), hasCursor ? 2 : 1);
    const QRectF mark(gap::tight + 1, (height() - line) / 2.0, line, line);
    if (isChecked()) {
        paintTick(painter, mark, tint.ink);
    } else {
        const double inset = line / 4.0;
        paintBox(painter, mark.adjusted(inset, inset, -inset, -inset), Qt::transparent, look.outline, inset);
    }
    painter.setPen(tint.ink);
    painter.drawText(rect() - padding(), Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextShowMnemonic, text());
}

ChoiceChips::ChoiceChips(const QStringList& options, QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    auto* flow = new FlowLayout(this);
    flow->setGaps(2, 2);
    for (const auto& option : options) {
        auto* chip = new Chip(option, this);
        chip->setFocusPolicy(Qt::NoFocus);
        flow->addWidget(chip);
        connect(chip, &Chip::clicked, this, [this, index = static_cast<int>(chips_.size())] { pick(index); });
        chips_ << chip;
    }
}

int ChoiceChips::current() const {
    const auto ticked = std::ranges::find_if(chips_, &Chip::isChecked);
    return ticked == chips_.end() ? -1 : static_cast<int>(ticked - chips_.begin());
}

void ChoiceChips::setCurrent(int index) {
    for (int each = 0; each < chips_.size(); ++each) {
        chips_[each]->setChecked(each == index);
    }
}

void ChoiceChips::pick(int index) {
    setCurrent(index);
    Q_EMIT picked();
}

void ChoiceChips::keyPressEvent(QKeyEvent* event) {
    const int count = static_cast<int>(chips_.size());
    const int key = event->key();
    if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_Space) {
        return pick((current() + 1) % count);
    }
    if (key == Qt::Key_Left || key == Qt::Key_Up) {
        return pick((std::max(current(), 0) + count - 1) % count);
    }
    if (event->text().size() != 1 || !event->text().front().isLetterOrNumber()) {
        return QWidget::keyPressEvent(event);
    }
    // A letter goes on with the word so far if it can, and otherwise starts the next option that has it.
    for (const auto& word : {typed_ + event->text(), event->text()}) {
        for (int step = 0; step < count; ++step) {
            const int index = (std::max(current(), 0) + step + (word.size() == 1 ? 1 : 0)) % count;
            if (chips_[index]->text().startsWith(word, Qt::CaseInsensitive)) {
                typed_ = word;
                return pick(index);
            }
        }
    }
}

void ChoiceChips::focusInEvent(QFocusEvent* /*event*/) {
    typed_.clear();
    update();
}

void ChoiceChips::focusOutEvent(QFocusEvent* /*event*/) {
    update();
}

} // namespace brevet
