#pragma once

#include "app/server/phone_server.h"

#include <QPointer>

namespace brevet {

class DeclarationsCard;
class InviteDialog;

/// Runs the table's server for one desk, from when the umpire invites the phones until he stops it.
class DeskPhones : public QObject {
    Q_OBJECT

public:
    DeskPhones(Game& game, Clerk& clerk, DeclarationsCard& card, QWidget* desk);
    ~DeskPhones() override;

    /// Refuses if the server cannot start.
    void invite();
    /// Whether declarations wait while no server runs, as after a restart.
    [[nodiscard]] bool hasUnserved() const { return hasUnserved_; }
    void setOwnDice(OwnDice ownDice);
    void showCard(const CardInView& card);
    /// After a change of units.
    void reword();

Q_SIGNALS:
    /// The server could not move to the chosen network, and has stopped.
    void failed(const brevet::Message& why);
    void formWanted(const brevet::TypedThrow& typed);

private:
    /// Starts the server, or starts it afresh if the chosen address needs that.
    void serve();
    void stop();
    void showNews();
    void mindUnserved();
    [[nodiscard]] DeskHabits habits() const;

    Game& game_;
    Clerk& clerk_;
    DeclarationsCard& card_;
    QPointer<InviteDialog> dialog_;
    std::unique_ptr<PhoneServer> server_;
    bool hasUnserved_ = false;
    bool isOnNetwork_ = false;
    OwnDice ownDice_;
};

} // namespace brevet
