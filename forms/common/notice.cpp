#include "forms/common/notice.h"

#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace brevet {

Notice::Notice(QWidget* parent) : QWidget(parent), label_(plainLabel({})), button_(new QPushButton) {
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(label_, 1);
    layout->addWidget(button_);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(button_, &QPushButton::clicked, this, &Notice::acceptOffer);
    hide();
}

void Notice::warn(const QString& text, const QString& offer, std::function<void()> onOffer) {
    layout()->setContentsMargins(gap::usual, gap::tight, gap::tight, gap::tight);
    label_->setForegroundRole(QPalette::BrightText);
    label_->setText("⚠ " + text);
    button_->setText(offer);
    button_->setVisible(!offer.isEmpty());
    onOffer_ = std::move(onOffer);
    show();
    update();
}

void Notice::hint(const QString& text) {
    warn({});
    layout()->setContentsMargins({});
    label_->setForegroundRole(QPalette::PlaceholderText);
    label_->setText(text);
}

void Notice::clear() {
    label_->clear();
    onOffer_ = {};
    hide();
}

bool Notice::attempt(const std::function<void()>& work) {
    try {
        clear();
        work();
        return true;
    } catch (const Refusal& refusal) {
        warn(textOf(refusal.reason));
        return false;
    }
}

bool Notice::acceptOffer() {
    const auto offer = onOffer_;
    if (offer) {
        offer();
    }
    return static_cast<bool>(offer);
}

bool Notice::isWarning() const {
    return label_->foregroundRole() == QPalette::BrightText;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    if (isWarning()) {
        QPainter painter(this);
        const auto& look = colours();
        paintBox(painter, rect(), blend(look.card, look.refusalInk, 0.07), blend(look.card, look.refusalInk, 0.4),
                 gap::corner);
    }
}

QString Notice::text() const {
    return label_->text();
}

} // namespace brevet
