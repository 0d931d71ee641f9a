#pragma once

#include "app/server/phone_table.h"

#include <QThread>

namespace brevet {

class Listener;

/// Serves a game to the phones for as long as it lives. The network has one thread, and the phones' own opening of the
/// game another, so that nothing which a phone asks is worked out on the desk's. Its calls return at once, and what
/// comes of them is told by its signals.
class PhoneServer : public QObject {
    Q_OBJECT

public:
    struct Place {
        bool onNetwork = false;
        /// Without one it takes the port that this game had before, or else the usual one, or else any.
        std::optional<int> port;
        /// The ids of the seats that are to start with new secrets.
        std::vector<std::string> revoked;
    };

    PhoneServer(Game& game, const Place& place, const DeskHabits& habits = {});
    ~PhoneServer() override;

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] const PhoneNews& news() const { return news_; }

    void accept(const std::string& id, DeclarationQueue::Unthrown unthrown = DeclarationQueue::Unthrown::AsDeclared);
    void decline(const std::string& id);
    void takeOver(const std::string& id);
    void revoke(const std::string& seat);
    void letThrowsCount(const std::string& seat, bool atOnce);
    void setHabits(const DeskHabits& habits);
    void showCard(const CardInView& card);

Q_SIGNALS:
    void newsCame();
    void takenOver(const brevet::TypedThrow& typed);

private:
    class Backstage;

    /// Does the work on the phones' thread. A refusal becomes the notice in the news.
    void hand(std::function<void(PhoneTable&)> work);
    void takeNews(PhoneNews news);
    void shutDown();

    Game& game_;
    QThread thread_;
    /// It lives on that thread.
    QObject messenger_;
    std::unique_ptr<Backstage> backstage_;
    std::unique_ptr<Listener> listener_;
    int port_ = 0;
    PhoneNews news_;
};

} // namespace brevet
