#include "app/table/amendments.h"
#include "app/table/exchanges.h"
#include "app/table/repetition.h"
#include "app/text/speech.h"
#include "tests/support/app/cli.h"

#include <QFile>

namespace brevet::tests {

class ExchangesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliGame> game_;

    void start(const QString& options, const QStringList& lines) {
        game_ = std::make_unique<CliGame>("new-market-heights " + options, Opened::Once);
        play(QStringList("next --skip") + lines);
    }

    void play(const QStringList& lines) const {
        for (const auto& line : lines) {
            (*game_)(line);
        }
    }

    static QString said(const Message& message) { return Speech().text(message); }

    /// The entries' numbers, such as "3+5 4".
    static QString numbersOf(const std::vector<Exchange>& exchanges) {
        QStringList all;
        for (const auto& exchange : exchanges) {
            QStringList numbers;
            for (const auto& entry : exchange.entries) {
                numbers << QString::number(entry.number);
            }
            all << numbers.join('+');
        }
        return all.join(' ');
    }

    [[nodiscard]] QString firstTurn(const Viewer& viewer = Viewer::umpire()) const {
        return numbersOf(exchangesByTurn(game_->game(), viewer).at(1).exchanges);
    }

    [[nodiscard]] Telling latest(const Viewer& viewer = Viewer::umpire()) const {
        return latestExchanges(game_->game(), viewer, 1).at(0).entries.back().told;
    }

    static constexpr auto volley = "do fire 4th-texas 5th-usct 2 --dice 4,3,2";
    static constexpr auto otherVolley = "do fire 1st-texas 36th-usct 2 --dice 6,6";

private Q_SLOTS:
    void cleanup() { game_.reset(); }

    void keepsAVolleyWithItsCheckThoughOtherThingsCameBetween() {
        start("pickets=no", {volley, "note Smoke", "do morale --dice 5,5"});
        QCOMPARE(firstTurn(), "2 3+5 4");
        QCOMPARE(numbersOf(latestExchanges(game_->game(), Viewer::umpire(), 2)), "3+5 4");
        QCOMPARE(said(latestExchanges(game_->game(), Viewer::umpire(), 1).at(0).headline()),
                 "5th USCT passes its morale check.");
        QCOMPARE(firstTurn(Viewer::side("union")), "2 3+4");
    }

    void keepsAWholeChargeTogether() {
        start("pickets=no", {"do charge 5th-usct 4th-texas 2 --dice 3,3", "do charge-fire fires=no",
                             "do charge-morale --dice 6,6", "note Smoke"});
        QCOMPARE(firstTurn(), "2 3+4+5 6");
    }

    void givesARollOfAllThatIsDueToNoOneVolleyOfSeveral() {
        start("pickets=no", {volley, "roll-all"});
        QCOMPARE(firstTurn(), "2 3+4");
        start("pickets=no", {volley, otherVolley, "roll-all"});
        QCOMPARE(firstTurn(), "2 3 4 5");
    }

    void readsAsTheGameStands() {
        start("pickets=no", {volley, "do morale --dice 5,5", "note Smoke", "note Wrong", "undo"});
        QCOMPARE(firstTurn(), "2 3+4 5");
        play({"strike 3"});
        QCOMPARE(firstTurn(), "2 5");
        play({"undo"});
        QCOMPARE(firstTurn(), "2 3+4 5");
    }

    void tellsTheDiceAndWhatToDoOnTheTable() {
        start("pickets=no", {volley});
        QCOMPARE(qt(headlineText(latest().headline, {})), "4th Texas hits 5th USCT.");
        QCOMPARE(latest().throws.at(0).faces, (std::vector{4, 3, 2}));
        QCOMPARE(said(sentences(latest().onTheTable)), "Take 1 fig. off 5th USCT, leaving 5.");
        play({"do morale --totals 8"});
        QCOMPARE(latest().throws.at(0).calledTotal, 8);
        play({"set 5th-usct morale=shaken"});
        QCOMPARE(said(sentences(latest().onTheTable)), "Mark 5th USCT “Shaken”.");
        play({"set 5th-usct morale=good"});
        QCOMPARE(said(sentences(latest().onTheTable)), "Take the “Shaken” marker off 5th USCT.");
    }

    void keepsACorrectedEntrysNumber() {
        start("pickets=no", {volley, "note Smoke", "correct 3 target=36th-usct"});
        QCOMPARE(firstTurn(), "2 3 4");
        const auto amendment = latestAmendment(game_->game());
        QCOMPARE(said(amendment->told.headline), "Entry 3 is corrected.");
        QCOMPARE(said(amendment->told.note), "Changed: Target 36th USCT.");
        play({"correct 3 target=38th-usct"});
        QCOMPARE(said(latestAmendment(game_->game())->told.headline), "Entry 3 is corrected.");
        VERIFY_CONTAINS(game_->text("log").simplified(), " 3 4th Texas hits 38th USCT");
        play({"strike 3"});
        QCOMPARE(firstTurn(), "2 4");
    }

    // The 3rd Arkansas has four figures.
    void saysHowToSetOutAUnitThatComesIntoView() {
        start("", {"set 3rd-arkansas morale=shaken", "do fire 5th-usct 3rd-arkansas 2 --result loss=1"});
        VERIFY_CONTAINS(said(sentences(latest().onTheTable)),
                        " with 3rd Arkansas (3 fig. left after this loss). Mark 3rd Arkansas “Shaken”.");
        play({"set 4th-texas figures=2", "set 4th-texas hidden=no"});
        const auto steps = said(sentences(latest(Viewer::side("union")).onTheTable));
        VERIFY_CONTAINS(steps, "4th Texas (2 fig.).");
        VERIFY_LACKS(steps, "loss");
    }

    void movesTheWinnerIntoTheCoverThatItTook() {
        start("pickets=no", {"do impact 22nd-usct 4th-texas --result margin=2"});
        const auto steps = said(sentences(latest().onTheTable));
        VERIFY_CONTAINS(steps, "Cover is now “Heavy works” for 22nd USCT: move the figures to match.");
        VERIFY_CONTAINS(steps, "Cover is now “Open” for 4th Texas: move the figures to match.");
        QCOMPARE(qt(headlineText(latest().headline, {})), "22nd USCT wins by 2.");
    }

    void anUndoGivesFiguresBackToAUnitThatHidesAgain() {
        start("", {"do fire 5th-usct 3rd-arkansas 2 --result loss=1", "undo"});
        const auto steps = said(sentences(latestAmendment(game_->game())->told.onTheTable));
        VERIFY_CONTAINS(steps, "Give 3rd Arkansas 1 fig., making 4.");
        VERIFY_LACKS(steps, "move");
    }

    void anUndoTakesBackTheMovesThatWereOrdered() {
        const auto steps = [&] { return said(sentences(latestAmendment(game_->game())->told.onTheTable)); };
        start("pickets=no", {"do impact 22nd-usct 4th-texas --result margin=-2", "undo"});
        VERIFY_CONTAINS(steps(), "Take back any move made by 22nd USCT.");
        play({"do impact 22nd-usct 4th-texas --result margin=2", "undo"});
        VERIFY_CONTAINS(steps(), "Take back any move made by 22nd USCT, 4th Texas.");
        play({"redo"});
        VERIFY_LACKS(steps(), "Take back");
    }

    void warnsOfAFreshRollOnlyForTheSameDeed() {
        const auto warnsAfterUndoing = [&](const char* second, const char* words = "undone") {
            play({volley, "undo", second});
            const auto remarks = latest().remarks;
            play({"undo"});
            return std::ranges::any_of(remarks, [&](const Remark& each) { return said(each.text).contains(words); });
        };
        start("pickets=no", {});
        QVERIFY(!warnsAfterUndoing(otherVolley));
        QVERIFY(!warnsAfterUndoing("do fire 4th-texas 36th-usct 2"));
        QVERIFY(!warnsAfterUndoing(volley));
        QVERIFY(warnsAfterUndoing("do fire 4th-texas 5th-usct 3", "Rolled afresh"));
        QVERIFY(warnsAfterUndoing("do fire 4th-texas 5th-usct 2 --dice 6,6,6", "Other dice were called"));
        QVERIFY(!warnsAfterUndoing("do fire 4th-texas 5th-usct 2 --dice 6,6,6", "Rolled"));
    }

    void marksAsSecretWhatIsAndNothingElse() {
        game_ = std::make_unique<CliGame>("brices-cross-roads --seed 1", Opened::Once);
        play({"next --skip", "next --skip", "next --skip", "do fire waring-5 lyon-1 2 --result loss=4", "next"});
        VERIFY_CONTAINS(said(latest().sentence), "The phase is ending");
        QVERIFY(latest().secret.empty());
        const auto log = game_->text("print log").simplified();
        VERIFY_CONTAINS(log, "Secret: Winslow's Brigade may make its first move");
        VERIFY_LACKS(log, "Secret: Each turn");
        QCOMPARE(game_->text("log --trail").count("Secret:"), game_->text("log").count("Secret:"));
    }

    void theTrailMarksSecretsButItsDataDoesNot() {
        start("", {"set 3rd-arkansas morale=shaken", "undo", "note Smoke", "undo"});
        const auto trail = game_->text("log --trail");
        VERIFY_CONTAINS(trail, "Secret: 3rd Arkansas");
        VERIFY_CONTAINS(trail, "Secret: Undone: 3rd Arkansas");
        VERIFY_LACKS(trail, "Secret: Smoke");
        VERIFY_CONTAINS(trail, "Undone: Smoke");
        const auto saved = [&](const char* name) {
            QFile file(game_->folder.filePath(name));
            (*game_)("log --trail -o " + quoted(file.fileName()));
            return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        };
        VERIFY_CONTAINS(saved("log.html"), "Secret: 3rd Arkansas");
        for (const auto* name : {"log.csv", "log.json"}) {
            const auto data = saved(name);
            VERIFY_CONTAINS(data, "Undone: 3rd Arkansas");
            VERIFY_LACKS(data, "Secret:");
        }
    }

    void headlinesTheNewsOfARollOfAll() {
        start("pickets=no", {});
        const auto result = [](const char* wording) {
            return Line{.kind = Line::Kind::Result, .label = bookPhrase(wording).with("subject", "X")};
        };
        const Entry rolled{
            .action = act::RollAll(),
            .lines = {result("{subject} stays in reserve."), result("{subject} is released and may advance.")}};
        QCOMPARE(said(tell(rolled, *game_->game().book(), Viewer::umpire()).headline),
                 "X is released and may advance.");
    }

    void tellsACommandsChangeInOneSentence() {
        start("pickets=no", {"set draper-brigade formation=column"});
        QCOMPARE(said(latest().sentence), "Formation is now Column (was Line): 5th USCT, 36th USCT, 38th USCT.");
        play({"set 5th-usct formation=skirmish", "set draper-brigade formation=line"});
        QCOMPARE(said(latest().sentence), "Formation is now Line: 5th USCT, 36th USCT, 38th USCT.");
    }

    void dropsOnlyABareOrderThatTheStepsRepeat() {
        const auto about = [](const char* wording, const char* unit) {
            return bookPhrase(wording).with("it", Message{.kind = Message::Kind::Name, .text = unit});
        };
        const Telling told{.sentence = sentences({about("Remove {it}.", "A"), about("Remove {it}.", "B"),
                                                  about("Remove {it} and its guns.", "A")}),
                           .onTheTable = {about("Take {it} off the table.", "A")}};
        QCOMPARE(said(withoutWhatStepsSay(told).sentence), "Remove B. Remove A and its guns.");
    }

    void keepsWhatTheOnlookersMayNotReadOutOfTheSentence() {
        start("pickets=no", {"set 4th-texas hidden=yes", "set 4th-texas figures=3"});
        QVERIFY(latest().sentence.empty() && latest().headline.empty() && latest().onTheTable.empty());
        VERIFY_CONTAINS(said(latest().secret), "4th Texas");
        VERIFY_CONTAINS(said(latest(Viewer::side("confederate")).secret), "4th Texas");
        VERIFY_LACKS(said(latest(Viewer::side("union")).secret), "4th Texas");
    }
};

BREVET_TEST(ExchangesTest)

} // namespace brevet::tests

#include "exchanges_test.moc"
