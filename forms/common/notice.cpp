#include "forms/common/notice.h"

#include "forms/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace brevet {

Notice::Notice(QWidget* parent) : QWidget(parent), label_(plainLabel({})), button_(new QPushButton) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(label_, 1);
    layout->addWidget(button_);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(button_, &QPushButton::clicked, this, &Notice::acceptOffer);
    hide();
}

void Notice::warn(const QString& text, const QString& offer, std::function<void()> onOffer) {
    label_->setForegroundRole(QPalette::BrightText);
    label_->setText("⚠ " + text);
    button_->setText(offer);
    button_->setVisible(!offer.isEmpty());
    onOffer_ = std::move(onOffer);
    show();
}

void Notice::hint(const QString& text) {
    warn({});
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

QString Notice::text() const {
    return label_->text();
}

} // namespace brevet
