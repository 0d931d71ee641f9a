#pragma once

#include "rules/book/procedure.h"
#include "rules/play/action.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace brevet {

/// The umpire's own say in one roll: a one-off modifier, and results from the rulebook in place of ours.
class Adjustments : public QWidget {
    Q_OBJECT

public:
    Adjustments(const Procedure& procedure, QWidget* parent);

    /// Refuses a modifier that is no number.
    void applyTo(act::Do& action) const;
    void showAction(const act::Do& action);

Q_SIGNALS:
    void edited();

private:
    QLineEdit* addLine(const QString& objectName, const QString& accessibleName, const QString& placeholder);

    QLineEdit* amount_;
    QLineEdit* reason_;
    QComboBox* roll_;
    QComboBox* outcome_;
    std::map<std::string, QLineEdit*> values_;
    /// Quick entry can give several; the form edits the first.
    std::vector<ExtraModifier> furtherModifiers_;
};

} // namespace brevet
