#pragma once

#include "app/table/clerk.h"
#include "app/table/throws.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace Ui {
class DuePanel;
}

namespace brevet {

class DiceBox;
class OwnDiceRow;

/// What is owed now, each with a box for its first throw, and the reminders of this phase.
class DuePanel : public QWidget {
    Q_OBJECT

public:
    explicit DuePanel(QWidget* parent);
    ~DuePanel() override;

    void showGame(const Game& game);
    void focusFirst();
    [[nodiscard]] OwnDiceRow* ownDice() const;
    [[nodiscard]] QSize sizeHint() const override;
    /// The items that have dice typed beside them.
    [[nodiscard]] std::vector<TypedThrow> typedThrows() const;

Q_SIGNALS:
    /// Roll or skip one item.
    void wanted(const brevet::TypedThrow& typed);
    void formWanted(const brevet::TypedThrow& typed);
    void rollAllWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QLabel* label;
        DiceBox* dice;
        QToolButton* roll;
        QToolButton* open;
        QToolButton* skip;
        DueItem item;
        act::Do action;
        /// Its first throw, unless it has none or must be answered first.
        std::optional<ThrowBox> box;
    };

    void addRow();
    void showItem(const DueItem& item, Row& row, const QString& typed);
    /// With an empty box, that throw is rolled.
    static TypedThrow throwOf(const Row& row);

    std::unique_ptr<Ui::DuePanel> ui_;
    std::vector<Row> rows_;
    const Game* game_ = nullptr;
};

} // namespace brevet
