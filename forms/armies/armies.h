#pragma once

#include "app/table/roster_rows.h"

#include <QObject>

class QLineEdit;
class QWidget;

namespace brevet {

class ArmyHeading;
class ArmyList;

/// The army cards on the two flanks of the desk, and the search that runs through them all.
class Armies : public QObject {
    Q_OBJECT

public:
    /// It fills the two empty widgets.
    Armies(const Game& game, QWidget* left, QWidget* right, QObject* parent);

    /// Call after each change to the game.
    void follow(const GameChange& change);
    /// After a change of text size, units or packing.
    void setAfresh();
    /// These two say whom the form in view is about.
    void markNamed(const std::vector<SubjectRef>& named);
    void markNamedIn(const Action& action);
    void focusSearch();
    [[nodiscard]] std::optional<SubjectRef> current() const;

Q_SIGNALS:
    void clicked(brevet::SubjectRef subject);
    void editWanted(brevet::SubjectRef subject);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct ArmyCard {
        std::optional<SubjectRef> side;
        ArmyHeading* heading;
        ArmyList* list;
    };

    void addCard(QWidget* flank, std::optional<SubjectRef> side);
    /// Returns the first match of the search, if there is one.
    std::optional<SubjectRef> showLines();
    void showHeadings();
    void markLastEntry();
    void showSearch(bool isShown);
    void search();
    void browse(int step);
    void setCurrent(std::optional<SubjectRef> subject);

    const Game& game_;
    RosterRows rows_;
    QLineEdit* search_;
    std::vector<ArmyCard> cards_;
    std::vector<SubjectRef> named_;
    /// While a click is being answered.
    std::optional<SubjectRef> clicked_;
    /// A side has no row for the cursor to stand on.
    std::optional<SubjectRef> currentSide_;
};

} // namespace brevet
