#pragma once

#include "app/game/outlook.h"
#include "rules/play/binding.h"

#include <QObject>

#include <deque>

class QBoxLayout;
class QGridLayout;
class QGroupBox;
class QLabel;
class QWidget;

namespace brevet {

class ValueEditor;

/// The controls for a procedure's inputs and for the fields of its roles. It holds only what the umpire has entered;
/// every other control shows what the game already knows.
class InputRows : public QObject {
    Q_OBJECT

public:
    /// Where the required inputs go, the box of each main role, and the rest.
    struct Places {
        QBoxLayout* essentials;
        QBoxLayout* roles;
        QBoxLayout* common;
    };

    InputRows(const Procedure& procedure, bool inCalculator, Places places, QWidget* owner);

    /// What was entered, less whatever has since ceased to apply.
    [[nodiscard]] Inputs inputs() const;
    void setInputs(Inputs inputs);
    /// Shows defaults and the units' own state, and hides what does not apply.
    void showBinding(const Draft& draft, const Binding& binding, bool more);
    [[nodiscard]] bool hasMore() const;
    /// Puts the subject into the role that has the focus, or else into the first empty one.
    void offer(const Draft& draft, SubjectRef subject);

    /// The first required control that is still empty, if any.
    [[nodiscard]] QWidget* firstToFill() const;
    [[nodiscard]] QWidget* widgetOf(const std::string& name) const;
    [[nodiscard]] QList<QWidget*> tabOrder(bool essential) const;

    /// Each tick toggled, each option picked, each count raised by one.
    [[nodiscard]] std::vector<Alternative> alternatives() const;
    void showEffects(const std::map<Alternative, double>& effects);

Q_SIGNALS:
    void edited();

private:
    struct Row {
        std::string name;
        Type type;
        /// The input's slot or, for a field, its role's.
        std::size_t slot = 0;
        const Field* field = nullptr;
        /// Which of a list's subjects the field is of.
        std::size_t member = 0;
        bool essential = false;
        bool more = false;
        bool applies = true;
        /// What it holds now, as typed.
        std::string current;
        ValueEditor* editor = nullptr;
        QLabel* label = nullptr;
        /// Who a role is, or what a modifier would do.
        QLabel* remark = nullptr;
    };

    void addInput(std::size_t slot);
    void addFields(std::size_t slot, std::size_t member, QGridLayout* grid);
    Row& addRow(Row row, const QString& label, QGridLayout* grid);
    QGridLayout* gridFor(const Input& input);
    void take(Row& row);
    void showRow(Row& row, const Draft& draft, const Binding& binding, bool more);

    const Procedure& procedure_;
    bool inCalculator_;
    Places places_;
    QWidget* owner_;
    std::deque<Row> rows_;
    Inputs typed_;
    /// By the slot of each main role.
    std::map<std::size_t, QGroupBox*> boxes_;
    /// For each list role: where its members' fields go, and how many members have rows.
    std::map<std::size_t, std::pair<QGridLayout*, std::size_t>> lists_;
    std::array<QGridLayout*, 2> common_{};
};

} // namespace brevet
