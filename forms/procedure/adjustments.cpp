#include "forms/procedure/adjustments.h"

#include "forms/common/widgets.h"
#include "rules/book/reading.h"
#include "rules/play/runner.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace brevet {

Adjustments::Adjustments(const Procedure& procedure, QWidget* parent)
    : QWidget(parent), amount_(addLine("modifier", tr("One-off modifier"), "+1")),
      reason_(addLine("modifierLabel", tr("What the modifier is for"), tr("What it is for"))),
      roll_(new QComboBox(this)), outcome_(new QComboBox(this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    auto* modifier = new QHBoxLayout;
    modifier->addWidget(amount_, 1);
    modifier->addWidget(reason_, 3);
    modifier->addWidget(roll_, 2);
    form->addRow(tr("One-off modifier"), modifier);
    form->addRow(tr("Result"), outcome_);
    roll_->setAccessibleName(tr("What the modifier is added to"));
    outcome_->setAccessibleName(tr("Result"));
    outcome_->setObjectName("result:outcome");
    outcome_->addItem(tr("As the dice fall"));
    for (const auto& result : procedure.results) {
        outcome_->addItem(bookText(result.label), qt(result.id));
    }
    for (const auto slot : modifiableSlots(procedure)) {
        roll_->addItem(bookText(procedure.labelOf(slot)), qt(procedure.locals[slot].id));
    }
    form->setRowVisible(0, roll_->count() > 0);
    form->setRowVisible(1, !procedure.results.empty());
    for (auto* box : {roll_, outcome_}) {
        connect(box, &QComboBox::activated, this, &Adjustments::edited);
    }
    // The last values are those that a rulebook's chart gives.
    for (auto slot = procedure.published.rbegin(); slot != procedure.published.rend(); ++slot) {
        const auto& local = procedure.locals[*slot];
        if (!local.type.is(Type::Base::Number)) {
            continue;
        }
        const auto label = bookText(procedure.labelOf(*slot));
        form->addRow(plainLabel(label),
                     values_[local.id] = addLine(qt("result:" + local.id), label, tr("As worked out")));
    }
}

QLineEdit* Adjustments::addLine(const QString& objectName, const QString& accessibleName, const QString& placeholder) {
    auto* line = new QLineEdit(this);
    line->setObjectName(objectName);
    line->setAccessibleName(accessibleName);
    line->setPlaceholderText(placeholder);
    connect(line, &QLineEdit::textEdited, this, &Adjustments::edited);
    return line;
}

void Adjustments::applyTo(act::Do& action) const {
    action.modifiers = furtherModifiers_;
    if (!amount_->text().trimmed().isEmpty()) {
        const auto amount =
            readValue(amount_->text().toStdString(), Type::number(), amount_->accessibleName().toStdString(), {});
        action.modifiers.insert(action.modifiers.begin(), {roll_->currentData().toString().toStdString(),
                                                           amount.number(), reason_->text().toStdString()});
    }
    action.results["outcome"] = outcome_->currentData().toString().toStdString();
    for (const auto& [name, line] : values_) {
        action.results[name] = line->text().trimmed().toStdString();
    }
    std::erase_if(action.results, [](const auto& result) { return result.second.empty(); });
}

void Adjustments::showAction(const act::Do& action) {
    const bool any = !action.modifiers.empty();
    amount_->setText(any ? textOf(signedNumber(action.modifiers.front().value)) : QString());
    reason_->setText(any ? qt(action.modifiers.front().label) : QString());
    roll_->setCurrentIndex(any ? std::max(0, roll_->findData(qt(action.modifiers.front().to))) : 0);
    furtherModifiers_.assign(action.modifiers.begin() + (any ? 1 : 0), action.modifiers.end());
    const auto given = [&](const std::string& name) {
        return action.results.contains(name) ? qt(action.results.at(name)) : QString();
    };
    outcome_->setCurrentIndex(std::max(0, outcome_->findData(given("outcome"))));
    for (const auto& [name, line] : values_) {
        line->setText(given(name));
    }
}

} // namespace brevet
