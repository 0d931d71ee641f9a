#include "forms/procedure/input_rows.h"

#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"

#include <QBoxLayout>
#include <QGroupBox>
#include <QLabel>

namespace brevet {
namespace {

QGridLayout* rowGrid() {
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignTop);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    return grid;
}

QString effectText(double effect) {
    const int percent = qRound(effect * 100);
    const QString sign = percent > 0 ? "+" : "−";
    return percent == 0 ? QString() : sign + QString::number(std::abs(percent)) + '%';
}

} // namespace

InputRows::InputRows(Places places, bool withEffects, QWidget* owner)
    : QObject(owner), places_(places), withEffects_(withEffects), owner_(owner), values_(rowGrid()), ticks_(rowGrid()),
      own_(rowGrid()) {
    places_.common->addLayout(values_, 1);
    places_.common->addLayout(ticks_);
    places_.own->addLayout(own_);
}

void InputRows::addControls(const FormRow& row) {
    const auto& added = controls_[row.name] = {new ValueEditor(row, owner_), plainLabel(textOf(row.label), owner_),
                                               plainLabel({}, owner_)};
    auto* control = added.editor->widget();
    added.remark->setObjectName(qt(row.name + ":remark"));
    connect(added.editor, &ValueEditor::edited, this,
            [this, row, editor = added.editor] { Q_EMIT edited(row, editor->text()); });
    if (row.place == FormRow::Place::Essential) {
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        for (auto* widget : std::array<QWidget*, 3>{added.label, control, added.remark}) {
            column->addWidget(widget);
        }
        added.remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        emphasise(control, 1.15, false);
        emphasise(added.remark);
        places_.essentials->addLayout(column, row.isRole() ? 2 : 1);
    } else if (row.place == FormRow::Place::Own) {
        const int line = own_->rowCount();
        own_->addWidget(added.label, line, 0);
        own_->addLayout(ownLine_ = new QHBoxLayout, line, 1);
        ownLine_->addWidget(control, 1);
    } else if (row.place == FormRow::Place::Beside) {
        ownLine_->addWidget(control, 2);
    } else {
        addToGrid(row, added);
    }
}

QGridLayout* InputRows::gridOf(const FormRow& row) {
    if (row.place != FormRow::Place::Box) {
        return row.place == FormRow::Place::Ticks ? ticks_ : values_;
    }
    auto*& grid = boxes_[row.box];
    if (grid == nullptr) {
        auto* box = new QGroupBox(withoutMnemonics(textOf(row.owner)), owner_);
        box->setLayout(grid = rowGrid());
        grid->setContentsMargins(6, 6, 6, 6);
        places_.roles->addWidget(box, 1);
    }
    return grid;
}

void InputRows::addToGrid(const FormRow& row, const Controls& added) {
    auto* outer = gridOf(row);
    // A list's members come later, so their room is kept from the start.
    const auto gridOfGroup = [&] {
        auto*& grid = groups_[row.group];
        if (grid == nullptr) {
            outer->addLayout(grid = rowGrid(), outer->rowCount(), 0, 1, 3);
        }
        return grid;
    };
    auto* grid = row.group.empty() || row.group == row.name ? outer : gridOfGroup();
    const int line = grid->rowCount();
    quieten(added.remark);
    added.label->setWordWrap(added.label->text().size() > 18);
    added.remark->setWordWrap(row.isRole());
    if (added.editor->isTick()) {
        grid->addWidget(added.editor->widget(), line, 0, 1, 2);
    } else {
        grid->addWidget(added.label, line, 0);
        grid->addWidget(added.editor->widget(), line, 1);
    }
    if (row.isRole()) {
        grid->addWidget(added.remark, line + 1, 0, 1, 3);
    } else {
        grid->addWidget(added.remark, line, 2);
    }
    if (row.group == row.name) {
        gridOfGroup();
    }
    places_.common->setStretch(1, ticks_->count() > 0 ? 1 : 0);
}

bool InputRows::showRows(const std::vector<FormRow>& rows) {
    const auto known = controls_.size();
    for (const auto& row : rows) {
        if (!controls_.contains(row.name)) {
            addControls(row);
        }
    }
    for (const auto& [name, controls] : controls_) {
        const auto row = std::ranges::find(rows, name, &FormRow::name);
        const bool shown = row != rows.end() && row->shown;
        if (shown) {
            controls.editor->showRow(*row);
        }
        if (shown && row->isRole()) {
            controls.remark->setText(textOf(row->remark));
        }
        controls.editor->widget()->setVisible(shown);
        controls.label->setVisible(shown && !controls.editor->isTick() && row->place != FormRow::Place::Beside);
        controls.remark->setVisible(shown && !row->isOwnSay() &&
                                    (withEffects_ || row->place == FormRow::Place::Essential || !row->remark.empty()));
    }
    return controls_.size() > known;
}

void InputRows::showEffects(const std::vector<FormRow>& rows, const std::map<Alternative, double>& effects) {
    for (const auto& row : rows) {
        const auto& controls = controls_.at(row.name);
        std::map<std::string, QString> remarks;
        for (auto found = effects.lower_bound({row.name, ""}); found != effects.end() && found->first.first == row.name;
             ++found) {
            remarks[found->first.second] = effectText(found->second);
        }
        controls.editor->annotateOptions(remarks);
        if (row.place != FormRow::Place::Essential && !row.type.is(Type::Base::Choice) && !row.isRole()) {
            controls.remark->setText(remarks.empty() ? QString() : remarks.begin()->second);
            controls.remark->setMinimumWidth(controls.remark->fontMetrics().horizontalAdvance("+00%"));
        }
    }
}

QWidget* InputRows::widgetOf(const std::string& name) const {
    return controls_.contains(name) ? controls_.at(name).editor->widget() : nullptr;
}

} // namespace brevet
