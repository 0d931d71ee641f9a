#pragma once

#include "app/game/game.h"
#include "forms/look/card.h"

#include <QSet>

namespace Ui {
class SetUpList;
}

namespace brevet {

/// What is to be done before the first turn, as a list to tick off. The ticks are the umpire's own aid: they bar
/// nothing and are not kept.
class SetUpList : public Card {
    Q_OBJECT

public:
    explicit SetUpList(QWidget* parent = nullptr);
    ~SetUpList() override;

    /// It shows itself during set-up only.
    void follow(const Game& game, const GameChange& change);

Q_SIGNALS:
    void optionsWanted();
    void printWanted(const std::string& printout);

private:
    struct Offer {
        QString text;
        const char* name;
        std::function<void()> take;
    };

    /// With `isDone`, it is Brevet that ticks it.
    void addItem(const QString& text, const QString& detail, const std::vector<Offer>& offers = {},
                 std::optional<bool> isDone = {});
    void showProgress();

    std::unique_ptr<Ui::SetUpList> ui_;
    QSet<QString> ticked_;
};

} // namespace brevet
