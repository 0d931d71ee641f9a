#include "app/server/phone_server.h"

#include "app/server/listener.h"
#include "app/server/reception.h"
#include "app/work/background.h"

#include <QTimer>

namespace brevet {

/// All that belongs to the phones' thread.
class PhoneServer::Backstage {
public:
    Backstage(PhoneServer& server, const QString& path, Game::DiceSeen diceSeen)
        : table(path, std::move(diceSeen)), reception(table), server_(server) {
        // Another program may write to the game, and a page's wait may run out.
        constexpr int lookEveryMs = 250;
        QObject::connect(&watch_, &QTimer::timeout, [this] {
            table.forgetSilentPhones();
            run([](PhoneTable&) {});
        });
        watch_.start(lookEveryMs);
    }

    void run(const std::function<void(PhoneTable&)>& work) {
        table.refresh();
        if (auto failure = failureOf([&] { work(table); }); !failure.empty()) {
            table.setNotice(std::move(failure));
        }
        table.refresh();
        tellDesk();
        reception.catchUp();
        table.save();
    }

    void tellDesk() {
        if (std::exchange(editionTold_, table.edition()) != table.edition()) {
            failureOf([this] {
                QMetaObject::invokeMethod(
                    &server_, [&server = server_, news = table.news()] { server.takeNews(news); },
                    Qt::QueuedConnection);
            });
        }
    }

    PhoneTable table;
    Reception reception;

private:
    PhoneServer& server_;
    QTimer watch_;
    int editionTold_ = -1;
};

PhoneServer::PhoneServer(Game& game, const Place& place, const DeskHabits& habits) : game_(game) {
    const auto receive = [this](HttpRequest request, Respond respond) {
        QMetaObject::invokeMethod(
            &messenger_,
            [this, request = std::move(request), respond = std::move(respond)] {
                if (backstage_) {
                    backstage_->reception.receive(request, respond);
                    backstage_->tellDesk();
                }
            },
            Qt::QueuedConnection);
    };
    const auto open = [&, path = game.path()] {
        backstage_ = std::make_unique<Backstage>(*this, path, game.diceSeen());
        auto& table = backstage_->table;
        for (const auto& seat : place.revoked) {
            table.revoke(seat);
        }
        constexpr int usualPort = 8064;
        const int wanted = place.port.value_or(table.port() != 0 ? table.port() : usualPort);
        try {
            listener_ = std::make_unique<Listener>(place.onNetwork, wanted, receive);
        } catch (const Refusal&) {
            if (place.port) {
                throw;
            }
            listener_ = std::make_unique<Listener>(place.onNetwork, 0, receive);
        }
        port_ = listener_->port();
        if (!place.port && table.port() != 0 && table.port() != port_) {
            table.setNotice(phrase("The port that the phones had is in use, so they need the new codes."));
        }
        table.setPort(port_);
        table.setHabits(habits);
        table.save();
        news_ = table.news();
    };
    messenger_.moveToThread(&thread_);
    thread_.start(QThread::LowPriority);
    Message failure;
    QMetaObject::invokeMethod(&messenger_, [&] { failure = failureOf(open); }, Qt::BlockingQueuedConnection);
    if (!failure.empty()) {
        shutDown();
        throw Refusal(failure);
    }
    connect(&game, &Game::changed, this, [this] { hand([](PhoneTable&) {}); });
    connect(&game, &Game::moved, this,
            [this] { hand([path = game_.path()](PhoneTable& table) { table.moveTo(path); }); });
}

PhoneServer::~PhoneServer() {
    shutDown();
}

void PhoneServer::shutDown() {
    if (listener_) {
        listener_->stop();
    }
    // What was handed over before this is still done.
    QMetaObject::invokeMethod(&messenger_, [this] { backstage_.reset(); }, Qt::BlockingQueuedConnection);
    thread_.quit();
    thread_.wait();
}

void PhoneServer::hand(std::function<void(PhoneTable&)> work) {
    QMetaObject::invokeMethod(
        &messenger_, [this, work = std::move(work)] { backstage_->run(work); }, Qt::QueuedConnection);
}

void PhoneServer::takeNews(PhoneNews news) {
    // A fault in the file shows as the game's trouble.
    if (news.records != game_.history().count()) {
        failureOf([this] { game_.refresh(); });
    }
    news_ = std::move(news);
    Q_EMIT newsCame();
}

void PhoneServer::accept(const std::string& id, DeclarationQueue::Unthrown unthrown) {
    hand([id, unthrown](PhoneTable& table) { table.accept(id, unthrown); });
}

void PhoneServer::decline(const std::string& id) {
    hand([id](PhoneTable& table) { table.decline(id); });
}

void PhoneServer::takeOver(const std::string& id) {
    hand([this, id](PhoneTable& table) {
        QMetaObject::invokeMethod(
            this, [this, typed = table.takeOver(id)] { Q_EMIT takenOver(typed); }, Qt::QueuedConnection);
    });
}

void PhoneServer::revoke(const std::string& seat) {
    hand([seat](PhoneTable& table) { table.revoke(seat); });
}

void PhoneServer::letThrowsCount(const std::string& seat, bool atOnce) {
    hand([seat, atOnce](PhoneTable& table) { table.letThrowsCount(seat, atOnce); });
}

void PhoneServer::setHabits(const DeskHabits& habits) {
    hand([habits](PhoneTable& table) { table.setHabits(habits); });
}

void PhoneServer::showCard(const CardInView& card) {
    hand([card](PhoneTable& table) { table.showCard(card); });
}

} // namespace brevet
