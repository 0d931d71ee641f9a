#pragma once

#include "app/table/form_model.h"

#include <QObject>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QWidget;

namespace brevet {

class ValueEditor;

/// Draws the rows of a form. A row keeps its controls, and so its cursor, from one drawing to the next.
class InputRows : public QObject {
    Q_OBJECT

public:
    /// Where the required inputs go, the box of each main role, the rest, and the umpire's own say.
    struct Places {
        QBoxLayout* essentials;
        QBoxLayout* roles;
        QBoxLayout* common;
        QBoxLayout* own;
    };

    /// `withEffects` keeps room beside each row for what it would do to the odds.
    InputRows(Places places, bool withEffects, QWidget* owner);

    /// Returns whether any row is new.
    bool showRows(const std::vector<FormRow>& rows);
    void showEffects(const std::vector<FormRow>& rows, const std::map<Alternative, double>& effects);
    /// Null if there is no such row.
    [[nodiscard]] QWidget* widgetOf(const std::string& name) const;

Q_SIGNALS:
    void edited(const brevet::FormRow& row, const std::string& text);

private:
    struct Controls {
        ValueEditor* editor = nullptr;
        QLabel* label = nullptr;
        /// Who a role is, or what a modifier would do.
        QLabel* remark = nullptr;
    };

    void addControls(const FormRow& row);
    QGridLayout* gridOf(const FormRow& row);
    void addToGrid(const FormRow& row, const Controls& added);

    Places places_;
    bool withEffects_;
    QWidget* owner_;
    std::map<std::string, Controls> controls_;
    /// By the slot of each main role.
    std::map<std::size_t, QGridLayout*> boxes_;
    std::map<std::string, QGridLayout*> groups_;
    QGridLayout* values_;
    QGridLayout* ticks_;
    QGridLayout* own_;
    QBoxLayout* ownLine_ = nullptr;
};

} // namespace brevet
