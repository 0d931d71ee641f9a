#include "app/server/invitation.h"
#include "app/server/phone_server.h"
#include "app/server/rate_limit.h"
#include "tests/support/app/cli.h"

#include <QTcpSocket>

namespace brevet::tests {

/// The figures are those of docs/developers/server.md.
class ListenerTest : public QObject {
    Q_OBJECT

    std::optional<CliGame> game_;
    std::optional<PhoneServer> server_;

    [[nodiscard]] QByteArray seat() const {
        return '/' + QByteArray::fromStdString(server_->news().seats.back().secret) + '/';
    }

    [[nodiscard]] std::unique_ptr<QTcpSocket> connected(const QByteArray& sent = {}) const {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(loopbackAddress, static_cast<quint16>(server_->port()));
        socket->waitForConnected();
        socket->write(sent);
        socket->flush();
        return socket;
    }

    /// All that comes until the server closes the connection.
    [[nodiscard]] QString answerTo(const QByteArray& sent) const {
        const auto socket = connected(sent);
        QByteArray answer;
        while (socket->waitForReadyRead()) {
            answer += socket->readAll();
        }
        return answer;
    }

    [[nodiscard]] QString answerToGet(const QByteArray& route) const {
        return answerTo("GET " + seat() + route + " HTTP/1.1\r\nConnection: close\r\n\r\n");
    }

    [[nodiscard]] QByteArray posting(const QByteArray& body, qsizetype length) const {
        return "POST " + seat() +
               "act HTTP/1.1\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: " +
               QByteArray::number(length) + "\r\n\r\n" + body;
    }

private Q_SLOTS:
    void init() {
        server_.reset();
        game_.emplace("toll-gate --seed 1", Opened::Once);
        server_.emplace(game_->game(), PhoneServer::Place{.port = 0});
    }

    void cleanupTestCase() { server_.reset(); }

    void servesThePageUnderAStrictPolicy() {
        const auto page = answerToGet("");
        VERIFY_CONTAINS(page, "HTTP/1.1 200");
        VERIFY_CONTAINS(page, "Content-Security-Policy: default-src 'none'; script-src 'self';");
        VERIFY_CONTAINS(page, "<script type=\"module\" src=\"main.js\">");
    }

    void theDeskTakesInWhatAPhoneDid() {
        const QByteArray note = "{\"line\": \"note Lunch\"}";
        VERIFY_CONTAINS(answerTo(posting(note, note.size())), "HTTP/1.1 200");
        QTRY_COMPARE(game_->game().history().count(), 2);
    }

    void followsTheGameToAnotherFile() {
        const auto elsewhere = game_->folder.filePath("elsewhere.brevet");
        game_->game().saveAs(elsewhere);
        const QByteArray note = "{\"line\": \"note Lunch\"}";
        VERIFY_CONTAINS(answerTo(posting(note, note.size())), "HTTP/1.1 200");
        QCOMPARE(Game(elsewhere).history().count(), 2);
        QCOMPARE(Game(game_->path).history().count(), 1);
    }

    void refusesWhatIsTooLargeWithoutWaitingForIt() {
        VERIFY_CONTAINS(answerTo(posting("", 16385)), "HTTP/1.1 413");
        VERIFY_CONTAINS(answerTo(posting(QByteArray(20000, ' '), 20000)), "HTTP/1.1 413");
        VERIFY_CONTAINS(answerTo(posting(QByteArray("{\"line\": \"note a\"}").leftJustified(16384), 16384)),
                        "HTTP/1.1 200");
        VERIFY_CONTAINS(answerTo("GET /" + QByteArray(9000, 'a')), "HTTP/1.1 431");
        VERIFY_CONTAINS(answerTo("\x16\x03\x01 hello\r\n\r\n"), "HTTP/1.1 400");
    }

    void slowClientsHoldUpNobodyUntilThereAreTooMany() {
        std::vector<std::unique_ptr<QTcpSocket>> slow;
        while (slow.size() < 31) {
            slow.push_back(connected("GET /half"));
        }
        VERIFY_CONTAINS(answerToGet("view"), "HTTP/1.1 200");
        slow.push_back(connected());
        slow.push_back(connected());
        VERIFY_CONTAINS(answerTo(""), "HTTP/1.1 503");
        slow.clear();
        QTRY_VERIFY(answerToGet("view").startsWith("HTTP/1.1 200"));
    }

    void aPageThatLeavesGivesUpItsPlace() {
        const auto tag = answerToGet("screen").section("{\"tag\":\"", 1).left(40).toUtf8();
        QCOMPARE(tag.size(), 40);
        for (int reload = 0; reload < 40; ++reload) {
            connected("GET " + seat() + "screen?after=" + tag + " HTTP/1.1\r\n\r\n")->waitForReadyRead(5);
        }
        VERIFY_CONTAINS(answerToGet("view"), "HTTP/1.1 200");
    }

    void aFloodIsTurnedAway() {
        const QByteArray request = "GET /nowhere/ HTTP/1.1\r\n\r\n";
        VERIFY_CONTAINS(answerTo(request.repeated(5000)), "HTTP/1.1 429");
    }

    void eachClientHasItsOwnRate() {
        RateLimit rate;
        RateLimit::Moment now;
        const auto admitted = [&](const std::string& client) {
            int count = 0;
            while (rate.admits(client, now)) {
                ++count;
            }
            return count;
        };
        QCOMPARE(admitted("a"), 120);
        QCOMPARE(admitted("b"), 120);
        now += std::chrono::seconds(1);
        QCOMPARE(admitted("a"), 40);
        now += std::chrono::hours(1);
        QCOMPARE(admitted("a"), 120);
    }

    void aPortThatWasAskedForIsNotSwappedInSilence() {
        const auto refusal = game_->refusal(QString("serve --port %1").arg(server_->port()));
        VERIFY_CONTAINS(refusal, "cannot be opened");
        QCOMPARE(game_->run("serve --port 65536").status, 2);
        VERIFY_CONTAINS(game_->refusal("serve --port 0 --revoke nobody"), "There is no seat");
    }
};

BREVET_TEST(ListenerTest)

} // namespace brevet::tests

#include "listener_test.moc"
