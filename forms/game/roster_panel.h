#pragma once

#include "app/game/game.h"

#include <QWidget>

namespace Ui {
class RosterPanel;
}

namespace brevet {

class RosterModel;

class RosterPanel : public QWidget {
    Q_OBJECT

public:
    explicit RosterPanel(QWidget* parent = nullptr);
    ~RosterPanel() override;

    void showGame(const Game& game);
    void follow(const GameChange& change);
    void focusSearch();
    [[nodiscard]] std::optional<SubjectRef> current() const;

Q_SIGNALS:
    void clicked(brevet::SubjectRef subject);
    void editWanted(brevet::SubjectRef subject);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitColumns();
    void restoreView();

    std::unique_ptr<Ui::RosterPanel> ui_;
    RosterModel* model_ = nullptr;
    /// What the user had made of the view, kept across a change in the tree's shape.
    std::set<SubjectRef> collapsed_;
    std::optional<SubjectRef> wasCurrent_;
    int wasScrolledTo_ = 0;
};

} // namespace brevet
