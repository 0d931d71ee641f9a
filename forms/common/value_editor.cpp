#include "forms/common/value_editor.h"

#include "forms/common/narrow_combo_box.h"
#include "forms/common/widgets.h"
#include "rules/core/quantities.h"

#include <QCheckBox>
#include <QLineEdit>

namespace brevet {

ValueEditor::ValueEditor(const Type& type, const std::string& name, const QString& label, QWidget* parent)
    : ValueEditor(FormRow(name, literal(label), type), parent) {}

ValueEditor::ValueEditor(const FormRow& row, QWidget* parent) : QObject(parent) {
    const auto label = textOf(row.label);
    if (row.type.is(Type::Base::Flag)) {
        widget_ = tick_ = new QCheckBox(withoutMnemonics(label), parent);
        connect(tick_, &QCheckBox::clicked, this, &ValueEditor::edited);
    } else if (row.type.is(Type::Base::Choice)) {
        widget_ = options_ = new NarrowComboBox(7, parent);
        options_->setMaxVisibleItems(20);
        for (const auto& option : row.choices) {
            options_->addItem(textOf(option.label), qt(option.id));
        }
        connect(options_, &QComboBox::activated, this, &ValueEditor::edited);
    } else {
        widget_ = line_ = new QLineEdit(parent);
        line_->setMinimumWidth(line_->fontMetrics().horizontalAdvance("00000"));
        line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(line_, &QLineEdit::textEdited, this, &ValueEditor::edited);
    }
    widget_->setObjectName(qt(row.name));
    widget_->setAccessibleName(row.owner.empty() ? label : textOf(row.owner) + ": " + label);
    widget_->setToolTip(plainToolTip(textOf(row.hint)));
}

std::string ValueEditor::text() const {
    if (tick_ != nullptr) {
        return tick_->isChecked() ? "yes" : "no";
    }
    return (options_ != nullptr ? options_->currentData().toString() : line_->text().trimmed()).toStdString();
}

void ValueEditor::setText(const std::string& text) {
    if (tick_ != nullptr) {
        tick_->setChecked(parseYesOrNo(text).value_or(false));
    } else if (options_ != nullptr) {
        options_->setCurrentIndex(options_->findData(qt(text)));
    } else if (this->text() != text) {
        line_->setText(qt(text));
    }
}

void ValueEditor::showDefault(const std::string& text, const QString& shown) {
    setText(line_ != nullptr ? "" : text);
    if (line_ != nullptr) {
        line_->setPlaceholderText(shown);
    }
}

} // namespace brevet
