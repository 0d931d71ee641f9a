#pragma once

#include "app/table/form_model.h"

#include <QWidget>

class QBoxLayout;

namespace brevet {

class FlowLayout;
class InputCell;
class PartyView;

/// Draws the rows of a form: the parties side by side, then what is common to both, then the umpire's own say. A row
/// keeps its controls, and so its cursor, from one drawing to the next.
class InputRows : public QWidget {
    Q_OBJECT

public:
    explicit InputRows(QWidget* parent = nullptr);

    /// Keeps room beside each row for what it would do to the odds. Call before the first drawing.
    void keepRoomForEffects() { withEffects_ = true; }
    /// These follow the common rows. Call before the first drawing.
    void endWith(const QList<QWidget*>& switches);
    /// Returns whether any row is new.
    bool showRows(const FormModel& form);
    void showEffects(const std::vector<FormRow>& rows, const std::map<Alternative, double>& effects);
    /// Null if there is no such row.
    [[nodiscard]] QWidget* widgetOf(const std::string& name) const;
    /// Those of the parties, in order. One that has no side is not valid.
    [[nodiscard]] QList<QColor> sides() const;

Q_SIGNALS:
    void edited(const std::string& row, const std::string& text);

private:
    bool showParties(const FormModel& form);
    /// Null for a row that belongs to neither.
    [[nodiscard]] PartyView* partyOf(const FormRow& row, const FormModel& form) const;

    bool withEffects_ = false;
    std::map<std::string, InputCell*> cells_;
    /// The parties' own boxes are among them.
    std::map<std::string, QWidget*> controls_;
    std::vector<PartyView*> parties_;
    QList<QWidget*> switches_;
    QBoxLayout* columns_;
    FlowLayout* common_;
    FlowLayout* own_;
};

} // namespace brevet
