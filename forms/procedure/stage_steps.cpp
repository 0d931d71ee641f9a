#include "forms/procedure/stage_steps.h"

#include "forms/common/desk_speech.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"

namespace brevet {

StageSteps::StageSteps(QWidget* parent) : QWidget(parent) {
    (new FlowLayout(this))->setGaps(gap::usual, 0);
    hide();
}

void StageSteps::showStages(const Stages& stages) {
    if (stages.names == shown_.names && stages.current == shown_.current) {
        return;
    }
    shown_ = stages;
    qDeleteAll(findChildren<QLabel*>());
    for (std::size_t index = 0; index < stages.names.size(); ++index) {
        auto* step = new WrappingLabel(this);
        step->setText(textOf(stages.names[index]) + (index < stages.current ? " ✓" : ""));
        step->setForegroundRole(index == stages.current ? QPalette::Link : QPalette::PlaceholderText);
        emphasise(step, textSize::small, index == stages.current);
        layout()->addWidget(step);
    }
    setVisible(!stages.names.empty());
}

} // namespace brevet
