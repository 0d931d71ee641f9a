#pragma once

#include "app/table/form_rows.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QWidget;

namespace brevet {

/// The control for a value of one type: a tick, a list of options or a line of text. It speaks in typed texts.
class ValueEditor : public QObject {
    Q_OBJECT

public:
    /// `name` becomes the control's object name. A tick shows the label itself.
    ValueEditor(const Type& type, const std::string& name, const QString& label, QWidget* parent);
    ValueEditor(const FormRow& row, QWidget* parent);

    [[nodiscard]] QWidget* widget() const { return widget_; }
    [[nodiscard]] bool isTick() const { return tick_ != nullptr; }
    [[nodiscard]] std::string text() const;
    void setText(const std::string& text);
    /// Shows what holds while nothing is entered. A line shows it greyed, and stays empty.
    void showDefault(const std::string& text, const QString& shown);

Q_SIGNALS:
    /// The user changed it.
    void edited();

private:
    QCheckBox* tick_ = nullptr;
    QComboBox* options_ = nullptr;
    QLineEdit* line_ = nullptr;
    QWidget* widget_ = nullptr;
};

} // namespace brevet
