#include "app/charts/my_book.h"
#include "app/charts/own_charts.h"
#include "app/library/library.h"
#include "app/library/overlay_store.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class OwnChartsTest : public QObject {
    Q_OBJECT

    const QString charts = "charts deadly-field ";
    const QString clubFile = quoted(BREVET_SOURCE_DIR "/tests/fixtures/format-1/deadly-field-charts.toml");
    // Six rifle muskets at normal range have 6 fire points, and so three dice.
    const QString volley = "calc deadly-field fire range=2 --dice 4,4,4 ";
    const QString gameVolley =
        "do fire firer=5th-usct target=4th-texas range=2 firer.firing=6 target.cover=open --overrule --dice 4,4,4";

    [[nodiscard]] QJsonValue cell(const QString& chart, const QString& row, const QString& column = "value") const {
        return cli(charts + "show " + chart).value("charts")[0]["cells"][row][column];
    }

private Q_SLOTS:
    void cleanup() { QFile::remove(overlayPath("deadly-field")); }

    void playsWithASetCellUntilItIsReset() {
        cli(charts + "set fire_loss \"11 to 15\" 3");
        VERIFY_HAS(cell("fire_loss", "one"), "value=3 basis=mine");
        VERIFY_HAS(cli(volley)["values"], "loss=3");
        VERIFY_CONTAINS(cliRefusal(charts + "set fire_loss one lots"), "“lots” is not a number");
        cli(charts + "reset fire_loss");
        VERIFY_HAS(cli(volley)["values"], "loss=1");
    }

    void opensAFormat1File() {
        QCOMPARE(cli(charts + "import " + clubFile)["unused"], QJsonArray());
        // 15 fire points give five dice; 12 + 2 + 5 is above 18.
        VERIFY_HAS(
            cli("calc deadly-field fire range=2 firer.weapon=henry firer.morale=shaken target.quality=green flank=yes --dice 4,2,2,2,2")
                ["values"],
            "fire_points=15 firer_drm=0 target_drm=7 loss=4");
        VERIFY_CONTAINS(cliRefusal(volley + "firer.weapon=shotgun"), "not one of");
        VERIFY_HAS(cell("formation_in_fire", "column", "at_night"), "value=2 basis=house");
    }

    void exportsResetsAndImports() {
        const QTemporaryDir folder;
        const auto file = quoted(folder.filePath("club.toml"));
        cli(charts + "set target_drm-modifiers flank +1");
        cli(charts + "export " + file);
        cli(charts + "reset");
        VERIFY_CONTAINS(readFile(overlayPath("deadly-field") + ".bak"), "flank");
        VERIFY_HAS(cell("target_drm-modifiers", "flank"), "value=3 basis=house");
        VERIFY_CONTAINS(cliRefusal("charts simon-1987 import " + file), "holds charts for “deadly-field”");
        cli(charts + "import " + file);
        VERIFY_HAS(cli(volley + "flank=yes")["values"], "target_drm=1");
    }

    void addsAndDrops() {
        cli(charts + "add fire_factor \"Whitworth guns\" parrott-20");
        VERIFY_HAS(cell("is_gun", "whitworth-guns"), "value=yes");
        cli(charts + "set fire_factor whitworth-guns long 5");
        cli(charts + "drop long_range whitworth-guns");
        QCOMPARE(cli(charts + "show fire_factor")["unused"], QJsonArray());
        cli(charts + "add firer_drm-modifiers \"Big {unit}\" -2 firer.figures > 5");
        cli(charts + "limit fire_loss none 9");
        VERIFY_HAS(cli(volley)["values"], "firer_drm=-2 loss=1");
        VERIFY_CONTAINS(cliRefusal(charts + "drop cover_from_fire artillery --column"), "would not work");
        VERIFY_CONTAINS(cliRefusal(charts + "add fire_loss 15"), "Two bands");
    }

    void reportsAndKeepsACellThatIsGone() {
        writeFile(
            overlayPath("deadly-field"),
            "format = 1\nrules = 'deadly-field'\ncell = [{ chart = 'fire_loss', row = 'old', column = 'value', value = 7 }]");
        VERIFY_CONTAINS(runCli(charts + "set fire_loss one 2").out, "fire_loss / old / value = 7 is not in use");
        VERIFY_CONTAINS(readFile(overlayPath("deadly-field")), "old");
    }

    void neverWritesOverAFileThatItCannotRead() {
        writeFile(overlayPath("deadly-field"), "format = 2\nrules = 'deadly-field'\n");
        VERIFY_HAS(cli(volley)["values"], "loss=1");
        VERIFY_CONTAINS(cliRefusal(charts + "set fire_loss one 2"), "newer Brevet");
    }

    void keepsAScenariosModifierToThatScenario() {
        cli("charts new-market-heights set mmp-modifiers lost-heights 1");
        QCOMPARE(storedOverlay("deadly-field").changes.at(0).scenario, "new-market-heights");
        QCOMPARE(cli(charts + "show fire_loss")["unused"], QJsonArray());
    }

    void aGameTakesUpChartsOnlyWhenTold() {
        const CliGame game("new-market-heights");
        VERIFY_CONTAINS(game.refusal("take-up"), "already");
        cli(charts + "set fire_loss one 2");
        VERIFY_HAS(game(gameVolley)["values"], "loss=1");
        VERIFY_CONTAINS(game("take-up")["summary"].toString(), "changed charts");
        cleanup();
        VERIFY_HAS(game(gameVolley)["values"], "loss=2");
    }

    void aPlayersReferenceSheetHasTheUmpiresCharts() {
        cli(charts + "add fire_factor Whitworths parrott-20");
        VERIFY_CONTAINS(CliGame("new-market-heights").text("print reference --for union"), "Whitworths");
    }

    void aGameKeepsAWeaponThatAUnitHas() {
        const CliGame game("new-market-heights");
        game("set 5th-usct weapon=shotgun");
        cli(charts + "drop fire_factor shotgun");
        VERIFY_CONTAINS(game.refusal("take-up"), "5th USCT has “shotgun”");
    }

    void myBookMendsWithTheSameDiceAndNoOtherChange() {
        const CliGame game("new-market-heights");
        const int figures = game.fields("4th-texas")["figures"].toInt();
        const auto before = game(gameVolley);
        cli(charts + "set fire_dice three 1");
        const auto after = game(QString("my-book %1 fire_loss one 2").arg(before["entry"].toInt()));
        QCOMPARE(after["dice"], before["dice"]);
        QCOMPARE(game.fields("4th-texas")["figures"].toInt(), figures - 2);
        VERIFY_HAS(cell("fire_loss", "one"), "value=2 basis=mine");
        game("undo");
        QCOMPARE(game.fields("4th-texas")["figures"].toInt(), figures - 1);
    }
};

BREVET_TEST(OwnChartsTest)

} // namespace brevet::tests

#include "own_charts_test.moc"
