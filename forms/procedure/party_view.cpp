#include "forms/procedure/party_view.h"

#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"
#include "forms/procedure/fitted_boxes.h"
#include "forms/procedure/input_cell.h"

#include <QBoxLayout>
#include <QPainter>

namespace brevet {

constexpr int partyRuleHeight = 3;

PartyView::PartyView(QWidget* parent)
    : QWidget(parent), box_(new FittedBox(this)), name_(new WrappingLabel(this)), role_(new WrappingLabel(this)),
      takeBack_(new QPushButton("×", this)), inputs_(new FlowLayout) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    emphasise(box_);
    emphasise(name_, 1.07);
    emphasise(role_, textSize::small, false);
    quieten(role_);
    dress(takeBack_, ButtonLook::Quiet);
    takeBack_->setFocusPolicy(Qt::NoFocus);
    takeBack_->setToolTip(tr("Take back"));
    takeBack_->setAccessibleName(takeBack_->toolTip());
    auto* heading = new FlowLayout;
    heading->setGaps(gap::corner, 0);
    for (auto* widget : QList<QWidget*>{box_, name_, role_, takeBack_}) {
        heading->addWidget(widget);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, partyRuleHeight + gap::tight + 1, 0, 0);
    column->setSpacing(gap::tight);
    column->addLayout(heading);
    column->addLayout(inputs_);
    column->addStretch();
    inputs_->setGaps(gap::corner, 3);
    connect(box_, &QLineEdit::textEdited, this,
            [this](const QString& text) { Q_EMIT edited(text.trimmed().toStdString()); });
    connect(takeBack_, &QPushButton::clicked, this, [this] {
        Q_EMIT edited("");
        box_->setFocus();
    });
}

void PartyView::showParty(const Party& party, const FormRow* row, bool isAlone) {
    if (const auto side = party.colour ? QColor(*party.colour) : QColor(); side != side_) {
        side_ = side;
        update();
    }
    const bool isFilled = !party.name.empty();
    box_->setObjectName(qt(party.role));
    name_->setObjectName(qt(party.role + ":remark"));
    takeBack_->setObjectName(qt(party.role + ":takeBack"));
    box_->setAccessibleName(textOf(party.label));
    box_->setEnabled(row != nullptr);
    if (row != nullptr) {
        box_->setToolTip(plainToolTip(textOf(row->hint)));
        showInBox(*box_, *row);
    }
    box_->showDefault(qt(party.number));
    box_->setSide(box_->text().isEmpty() && party.number.empty() ? QColor() : side_);
    box_->setVisible(row != nullptr || !party.number.empty());
    name_->setText(textOf(isFilled ? party.name : party.label));
    name_->setVisible(name_->text() != box_->text());
    role_->setText(textOf(party.label));
    role_->setVisible(isFilled && !isAlone);
    takeBack_->setVisible(row != nullptr && row->entered);
}

void PartyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), partyRuleHeight,
                            side_.isValid() ? SideColours(side_).pale.ink : colours().outline);
}

} // namespace brevet
