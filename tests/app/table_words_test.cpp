#include "app/library/library.h"
#include "app/table/action_words.h"
#include "app/table/blanks.h"
#include "app/table/clerk.h"
#include "app/table/completions.h"
#include "app/table/quick_line.h"
#include "app/table/read_back.h"
#include "app/table/verbs.h"
#include "rules/play/binding.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// In New Market Heights, 4, 5 and 6 are the 5th, 36th and 38th USCT, 51 the 1st Texas and 53 the 4th Texas.
class TableWordsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Game> game_;
    Speech speech_;

    void open(const QString& scenario, const QString& language = "en", const Inputs& options = {}) {
        game_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        game_ = Game::create(folder_->filePath("game.brevet"), *openBook(scenario), "", options, 1);
        speech_ = Speech(language).withBook(game_->book()->texts).withLabelsOnly();
    }

    [[nodiscard]] Hearing hearing() const { return {game_->draft(), speech_, Hearing::From::Umpire}; }

    [[nodiscard]] Action actionFrom(const std::string& line) const {
        auto heard = hearing();
        return actionOf(heard, quickCommand(heard, line)).value();
    }

    /// The inputs as name=value, or else the refusal.
    [[nodiscard]] QString meaning(const std::string& line) const {
        try {
            QStringList words;
            for (const auto& [name, text] : actionFrom(line).typedInputs()) {
                words << qt(name) + '=' + qt(text);
            }
            return words.join(' ');
        } catch (const Refusal& refusal) {
            return "? " + speech_.text(refusal.reason);
        }
    }

    [[nodiscard]] QString offers(const std::string& line) const {
        QStringList words;
        for (const auto& word : completionsOf(hearing(), line)) {
            words << qt(word);
        }
        return words.join(' ');
    }

    void checkWordsOf(const Procedure& procedure) {
        const Blanks blanks(*game_->book(), procedure, speech_);
        for (const auto& blank : filtered(blanks.all(), [](auto& each) { return each.reach <= Blank::Reach::Shown; })) {
            const auto name = blanks.nameFor(blank);
            const auto named = blanks.named(name);
            QVERIFY2(named.size() == 1 && named.front()->name == blank.name, name.c_str());
            VERIFY_LACKS(qt(name), "_");
            auto draft = game_->draft();
            for (const auto& fault : bindInputs(draft, procedure, {{blank.name, "?"}}).faults) {
                VERIFY_LACKS(speech_.text(fault.reason), "_");
            }
        }
    }

private Q_SLOTS:
    void init() { open("new-market-heights", "en", {{"pickets", "no"}}); }

    void cleanup() { game_.reset(); }

    void readsALine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("inputs");
        const auto row = [](const char* line, const char* inputs) { QTest::newRow(line) << line << inputs; };
        row("c 5 53 3 fra emp +4 +6", "attacker=5 attacker.empty_muskets=yes attacker_supports=5th-usct,38th-usct "
                                      "defender=53 distance=3 obstacle=fraise");
        row("c +51 5 53 +4 3",
            "attacker=5 attacker_supports=5th-usct defender=53 defender_supports=1st-texas distance=3");
        row("c 5 53 3 supports=4,6", "attacker=5 attacker_supports=5th-usct,38th-usct defender=53 distance=3");
        row("c 5 53 3 attackers=4 6", "attacker=5 attacker_supports=4,6 defender=53 distance=3");
        row("c 5 53 aba fra 3", "attacker=5 defender=53 distance=3 obstacle=both");
        row("c 5 53 3 abatis and fraise", "attacker=5 defender=53 distance=3 obstacle=both");
        row("c 5 53 3 def.col empty muskets",
            "attacker=5 attacker.empty_muskets=yes defender=53 defender.formation=column distance=3");
        row("a bass 4th texas", "leader=bass unit=4th texas");
        row("f 4th texas 5th usct 4 1/2", "firer=4th texas range=4 1/2 target=5th usct");
        row("f 53 4 ra=2 tar.cov=heavy works", "firer=53 range=2 target=4 target.cover=heavy-works");
        row("change formation 4 col", "formation=column unit=4");
        row("mor 4 fl", "flank=yes unit=4");
        row("set 4th texas fig=3 shak", "figures=3 morale=shaken");
    }

    void readsALine() {
        QFETCH(QString, line);
        QFETCH(QString, inputs);
        QCOMPARE(meaning(line.toStdString()), inputs);
    }

    void asksWhatCouldMeanTwoThings_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("candidates");
        const auto row = [](const char* line, const QStringList& both) { QTest::newRow(line) << line << both; };
        row("ch 5 53 3", {"charge", "change-formation"});
        row("c 5 53 3 fr", {"fraise", "from-behind"});
        row("c 5 53 3 column", {"attacker.column", "defender.column"});
        row("f 53 4 2 cover=farm", {"firer.cover", "target.cover"});
        row("i 5 53 supports=2", {"attackers-supports", "attacker.number-of-supports"});
        row("o 4 column line", {"Column", "Line"});
        row("set 4 figures=3 figures=5", {"3", "5"});
        row("f 53 4 2 --result loss=1 --result loss=2", {"1", "2"});
        row("f 53 4 2 flank flank=no", {"yes", "no"});
        // It is another rule set's key for a melee.
        row("e", {"end"});
    }

    void asksWhatCouldMeanTwoThings() {
        QFETCH(QString, line);
        QFETCH(QStringList, candidates);
        const auto answer = meaning(line.toStdString());
        QVERIFY2(answer.startsWith('?'), qPrintable(answer));
        for (const auto& candidate : candidates) {
            VERIFY_CONTAINS(answer, candidate);
        }
    }

    void takesTheUmpiresLanguage() {
        open("new-market-heights", "de");
        QCOMPARE(meaning("sturma 5 53 3 flanke sturmpfahle leere"),
                 "attacker=5 attacker.empty_muskets=yes defender=53 distance=3 flank=yes obstacle=fraise");
        QCOMPARE(meaning("charge 5 53 3 from_behind=nein fraise"),
                 "attacker=5 defender=53 distance=3 from_behind=no obstacle=fraise");
        QCOMPARE(offers("c 5 53 3 lee"), "leere-musketen");
    }

    void suggestsNothingFarFetched() {
        open("new-market-heights", "fr");
        VERIFY_LACKS(meaning("c 5 53 3 vides"), "retranchements");
    }

    void takesAnyWordOfALabel() {
        open("manassas");
        QCOMPARE(meaning("f 11 60 6 cover"), "firer=11 range=6 target=60 target.in_cover=yes");
    }

    void takesLabelsForOptionsAndCorrections() {
        Clerk clerk(*game_);
        clerk.hear("options pick=yes");
        QVERIFY(game_->draft().option("pickets") == Value(true));
        const int entry = clerk.hear("set 4 figures=3").record->number;
        const auto shown = clerk.hear("correct fig=2 shaken", false, entry);
        QVERIFY(std::get<Correction>(shown.next).mended.typedInputs() ==
                (Inputs{{"figures", "2"}, {"morale", "shaken"}}));
    }

    void tellsACorrectionByItsLabels() {
        Clerk clerk(*game_);
        const auto entry = clerk.hear("set 4 empty fig=3").record;
        auto heard = hearing();
        const auto words = inputsAsWords(entry->entry.action, heard);
        QCOMPARE(words, "empty-muskets=yes figures=3");
        QVERIFY(changesTo(entry->entry.action, heard, quickCommand(heard, "correct " + words)) ==
                entry->entry.action.typedInputs());
        const auto shown = clerk.hear("correct empty= shaken", false, entry->number);
        clerk.correct(std::get<Correction>(shown.next));
        VERIFY_CONTAINS(speech_.text(game_->record(entry->number + 1).entry.summaryFor(Viewer::umpire())),
                        "corrected: Morale Shaken, without Empty muskets.");
    }

    void takesAListWithSpacesInABox() {
        auto draft = game_->draft();
        const auto binding =
            bindInputs(draft, draft.book().procedure("charge"),
                       {{"attacker", "5"}, {"defender", "53"}, {"distance", "3"}, {"attacker_supports", "4 6"}});
        QCOMPARE(binding.typed.at("attacker_supports"), "5th-usct,38th-usct");
    }

    void takesIdsNamesAndNumbersInOneList() {
        const auto supports = [&](const std::string& text) {
            auto draft = game_->draft();
            auto binding =
                bindInputs(draft, draft.book().procedure("charge"),
                           {{"attacker", "5"}, {"defender", "53"}, {"distance", "3"}, {"attacker_supports", text}});
            return binding.typed["attacker_supports"];
        };
        for (const auto* text : {"5th-usct 6", "4 38th-usct", "5th USCT 6", "5th usct 38th usct", "4, 6"}) {
            QCOMPARE(supports(text), "5th-usct,38th-usct");
        }
        QCOMPARE(supports("4 hampton"), "");
    }

    void saysWhatAStrayNumberMightBe() {
        VERIFY_CONTAINS(meaning("m 5 4"), "write / 4.");
        VERIFY_CONTAINS(meaning("m 5 +4 +6"), "“Supports” is a count: write it as supports=2.");
    }

    void completesWithLabels() {
        QCOMPARE(offers("c 5 53 3 fra"), "fraise");
        QCOMPARE(offers("c 5 53 3 emp"), "empty-muskets");
        QCOMPARE(offers("c 5 53 3 col"), "attacker.column defender.column");
        QCOMPARE(offers("c 5 53 3 +38t"), "+38th-usct");
        QCOMPARE(offers("set 4 cover=heavy-wor"), "cover=heavy-works");
        QCOMPARE(offers("spl"), "split");
        QCOMPARE(offers("c"), "charge");
    }

    void readsBackAllThatItTook() {
        const auto said = speech_.text(readBack(hearing(), "c 5 53 3 fra emp +4 +6 --modifier +1:Uphill").taken);
        for (const auto* part : {"36th USCT, 4th Texas", "Fraise", "Empty muskets", "5th USCT, 38th USCT", "Uphill"}) {
            VERIFY_CONTAINS(said, part);
        }
        VERIFY_CONTAINS(speech_.text(readBack(hearing(), "set 4 shak").taken), "5th USCT, Morale Shaken");
        VERIFY_CONTAINS(speech_.text(readBack(hearing(), "f 53 4 2 farm").trouble), "target.farm");
        VERIFY_CONTAINS(speech_.text(readBack(hearing(), "set hamton ").trouble), "hampton");
    }

    void hasAWordWithoutAnUnderscoreForEverything() {
        for (const auto* scenario : {"new-market-heights", "brices-cross-roads", "newbern", "manassas"}) {
            for (const auto& language : Speech::languages()) {
                open(scenario, language);
                for (const auto& procedure : game_->book()->procedures) {
                    checkWordsOf(procedure);
                }
            }
        }
    }

    void needsNoUnderscoreOnTheCommandLine() {
        const CliGame game("new-market-heights pick=no elevation");
        VERIFY_HAS(game("show")["options"], "pickets=no elevation_table=yes");
        const QString impact = "calc deadly-field impact --dice 3,3,3,3 ";
        VERIFY_HAS(cli(impact + "--result attacker-fiv=20")["values"], "attacker_fiv=20");
        QCOMPARE(cli(impact + "--modifier defender-fiv:+1:Hill"), cli(impact + "--modifier defender_fiv:+1:Hill"));
        VERIFY_LACKS(runCli("calc deadly-field impact --odds").out, "_");
    }

    void keepsAScriptGoingAndWarnsIt() {
        const CliGame game("new-market-heights pickets=no");
        QCOMPARE(game("set 1st-usct figures=3 figures=5")["warnings"].toArray().size(), 1);
        VERIFY_HAS(game.fields("1st-usct"), "figures=5");
        game.skipTo("07:00");
        const auto chances = [&](const QString& words) { return game("do charge 5 53 4 " + words + " --odds"); };
        QCOMPARE(chances("abatis fraise"), chances("obstacle=both"));
        QVERIFY(chances("abatis fraise") != chances("fraise"));
        game("do c 36th-usct 4th-texas 2 empty --dice 6,6");
        VERIFY_HAS(game.fields("36th-usct"), "empty_muskets=yes");
        VERIFY_CONTAINS(game.refusal("set 4 empty_muskets=perhaps"), "empty_muskets");
    }
};

BREVET_TEST(TableWordsTest)

} // namespace brevet::tests

#include "table_words_test.moc"
