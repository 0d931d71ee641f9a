#pragma once

#include "app/game/game.h"
#include "app/table/waiting_throws.h"
#include "forms/desk/standing_views.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace brevet {

class FormStack;
class PlayersBoard;

/// For a monitor that faces the table. It shows only what every side may know.
class PlayersWindow : public QWidget {
    Q_OBJECT

public:
    PlayersWindow(const Game& game, QWidget* parent);

    /// The throw of the form in view then comes before those that are due.
    void follow(const FormStack& forms);
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void followForm(const FormStack& forms);
    void takeColours();
    void showThrow();
    void fitText();

    const Game& game_;
    std::optional<Overview> overview_;
    std::optional<TypedThrow> form_;
    bool cardWantsAnswer_ = false;
    /// So that the table does not see a declaration grow key by key.
    QTimer pause_;
    QWidget* top_;
    QLabel* clock_;
    QLabel* phase_;
    PlayersBoard* board_;
    QWidget* foot_;
    std::optional<StandingViews> standings_;
};

} // namespace brevet
