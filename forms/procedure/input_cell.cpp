#include "forms/procedure/input_cell.h"

#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/wrapping_label.h"
#include "forms/procedure/chip.h"
#include "forms/procedure/fitted_boxes.h"
#include "rules/core/quantities.h"

#include <algorithm>

namespace brevet {
namespace {

bool isShortChoice(const QStringList& options) {
    constexpr int mostChips = 4;
    constexpr int mostLetters = 24;
    return options.size() <= mostChips && options.join("").size() <= mostLetters;
}

} // namespace

InputCell::InputCell(const FormRow& row, bool withEffects, QWidget* parent) : QWidget(parent) {
    auto* flow = new FlowLayout(this);
    flow->setGaps(gap::tight, 0);
    const auto addLabel = [&](const QString& words) {
        auto* label = new WrappingLabel(this);
        label->setText(words);
        emphasise(label, textSize::small, false);
        quieten(label);
        flow->addWidget(label);
        return label;
    };
    const auto label = textOf(row.label);
    control_ = makeControl(row, withEffects);
    control_->setObjectName(qt(row.name));
    control_->setAccessibleName(row.owner.empty() ? label : textOf(row.owner) + ": " + label);
    control_->setToolTip(plainToolTip(textOf(row.hint)));
    const bool isEssential = row.place == FormRow::Place::Essential;
    if (tick_ == nullptr && row.place != FormRow::Place::Beside) {
        auto* caption = addLabel(label);
        if (isEssential) {
            emphasise(caption);
            caption->setForegroundRole(QPalette::WindowText);
        }
    }
    if (chips_ == nullptr && tick_ == nullptr) {
        emphasise(control_, isEssential ? 1 : textSize::small, isEssential);
    }
    if (row.type.measure == Type::Measure::Distance) {
        // A box that grew with each digit could push the keys beneath it down a line.
        control_->setMinimumWidth(control_->fontMetrics().horizontalAdvance("00.0") + gap::wide);
    }
    flow->addWidget(control_);
    const bool showsEffect = withEffects && !isEssential && !row.isOwnSay() && row.choices.empty();
    if (row.isRole() || showsEffect) {
        remark_ = addLabel({});
        remark_->setObjectName(qt(row.name + ":remark"));
        remark_->setMinimumWidth(showsEffect ? remark_->fontMetrics().horizontalAdvance("+00%") + 2 : 0);
    }
}

QWidget* InputCell::makeControl(const FormRow& row, bool withEffects) {
    if (row.type.is(Type::Base::Flag)) {
        tick_ = new Chip(textOf(row.label), this);
        connect(tick_, &Chip::clicked, this, [this](bool isTicked) { Q_EMIT edited(isTicked ? "yes" : "no"); });
        return tick_;
    }
    if (!row.type.is(Type::Base::Choice)) {
        box_ = new FittedBox(this);
        connect(box_, &QLineEdit::textEdited, this,
                [this](const QString& text) { Q_EMIT edited(text.trimmed().toStdString()); });
        return box_;
    }
    QStringList options;
    for (const auto& choice : row.choices) {
        options << textOf(choice.label);
    }
    const auto pick = [this, choices = row.choices](int index) {
        Q_EMIT edited(choices.at(static_cast<std::size_t>(index)).id);
    };
    // Effects come late, and would move chips from under the mouse.
    if (isShortChoice(options) && !withEffects) {
        chips_ = new ChoiceChips(options, this);
        connect(chips_, &ChoiceChips::picked, this, [this, pick] { pick(chips_->current()); });
        return chips_;
    }
    dropDown_ = new FittedDropDown(this);
    dropDown_->addItems(options);
    connect(dropDown_, &QComboBox::activated, this, pick);
    return dropDown_;
}

void showInBox(FittedBox& box, const FormRow& row) {
    if (!row.entered) {
        box.clear();
    } else if (box.text().trimmed() != qt(*row.entered)) {
        box.setText(qt(row.filledIn.value_or(*row.entered)));
    }
}

void InputCell::showRow(const FormRow& row, const QColor& side) {
    const auto text = row.entered.value_or(row.value);
    const auto found = std::ranges::find(row.choices, text, &FormRow::Choice::id);
    const int option = found == row.choices.end() ? -1 : static_cast<int>(found - row.choices.begin());
    if (tick_ != nullptr) {
        tick_->setChecked(parseYesOrNo(text).value_or(false));
        tick_->setSide(side);
    } else if (chips_ != nullptr) {
        chips_->setCurrent(option);
        for (auto* chip : chips_->chips()) {
            chip->setSide(side);
        }
    } else if (dropDown_ != nullptr) {
        dropDown_->setCurrentIndex(option);
    } else {
        showInBox(*box_, row);
        // Names can be many, so they stand beside the box, where they can wrap.
        const bool hasNames = row.isRole() && !row.value.empty() && row.value != "none";
        box_->showDefault(hasNames ? qt(row.filledIn.value_or("")) : textOf(row.words));
        if (row.isRole()) {
            remark_->setText(textOf(row.remark.empty() ? row.words : row.remark));
            remark_->setVisible(hasNames && remark_->text() != (row.entered ? box_->text() : box_->placeholderText()));
        }
    }
}

void InputCell::showEffects(const FormRow& row, const std::map<std::string, QString>& effects) {
    if (dropDown_ != nullptr) {
        for (int index = 0; const auto& choice : row.choices) {
            const auto effect = effects.contains(choice.id) ? effects.at(choice.id) : QString();
            dropDown_->setItemText(index++, QString(textOf(choice.label) + "  " + effect).trimmed());
        }
    } else if (remark_ != nullptr && !row.isRole()) {
        remark_->setText(effects.empty() ? QString() : effects.begin()->second);
    }
}

} // namespace brevet
