#include "forms/procedure/input_rows.h"

#include "forms/common/look.h"
#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "rules/play/subjects.h"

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
    return percent == 0 ? QString() : QString(percent > 0 ? "+%1%" : "−%1%").arg(std::abs(percent));
}

bool holdsIfKnown(const Draft& draft, const Formula& condition, const std::vector<Value>& inputs) {
    try {
        return draft.holds(condition, inputs);
    } catch (const Refusal&) {
        // It rests on a role that is not filled yet.
        return false;
    }
}

} // namespace

InputRows::InputRows(const Procedure& procedure, bool inCalculator, Places places, QWidget* owner)
    : QObject(owner), procedure_(procedure), inCalculator_(inCalculator), places_(places), owner_(owner) {
    for (auto*& grid : common_) {
        places_.common->addLayout(grid = rowGrid(), 1);
    }
    for (std::size_t slot = 0; slot < procedure.inputs.size(); ++slot) {
        if (procedure.inputs[slot].asked) {
            addInput(slot);
        }
    }
    if (common_.back()->count() == 0) {
        places_.common->setStretch(1, 0);
    }
}

QGridLayout* InputRows::gridFor(const Input& input) {
    for (const auto& [slot, box] : boxes_) {
        const auto& role = procedure_.inputs[slot].id;
        if (input.id.starts_with(role + ".") || input.id.starts_with(role + "_") || input.id.ends_with("_" + role)) {
            return static_cast<QGridLayout*>(box->layout());
        }
    }
    // Ticks on the right, values on the left.
    return common_.at(input.type.is(Type::Base::Flag) ? 1 : 0);
}

void InputRows::addInput(std::size_t slot) {
    const auto& input = procedure_.inputs[slot];
    const auto label = bookText(input.label);
    const bool mainRole = input.type.is(Type::Base::Subject) && input.required;
    const bool hasFields = !input.shows.empty() || !input.showsMore.empty();
    if (mainRole && hasFields) {
        auto* box = boxes_[slot] = new QGroupBox(withoutMnemonics(label), owner_);
        box->setLayout(rowGrid());
        box->layout()->setContentsMargins(6, 6, 6, 6);
        places_.roles->addWidget(box, 1);
    }
    // The calculator has no roster: a role is described, and a list is counted.
    const bool counted = inCalculator_ && input.isRole() && input.type.isList && hasFields;
    if (!inCalculator_ || !input.isRole() || counted) {
        const bool essential = input.required || (std::ranges::count(procedure_.quick, slot) > 0 && input.isRole());
        auto& row = addRow({input.id, input.type, slot, nullptr, 0, essential, input.more && !essential}, label,
                           essential ? nullptr : gridFor(input));
        row.editor->widget()->setToolTip(plainToolTip(
            input.isRole() && input.hint.empty() ? tr("Label numbers or parts of names") : bookText(input.hint)));
    }
    if (mainRole && hasFields) {
        addFields(slot, 0, static_cast<QGridLayout*>(boxes_[slot]->layout()));
    }
    if (!mainRole && input.isRole() && hasFields && (counted || !inCalculator_)) {
        auto* outer = gridFor(input);
        outer->addLayout(lists_[slot].first = rowGrid(), outer->rowCount(), 0, 1, 3);
    }
}

void InputRows::addFields(std::size_t slot, std::size_t member, QGridLayout* grid) {
    const auto& role = procedure_.inputs[slot];
    const auto number = std::to_string(member + 1);
    // In the calculator a unit is described from the start, so its standing qualities come first.
    for (const auto* fields :
         inCalculator_ ? std::array{&role.showsMore, &role.shows} : std::array{&role.shows, &role.showsMore}) {
        for (const auto* field : *fields) {
            const auto name = role.id + (role.type.isList ? "." + number + "." : ".") + field->id;
            const auto label = (role.type.isList ? qt(number) + ". " : QString()) + bookText(field->label);
            auto& row =
                addRow({name, field->type, slot, field, member, false, fields == &role.showsMore && !inCalculator_},
                       label, grid);
            row.editor->widget()->setAccessibleName(bookText(role.label) + ": " + label);
        }
    }
}

InputRows::Row& InputRows::addRow(Row row, const QString& label, QGridLayout* grid) {
    auto& added = rows_.emplace_back(std::move(row));
    added.editor = new ValueEditor(added.type, added.name, label, owner_);
    added.label = plainLabel(label, owner_);
    added.remark = plainLabel({}, owner_);
    added.remark->setObjectName(qt(added.name + ":remark"));
    auto* control = added.editor->widget();
    connect(added.editor, &ValueEditor::edited, this, [this, &added] { take(added); });
    if (grid == nullptr) {
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        for (auto* widget : std::array<QWidget*, 3>{added.label, control, added.remark}) {
            column->addWidget(widget);
        }
        added.remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        emphasise(control, 1.15, false);
        emphasise(added.remark);
        places_.essentials->addLayout(column, added.type.base == Type::Base::Subject ? 2 : 1);
        return added;
    }
    const int line = grid->rowCount();
    quieten(added.remark);
    added.label->setWordWrap(label.size() > 18);
    if (!added.editor->isTick()) {
        grid->addWidget(added.label, line, 0);
    }
    grid->addWidget(control, line, added.editor->isTick() ? 0 : 1, 1, added.editor->isTick() ? 2 : 1);
    if (added.type.base == Type::Base::Subject) {
        added.remark->setWordWrap(true);
        grid->addWidget(added.remark, line + 1, 0, 1, 3);
    } else {
        grid->addWidget(added.remark, line, 2);
    }
    return added;
}

void InputRows::take(Row& row) {
    const auto text = row.editor->text();
    typed_[row.name] = text;
    if (text.empty()) {
        typed_.erase(row.name);
    }
    // What was said of one unit does not hold for the next.
    if (row.field == nullptr && row.type.base == Type::Base::Subject && !inCalculator_) {
        std::erase_if(typed_, [&](const auto& entry) { return entry.first.starts_with(row.name + "."); });
    }
    Q_EMIT edited();
}

Inputs InputRows::inputs() const {
    auto result = typed_;
    for (const auto& row : rows_) {
        if (!row.applies) {
            result.erase(row.name);
        }
    }
    for (const auto& [slot, list] : lists_) {
        const auto& role = procedure_.inputs[slot];
        if (!inCalculator_ || !result.contains(role.id)) {
            continue;
        }
        constexpr int mostMembers = 12;
        const int count = std::clamp(qt(result.extract(role.id).mapped()).toInt(), 0, mostMembers);
        for (int member = 1; member <= count; ++member) {
            result.try_emplace(role.id + "." + std::to_string(member) + ".hidden", "no");
        }
        std::erase_if(result, [&](const auto& entry) {
            return entry.first.starts_with(role.id + ".") && qt(entry.first).section('.', 1, 1).toInt() > count;
        });
    }
    return result;
}

void InputRows::setInputs(Inputs inputs) {
    typed_ = std::move(inputs);
    for (auto& row : rows_) {
        row.applies = true;
    }
}

bool InputRows::hasMore() const {
    return std::ranges::any_of(rows_, &Row::more);
}

void InputRows::showBinding(const Draft& draft, const Binding& binding, bool more) {
    for (auto& [slot, list] : lists_) {
        while (list.second < binding.inputs[slot].items().size()) {
            addFields(slot, list.second++, list.first);
        }
    }
    for (auto& row : rows_) {
        showRow(row, draft, binding, more);
    }
}

void InputRows::showRow(Row& row, const Draft& draft, const Binding& binding, bool more) {
    const auto& input = procedure_.inputs[row.slot];
    auto value = binding.inputs[row.slot];
    bool known = !input.required || binding.typed.contains(input.id);
    bool waitsForSubject = false;
    if (row.field != nullptr) {
        const auto subjects = value.items();
        known = row.member < subjects.size();
        waitsForSubject = !known && boxes_.contains(row.slot);
        row.applies = known ? row.field->appliesTo(subjects[row.member].subject(), draft) : waitsForSubject;
        value = known ? row.field->of(subjects[row.member].subject(), draft) : Value();
    } else {
        row.applies = holdsIfKnown(draft, input.onlyIf, binding.inputs);
    }
    const bool entered = typed_.contains(row.name);
    const bool isRole = row.type.base == Type::Base::Subject && !inCalculator_;
    const auto shown = value.items().empty() || !known || (row.type.base == Type::Base::Subject && inCalculator_)
                           ? QString()
                           : textOf(describe(value, row.type, draft));
    row.current = typedText(draft, value, row.type);
    if (entered) {
        row.editor->setText(row.type.choice != nullptr && !row.type.isList && binding.typed.contains(row.name)
                                ? row.current
                                : typed_.at(row.name));
    } else {
        row.editor->showDefault(row.current, shown);
    }
    if (isRole) {
        row.remark->setText(entered || row.essential ? shown : QString());
    }
    // What is not the usual case stays in view, wherever it belongs.
    const bool unusual = entered || (row.field == nullptr && !value.isNumber() && value != input.fallback);
    const bool visible = row.applies && (more || !row.more || unusual);
    row.editor->widget()->setVisible(visible);
    row.editor->widget()->setEnabled(!waitsForSubject);
    row.label->setVisible(visible && !row.editor->isTick());
    row.remark->setVisible(visible && (row.essential || (isRole ? !row.remark->text().isEmpty() : inCalculator_)));
}

void InputRows::offer(const Draft& draft, SubjectRef subject) {
    for (const bool focused : {true, false}) {
        for (auto& row : rows_) {
            const bool fits = row.field == nullptr && row.type.base == Type::Base::Subject &&
                              includes(row.type.kinds, draft.kindOf(subject));
            const bool open = focused ? row.type.isList && owner_->focusWidget() == row.editor->widget()
                                      : row.essential && !typed_.contains(row.name);
            if (!fits || !open) {
                continue;
            }
            const auto& number = draft.stored(subject, slot::number);
            const auto name = number.isNumber() ? number.number().toString() : draft.idOf(subject);
            row.editor->setText(focused && typed_.contains(row.name) ? typed_.at(row.name) + "," + name : name);
            return take(row);
        }
    }
}

QWidget* InputRows::firstToFill() const {
    for (const auto& row : rows_) {
        if (row.essential && !typed_.contains(row.name) &&
            (row.type.base != Type::Base::Subject || row.current.empty())) {
            return row.editor->widget();
        }
    }
    return nullptr;
}

QWidget* InputRows::widgetOf(const std::string& name) const {
    const auto row = std::ranges::find(rows_, name, &Row::name);
    return row == rows_.end() ? nullptr : row->editor->widget();
}

QList<QWidget*> InputRows::tabOrder(bool essential) const {
    QList<QWidget*> widgets;
    for (const auto& row : rows_) {
        if (row.essential == essential) {
            widgets << row.editor->widget();
        }
    }
    // Box by box, then what is common to them.
    const auto place = [&](QWidget* widget) {
        return std::ranges::distance(boxes_.begin(), std::ranges::find_if(boxes_, [&](const auto& box) {
                                         return box.second == widget->parentWidget();
                                     }));
    };
    std::ranges::stable_sort(widgets, {}, place);
    return widgets;
}

std::vector<Alternative> InputRows::alternatives() const {
    std::vector<Alternative> found;
    for (const auto& row : rows_) {
        if (row.editor->widget()->isHidden()) {
            continue;
        }
        const auto count = Number::parse(row.current);
        if (row.editor->isTick()) {
            found.emplace_back(row.name, row.current == "yes" ? "no" : "yes");
        }
        if (row.type.measure == Type::Measure::Whole && count) {
            found.emplace_back(row.name, (*count + 1).toString());
        }
        if (!row.type.is(Type::Base::Choice)) {
            continue;
        }
        for (const auto& option : row.type.choice->options) {
            if (option.id != row.current) {
                found.emplace_back(row.name, option.id);
            }
        }
    }
    return found;
}

void InputRows::showEffects(const std::map<Alternative, double>& effects) {
    for (auto& row : rows_) {
        std::map<std::string, QString> remarks;
        for (auto found = effects.lower_bound({row.name, ""}); found != effects.end() && found->first.first == row.name;
             ++found) {
            remarks[found->first.second] = effectText(found->second);
        }
        row.editor->annotateOptions(remarks);
        if (row.essential || row.type.is(Type::Base::Choice) || row.type.base == Type::Base::Subject) {
            continue;
        }
        row.remark->setText(remarks.empty() ? QString() : remarks.begin()->second);
        row.remark->setMinimumWidth(row.remark->fontMetrics().horizontalAdvance("+00%"));
    }
}

} // namespace brevet
