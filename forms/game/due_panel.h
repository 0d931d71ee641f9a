#pragma once

#include "app/table/clerk.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace Ui {
class DuePanel;
}

namespace brevet {

/// What is owed now, each with a field for its real dice, and the reminders of this phase.
class DuePanel : public QWidget {
    Q_OBJECT

public:
    explicit DuePanel(QWidget* parent);
    ~DuePanel() override;

    void showGame(const Game& game);
    void focusFirst();
    [[nodiscard]] QSize sizeHint() const override;
    /// The items that have dice typed beside them.
    [[nodiscard]] std::vector<TypedThrow> typedThrows() const;

Q_SIGNALS:
    /// Roll or skip one item.
    void wanted(const brevet::TypedThrow& typed);
    void formWanted(const brevet::Action& action);
    void rollAllWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QLabel* label;
        QLineEdit* dice;
        QToolButton* roll;
        QToolButton* open;
        QToolButton* skip;
        DueItem item;
        act::Do action;
        std::vector<Die> needed;
    };

    void addRow();
    void showItem(const Game& game, const DueItem& item, Row& row, const QString& typed);

    std::unique_ptr<Ui::DuePanel> ui_;
    std::vector<Row> rows_;
};

} // namespace brevet
