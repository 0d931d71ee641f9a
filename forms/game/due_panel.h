#pragma once

#include "app/table/clerk.h"
#include "app/table/throws.h"
#include "forms/look/card.h"

class QLabel;
class QPushButton;

namespace Ui {
class DuePanel;
}

namespace brevet {

class DiceBox;

/// What is owed now, each with a box for its first throw. It takes no room while it has nothing to add.
class DuePanel : public Card {
    Q_OBJECT

public:
    explicit DuePanel(QWidget* parent);
    ~DuePanel() override;

    void showGame(const Game& game);
    void focusFirst();
    /// A lone item is not listed while its form is open.
    void setOneIsOnCard(bool isOnCard);
    [[nodiscard]] bool isOneOnCard() const { return oneIsOnCard_; }
    /// Whether it lists anything that the card does not show.
    [[nodiscard]] bool hasNews() const;
    /// Known also while it is out of view.
    [[nodiscard]] int leastHeight() const;
    void stepAside(bool isAside);
    /// Above a card that is being worked it keeps to its least height, so that the card does not climb as it grows.
    void standAboveWork(bool isAbove);
    /// The items that have dice typed beside them.
    [[nodiscard]] std::vector<TypedThrow> typedThrows() const;

Q_SIGNALS:
    /// Roll or skip one item.
    void wanted(const brevet::TypedThrow& typed);
    void formWanted(const brevet::TypedThrow& typed);
    void rollAllWanted();

private:
    struct Row {
        QWidget* line;
        QLabel* label;
        DiceBox* dice;
        QPushButton* roll;
        QPushButton* open;
        QPushButton* skip;
        DueItem item;
        act::Do action;
        /// Its first throw, unless it has none or must be answered first.
        std::optional<ThrowBox> box;
    };

    void addRow();
    void showIfNeeded();
    void showItem(const DueItem& item, Row& row, const QString& typed);
    /// With an empty box, that throw is rolled.
    static TypedThrow throwOf(const Row& row);

    std::unique_ptr<Ui::DuePanel> ui_;
    std::vector<Row> rows_;
    const Game* game_ = nullptr;
    bool oneIsOnCard_ = false;
    int mostLines_ = 0;
    bool isAside_ = false;
};

} // namespace brevet
