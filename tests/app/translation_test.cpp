#include "app/library/library.h"
#include "app/text/catalogue.h"
#include "app/text/speech.h"
#include "tests/support/app/cli.h"

#include <QRegularExpression>

namespace brevet::tests {

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersOf(const std::string& text) {
        static const QRegularExpression placeholder(R"(\{([^{}|]*)(\|[^{}|]*\|[^{}|]*)?\})");
        QSet<QString> names;
        for (const auto& match : placeholder.globalMatch(qt(text))) {
            names << match.captured(1).trimmed();
        }
        return names;
    }

private Q_SLOTS:

    void hasGermanAndFrench() { QCOMPARE(Speech::languages(), (QStringList{"en", "de", "fr"})); }

    void everyBundledBookIsTranslated_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("code");
        for (const auto& entry : shelf()) {
            for (const auto& code : Speech::languages().mid(1)) {
                QTest::newRow(qPrintable(qt(entry.title.id) + ' ' + code)) << entry.path << code;
            }
        }
    }

    void everyBundledBookIsTranslated() {
        QFETCH(QString, path);
        QFETCH(QString, code);
        const auto wanted = catalogueToFill(*openBook(path), code.toStdString());
        for (const auto& [english, translated] : wanted.names) {
            QVERIFY2(!translated.empty(), english.c_str());
        }
        for (const auto& [english, translated] : wanted.texts) {
            QVERIFY2(!translated.empty(), english.c_str());
            QVERIFY2(placeholdersOf(english) == placeholdersOf(translated), english.c_str());
        }
        // The file is exactly what is wanted, so it holds nothing stale.
        QCOMPARE(QString(readFile(path + "/texts/" + code + ".toml")), qt(wanted.toToml()));
    }

    /// The window may have several books open, and has one catalogue for them all.
    void noTwoBooksTranslateATextDifferently() {
        for (const auto& code : Speech::languages().mid(1)) {
            std::map<std::string, std::string> known;
            for (const auto& entry : shelf()) {
                for (const auto& [english, translated] :
                     catalogueToFill(*openBook(entry.path), code.toStdString()).texts) {
                    QCOMPARE(qt(known.try_emplace(english, translated).first->second), qt(translated));
                }
            }
        }
    }

    void readsAGameInAnotherLanguage() {
        const CliGame game("new-market-heights pickets=no --lang de");
        game.untilTime("05:00");
        const auto german = game("do impact 4 53 --dice 6,6,1,1 --lang de");
        VERIFY_HAS(german, "outcome=attacker-wins");
        VERIFY_HAS(german["values"], "margin=7 loss=3");
        VERIFY_CONTAINS(german["summary"].toString(), "3 Figuren");
        VERIFY_CONTAINS(game.text("log --lang fr"), "3 figurines");
        VERIFY_CONTAINS(game.text("log --lang en"), "3 figures");
        QCOMPARE(game("show --lang fr")["subjects"], game("show --lang en")["subjects"]);
    }

    void countsZeroAsEachLanguageDoes() {
        const auto none = bookPhrase("{n|one|many}").with("n", Number(0));
        QCOMPARE(Speech("fr").text(none), "one");
        QCOMPARE(Speech("de").text(none), "many");
    }

    void speaksTwoLanguagesAtOnce() {
        const auto german = Speech("de").withCentimetres(true);
        const Speech english;
        QCOMPARE(german.text(inches(Number(2))), "5,1 cm");
        QCOMPARE(english.text(inches(Number::fraction(9, 2))), "4.5\"");
        QVERIFY(german.text(phrase("Hidden")) != english.text(phrase("Hidden")));
    }

    void refusesALanguageThatItLacks() { VERIFY_CONTAINS(cliRefusal("list --lang tlh"), "en, de, fr"); }
};

BREVET_TEST(TranslationTest)

} // namespace brevet::tests

#include "translation_test.moc"
