#include "app/text/encoding.h"
#include "rules/core/spelling.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Letters beyond ASCII: in files, in ids and in what the umpire types.
class LettersTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    const QString game = folder.filePath("game.brevet");

    [[nodiscard]] QString nameFoundBy(const QString& typed) const {
        static int figures = 10;
        return cli(QString("set %1 %2 figures=%3").arg(quoted(game), quoted(typed)).arg(++figures))["summary"]
            .toString()
            .section(':', 0, 0);
    }

private Q_SLOTS:
    /// Brevet 0.1 wrote it from a folder with a file each in UTF-16LE, UTF-16BE without a mark, and Windows-1252.
    void init() { writeFile(game, readFile(BREVET_SOURCE_DIR "/tests/fixtures/encodings/three-encodings.brevet")); }

    void aGameOpensWithItsBooksInAnyReleasedEncoding() {
        QStringList ids;
        for (const QJsonValue subject : cli("show " + quoted(game)).value("subjects").toArray()) {
            ids << subject["id"].toString();
        }
        QCOMPARE(ids, QStringList({"blue", "Łódź-jäger", "Šimeks-Œuvre", "m\uFFFDller"}));
        VERIFY_CONTAINS(runCli("log " + quoted(game)).out, "Łódź Jäger: Männer is now 4");
    }

    void aNameIsFoundInAnyCaseAndWithoutItsAccents() {
        for (const auto* typed : {"łódź", "lodz", "jager", "JÄGER", "ŁÓDŹ JÄGER", "ja\u0308ger"}) {
            QCOMPARE(nameFoundBy(typed), "Łódź Jäger");
        }
        QCOMPARE(nameFoundBy("simeks oeuvre"), "Šimek’s Œuvre");
    }

    void theNameSpeltAsTypedWins() {
        cli("add " + quoted(game) + " unit name=\"2nd Jager\" side=blue");
        QCOMPARE(nameFoundBy("jager"), "2nd Jager");
        QCOMPARE(nameFoundBy("jäger"), "Łódź Jäger");
        VERIFY_CONTAINS(cliRefusal("set " + quoted(game) + " jáger figures=1"), "could be any of");
    }

    void idsLowerOnlyLatin1AndMatchingFoldsAll() {
        QCOMPARE(slug("ÉCLAIREURS × Þór’s Łódź ΑΩ"), "éclaireurs-×-þórs-Łódź-ΑΩ");
        QCOMPARE(folded("ÉCLAIREURS Straße Łódź Ωμέγα Полк"), "eclaireurs-strasse-lodz-ωμεγα-полк");
        QCOMPARE(lowerCase("ŁÓDŹ"), "łódź");
    }

    void everyLineEndBecomesOne() { QCOMPARE(decodeText("\xEF\xBB\xBFw\r\nx\ry\nz"), "w\nx\ny\nz"); }

    void aPictureIsRefusedAsNoText() {
        const auto picture = quoted(BREVET_SOURCE_DIR "/packaging/brevet.png");
        VERIFY_CONTAINS(runCli("check " + picture).out, "not a text file");
        VERIFY_CONTAINS(cliRefusal("import --rules deadly-field " + picture), "not a text file");
        VERIFY_CONTAINS(cliRefusal("charts deadly-field paste fire_loss " + picture), "not a text file");
    }
};

BREVET_TEST(LettersTest)

} // namespace brevet::tests

#include "letters_test.moc"
