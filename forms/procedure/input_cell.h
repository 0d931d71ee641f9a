#pragma once

#include "app/table/form_rows.h"

#include <QWidget>

class QLabel;

namespace brevet {

class Chip;
class ChoiceChips;
class FittedBox;
class FittedDropDown;

/// One row of a form: its label, its control and a remark, which wrap like words. It speaks in typed texts.
class InputCell : public QWidget {
    Q_OBJECT

public:
    /// `withEffects` keeps room for what the row would do to the odds.
    InputCell(const FormRow& row, bool withEffects, QWidget* parent);

    /// Its object name is the row's.
    [[nodiscard]] QWidget* control() const { return control_; }
    void showRow(const FormRow& row, const QColor& side);
    /// By the text that would be entered.
    void showEffects(const FormRow& row, const std::map<std::string, QString>& effects);

Q_SIGNALS:
    void edited(const std::string& text);

private:
    QWidget* makeControl(const FormRow& row, bool withEffects);

    Chip* tick_ = nullptr;
    ChoiceChips* chips_ = nullptr;
    FittedDropDown* dropDown_ = nullptr;
    FittedBox* box_ = nullptr;
    QWidget* control_ = nullptr;
    QLabel* remark_ = nullptr;
};

/// Puts what was entered in a row into its box, unless the umpire has just typed that himself.
void showInBox(FittedBox& box, const FormRow& row);

} // namespace brevet
