#include "forms/procedure/working_columns.h"

#include "app/table/form_briefs.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"

#include <QBoxLayout>
#include <QLabel>

#include <utility>

namespace brevet {

WorkingColumns::WorkingColumns(QWidget* parent)
    : QWidget(parent), working_(plainLabel({}, this)), opposing_(plainLabel({}, this)) {
    working_->setObjectName("working");
    opposing_->setObjectName("opposing");
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(gap::wide);
    for (auto* label : {working_, opposing_}) {
        emphasise(label, textSize::small, false);
        quieten(label);
        label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        columns->addWidget(label, 1);
    }
    hide();
}

void WorkingColumns::showWorking(const FormModel& form) {
    for (const auto& [label, lines] : {std::pair(working_, &form.working), {opposing_, &form.opposing}}) {
        label->setText(textOf(workingInBrief(*lines, !form.opposing.empty())));
        label->setVisible(!lines->empty());
    }
    setVisible(!form.working.empty() || !form.opposing.empty());
}

} // namespace brevet
