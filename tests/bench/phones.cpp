#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "app/server/invitation.h"
#include "forms/common/preferences.h"
#include "forms/game/game_page.h"
#include "forms/phones/invite_dialog.h"
#include "tests/bench/firing_desk.h"

#include <QLabel>
#include <QListWidget>
#include <QTcpSocket>
#include <QTest>
#include <QThread>
#include <QUrl>

#include <mutex>

namespace brevet::bench {
namespace {

using Moment = std::chrono::steady_clock::time_point;
constexpr std::size_t pageCount = 12;

/// Pages that wait for news as the real one does, on a thread of their own.
class WaitingPages {
public:
    explicit WaitingPages(const QList<QUrl>& seats) {
        thread_.reset(QThread::create([this, seats] {
            std::array<QTcpSocket, pageCount> sockets;
            for (int client = 0; auto& socket : sockets) {
                // The rate limit is by address, as each phone has its own.
                socket.bind(QHostAddress(QString("127.0.0.%1").arg(client + 2)));
                follow(socket, seats[client++ % seats.size()]);
            }
            QEventLoop().exec();
        }));
        thread_->start();
    }
    ~WaitingPages() {
        thread_->quit();
        thread_->wait();
    }

    /// When each screen since the last call arrived whole.
    std::vector<Moment> takeArrivals() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(arrivals_, {});
    }

private:
    void follow(QTcpSocket& socket, const QUrl& seat) {
        const auto ask = [&socket, seat](const QByteArray& tag) {
            socket.write("GET " + seat.path().toUtf8() + "screen?after=" + tag + " HTTP/1.1\r\n\r\n");
        };
        QObject::connect(&socket, &QTcpSocket::readyRead,
                         [this, &socket, ask, got = QByteArray(), tag = QByteArray()]() mutable {
                             got += socket.readAll();
                             if (got.endsWith("}}")) {
                                 const std::scoped_lock lock(mutex_);
                                 arrivals_.push_back(std::chrono::steady_clock::now());
                                 tag = got.mid(got.indexOf(R"({"tag":")") + 8, 40);
                             } else if (!got.startsWith("HTTP/1.1 204")) {
                                 return;
                             }
                             got.clear();
                             ask(tag);
                         });
        socket.connectToHost(seat.host(), static_cast<quint16>(seat.port()));
        ask("");
    }

    std::mutex mutex_;
    std::vector<Moment> arrivals_;
    std::unique_ptr<QThread> thread_;
};

QList<QUrl> inviteOnLoopback(FiringDesk& desk) {
    preferences::phonesAddress.set(loopbackAddress);
    desk.window.gamePage()->invitePhones();
    auto* dialog = desk.window.findChild<InviteDialog*>();
    auto* seats = dialog->findChild<QListWidget*>("seats");
    QList<QUrl> addresses;
    for (int row = 0; row < seats->count(); ++row) {
        seats->setCurrentRow(row);
        addresses << QUrl(dialog->findChild<QLabel*>("address")->text());
    }
    dialog->close();
    return addresses;
}

} // namespace

void measurePhones(const QDir& folder) {
    applyPreferences();
    const auto newGame = [&](const QString& name) {
        return Game::create(folder.filePath(name), *openBook("new-market-heights"), "", {{"pickets", "no"}}, 1)->path();
    };
    FiringDesk alone(newGame("alone.brevet"), "u51", 0);
    FiringDesk served(newGame("served.brevet"), "u51", 1);
    WaitingPages pages(inviteOnLoopback(served));
    Samples reach;
    // Long enough for the phones' work to end, so that it burdens neither the next round nor the other desk.
    constexpr int calmMs = 100;
    constexpr int rounds = 300;
    for (int round = 0; round < rounds; ++round) {
        alone.fire([] { QTest::qWait(calmMs); });
        Moment pressed;
        served.fire([&] {
            QTest::qWait(calmMs);
            pages.takeArrivals();
            pressed = std::chrono::steady_clock::now();
        });
        QTest::qWait(calmMs);
        const auto arrivals = pages.takeArrivals();
        if (arrivals.size() != pageCount) {
            throw Refusal(literal("Not every page got the result once."));
        }
        reach.add(std::chrono::duration<double, std::milli>(arrivals.back() - pressed).count());
    }
    report("From Enter to the last of 12 phones, 99th percentile", "median " + inMilliseconds(reach.median()),
           reach.percentile(99), 50, " ms");
    report("Enter with 12 phones",
           inMilliseconds(served.enters.median()) + "; with none " + inMilliseconds(alone.enters.median()),
           served.enters.median() / alone.enters.median(), 1.2, " times");
}

} // namespace brevet::bench
