#include "app/server/invitation.h"
#include "forms/common/notice.h"
#include "forms/common/preferences.h"
#include "forms/look/colours.h"
#include "forms/phones/invite_dialog.h"
#include "tests/support/app/cli.h"
#include "tests/support/window/umpire.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListWidget>
#include <QTcpSocket>
#include <QUrl>

namespace brevet::tests {

class DeskPhonesTest : public QObject {
    Q_OBJECT

    std::optional<Umpire> umpire_;
    InviteDialog* dialog_ = nullptr;
    QUrl unionsAddress_;

    /// The status, or 0 if nothing listens.
    [[nodiscard]] int declare(const QByteArray& line) const {
        const QByteArray body = "{\"line\": \"" + line + "\"}";
        QTcpSocket socket;
        socket.connectToHost(unionsAddress_.host(), static_cast<quint16>(unionsAddress_.port()));
        socket.write("POST " + unionsAddress_.path().toUtf8() +
                     "declare HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
        return socket.waitForReadyRead() ? socket.readLine().split(' ').at(1).toInt() : 0;
    }

    [[nodiscard]] bool isReady(const QString& name) const {
        return umpire_->find(name) != nullptr && umpire_->find(name)->isEnabled();
    }
    void clickInDialog(const QString& name) const { dialog_->findChild<QAbstractButton*>(name)->click(); }
    [[nodiscard]] QString addressShown() const { return dialog_->findChild<QLabel*>("address")->text(); }

    [[nodiscard]] Action lastAction() const {
        return umpire_->game().record(umpire_->game().history().count()).entry.action;
    }
    void retype(const QString& row, const QString& text) {
        umpire_->find(row)->setFocus();
        umpire_->press(Qt::Key_A, Qt::ControlModifier);
        umpire_->type(text);
    }

    void mendAVolley() {
        clickInDialog("done");
        umpire_->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&umpire_->window));
        QCOMPARE(declare("f 22nd 3rd-ark 3 / 16"), 202);
        QTRY_VERIFY(isReady("mend"));
        umpire_->find<QAbstractButton>("mend")->click();
        QTRY_VERIFY(umpire_->wordsOn("forms").contains("Taken as total 16"));
    }

private Q_SLOTS:
    void init() {
        umpire_.emplace([] { preferences::phonesAddress.set(loopbackAddress); });
        umpire_->open("new-market-heights", {{"pickets", "no"}});
        umpire_->skipToTurn(1);
        QVERIFY(umpire_->find("declarations") == nullptr);
        umpire_->window.gamePage()->invitePhones();
        dialog_ = umpire_->window.findChild<InviteDialog*>();
        QCOMPARE(addressShown(), "");
        dialog_->findChild<QListWidget*>("seats")->setCurrentRow(0);
        unionsAddress_ = addressShown();
        QCOMPARE(unionsAddress_.host(), loopbackAddress);
    }

    void cleanup() { umpire_.reset(); }

    void oneKeyAcceptsWhatIsReadBack() {
        QCOMPARE(declare("f 22nd 3rd-ark 3"), 202);
        QTRY_VERIFY(dialog_->findChild<QListWidget*>("seats")->item(0)->text().contains("1 connected"));
        clickInDialog("done");
        QTRY_COMPARE(umpire_->textOf("declared"), "Fire: 22nd USCT, 3rd Arkansas, Range 3\"");
        // 15 or more on three dice is 20 throws in 216.
        VERIFY_CONTAINS(umpire_->textOf("declaredOdds"), "9%");
        QCOMPARE(declare("o 5th-usct column"), 202);
        QTRY_VERIFY(umpire_->find("otherDeclarations") != nullptr && isReady("accept"));
        umpire_->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&umpire_->window));
        umpire_->press(Qt::Key_F12);
        QTRY_VERIFY(umpire_->textOf("declared").contains("5th USCT"));
        QCOMPARE(lastAction().hands.declarer, "union");
        QTRY_VERIFY(isReady("decline"));
        umpire_->find<QAbstractButton>("decline")->click();
        QTRY_VERIFY(umpire_->find("declared") == nullptr);
        QCOMPARE(umpire_->field("5th-usct", "formation"), "line");
    }

    void anotherThatWaitsIsAClickAway() {
        QCOMPARE(declare("f 22nd 3rd-ark 3"), 202);
        QCOMPARE(declare("o 5th-usct column"), 202);
        QTRY_COMPARE(umpire_->textOf("otherDeclaration"), "Union declares · Change formation: 5th USCT");
        QTest::mouseClick(umpire_->find("otherDeclaration"), Qt::LeftButton);
        VERIFY_CONTAINS(umpire_->textOf("declared"), "5th USCT");
        VERIFY_CONTAINS(umpire_->textOf("otherDeclaration"), "22nd USCT");
    }

    void mendingOpensTheCardWithThePlayersThrow() {
        mendAVolley();
        // It stays in the queue until it is played, so that dropping the card loses nothing.
        QVERIFY(umpire_->find("declared") != nullptr);
        umpire_->type("\n");
        QTRY_VERIFY(umpire_->find("declared") == nullptr);
        QCOMPARE(umpire_->field("3rd-arkansas", "figures"), "3");
        const Hands hands{.declarer = "union", .throwers = {"union"}, .takenOver = true, .declaration = "union#1"};
        QVERIFY(lastAction().hands == hands);
    }

    void aMendThatChangesTheDiceAsksForTheThrowAgain() {
        mendAVolley();
        const int records = umpire_->game().history().count();
        retype("range", "1\n");
        QCOMPARE(umpire_->game().history().count(), records);
        VERIFY_CONTAINS(umpire_->wordsOn("forms"), "“16” was called for 3d6");
        umpire_->type("8\n");
        QTRY_VERIFY(umpire_->find("declared") == nullptr);
        QCOMPARE(umpire_->field("3rd-arkansas", "figures"), "4");
        QCOMPARE(lastAction().hands.declarer, "union");
        QVERIFY(lastAction().hands.throwers.empty());
    }

    void anotherUnitsVolleyDoesNotUseUpTheOneBeingMended() {
        mendAVolley();
        retype("firer", "37th");
        VERIFY_CONTAINS(umpire_->wordsOn("forms"), "go on waiting");
        QVERIFY(!umpire_->wordsOn("forms").contains("Taken as total 16"));
        retype("firer", "22nd");
        VERIFY_CONTAINS(umpire_->wordsOn("forms"), "Taken as total 16");
        retype("firer", "37th");
        retype("range", "3\t9\n");
        QCOMPARE(lastAction().typedInputs().at("firer"), "37th-usct");
        QVERIFY(lastAction().hands == Hands());
        QTRY_VERIFY(isReady("accept"));
        VERIFY_CONTAINS(umpire_->textOf("declared"), "22nd USCT");
    }

    void correctingTheFirerOfOneThatWasPlayedLeavesNothingWaiting() {
        mendAVolley();
        umpire_->type("\n");
        QTRY_VERIFY(umpire_->find("declared") == nullptr);
        umpire_->window.gamePage()->correct();
        QTRY_VERIFY(umpire_->find("firer") != nullptr);
        retype("firer", "37th");
        QTRY_VERIFY(umpire_->wordsOn("forms").contains("37th USCT"));
        QVERIFY(!umpire_->wordsOn("forms").contains("go on waiting"));
    }

    void theWarningOfWhatWaitsGoesOnceItIsAnswered() {
        QCOMPARE(declare("o 5th-usct column"), 202);
        QTRY_VERIFY(isReady("accept"));
        auto* page = umpire_->window.gamePage();
        page->next(false);
        VERIFY_CONTAINS(page->notice()->text(), "Still waiting from the phones");
        page->acceptDeclaration();
        QCOMPARE(page->notice()->text(), "");
    }

    void oneOnTheCardIsPlayedNeitherUnmendedNorOnceItIsDeclined() {
        mendAVolley();
        QVERIFY(!isReady("accept"));
        umpire_->press(Qt::Key_F12);
        umpire_->find<QAbstractButton>("decline")->click();
        QTRY_VERIFY(umpire_->find("declared") == nullptr);
        umpire_->type("\n");
        QCOMPARE(umpire_->field("3rd-arkansas", "figures"), "4");
        VERIFY_CONTAINS(umpire_->wordsOn("forms"), "no longer waiting");
    }

    void aThrowThatWaitsIsNotRolledOverAfterARestart() {
        umpire_->game().act(
            act::Do{"fire", {{"firer", "4th-texas"}, {"target", "5th-usct"}, {"range", "2"}}, {}, {{"loss", "1"}}});
        QCOMPARE(declare("m 5th-usct / 3"), 202);
        const auto path = umpire_->game().path();
        const int records = umpire_->game().history().count();
        clickInDialog("stop");
        GamePage reopened(std::make_unique<Game>(path));
        VERIFY_CONTAINS(reopened.notice()->text(), "still waiting");
        reopened.rollAll();
        VERIFY_CONTAINS(reopened.notice()->text(), "Choose Invite phones");
        QCOMPARE(reopened.game().history().count(), records);
    }

    void revokingAndStoppingShutPhonesOut() {
        clickInDialog("revoke");
        QTRY_VERIFY(addressShown() != unionsAddress_.toString());
        QCOMPARE(declare("o 5th-usct column"), 404);
        unionsAddress_ = addressShown();
        QCOMPARE(declare("o 5th-usct column"), 202);
        clickInDialog("stop");
        QCOMPARE(declare("o 5th-usct column"), 0);
        QVERIFY(umpire_->find("declarations") == nullptr);
    }

    void thePageHasTheDesksColours() {
        const QString sheet = readFile(":/page/page.css");
        for (const auto theme : {Theme::Dark, Theme::Light}) {
            useColours(theme);
            const auto& desk = colours();
            const std::map<QString, QColor> wanted{{"desk", desk.desk},
                                                   {"card", desk.card},
                                                   {"hairline", desk.hairline},
                                                   {"outline", desk.outline},
                                                   {"ink", desk.ink},
                                                   {"quiet", desk.quietInk},
                                                   {"refusal", desk.refusalInk},
                                                   {"accent", desk.accent.ground},
                                                   {"on-accent", desk.accent.ink},
                                                   {"chosen", desk.chosen.ground},
                                                   {"on-chosen", desk.chosen.ink},
                                                   {"top", desk.topBar.ground},
                                                   {"warning", desk.warningBadge.ground},
                                                   {"on-warning", desk.warningBadge.ink},
                                                   {"secret", desk.secretBadge.ground},
                                                   {"on-secret", desk.secretBadge.ink}};
            const auto part = sheet.section("@media", desk.isDark ? 1 : 0, desk.isDark ? 1 : 0);
            for (const auto& [name, colour] : wanted) {
                QVERIFY2(part.contains("--" + name + ": " + colour.name()), qPrintable(name));
            }
        }
    }
};

BREVET_TEST(DeskPhonesTest)

} // namespace brevet::tests

#include "desk_phones_test.moc"
