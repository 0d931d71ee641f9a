#include "forms/ending/fortune_card.h"

#include "app/table/fortunes.h"
#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"
#include "forms/look/wrapping_label.h"

#include <QBoxLayout>
#include <QPainter>

namespace brevet {

FortuneCard::FortuneCard(const Fortune& fortune, QWidget* parent)
    : QWidget(parent), colour_(QColor::fromRgb(fortune.side.colour)) {
    setObjectName("fortune-" + qt(fortune.side.id));
    setAccessibleName(textOf(fortune.side.name));
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(gap::inset, gap::usual, gap::inset, gap::inset);
    lines->setSpacing(gap::tight);
    name_ = addLine(textOf(fortune.side.name), textSize::heading, true);
    lines->addSpacing(gap::inset);
    if (fortune.toll.empty()) {
        addLine(textOf(phrase("No losses.")), 1, false);
    }
    for (const auto& [label, value] : fortune.toll) {
        const bool isChief = &label == &fortune.toll.front().first;
        addLine(textOf(labelled(label, value)), isChief ? textSize::headline : 1, isChief);
    }
    if (fortune.finest) {
        lines->addSpacing(gap::usual);
        quieten(addLine(textOf(fortune.finest->title), textSize::small, false));
        addLine(textOf(fortune.finest->name), textSize::heading, true);
        addLine(textOf(fortune.finest->reason), 1, false);
    }
    lines->addStretch();
}

QLabel* FortuneCard::addLine(const QString& text, double scale, bool bold) {
    auto* label = new WrappingLabel;
    label->setText(text);
    emphasise(label, scale, bold);
    layout()->addWidget(label);
    return label;
}

void FortuneCard::paintEvent(QPaintEvent* /*event*/) {
    const auto solid = SideColours(colour_).solid;
    if (auto inks = name_->palette(); inks.color(name_->foregroundRole()) != solid.ink) {
        inks.setColor(name_->foregroundRole(), solid.ink);
        name_->setPalette(inks);
    }
    QPainter painter(this);
    paintBox(painter, rect(), colours().shade, colours().hairline, gap::corner);
    painter.setClipRect(0, 0, width(), name_->geometry().bottom() + gap::usual);
    paintBox(painter, rect(), solid.ground, {}, gap::corner);
}

} // namespace brevet
