#include "forms/armies/army_list.h"
#include "rules/play/subjects.h"
#include "tests/screenshots/few_colours.h"
#include "tests/support/window/painted_text.h"
#include "tests/support/window/umpire.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardPaths>

namespace brevet::tests {

/// Plays the real window with fixed dice, and rewrites the pictures of the manual. A picture is saved only if it shows
/// the words that its page relies on.
class Screenshots : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    /// Each enclosing layout takes a pass to follow.
    static void settle() {
        for (int pass = 0; pass < 8; ++pass) {
            QApplication::processEvents();
        }
    }

    void clickAt(const QWidget* widget, const QPoint& place) const {
        QTest::mouseClick(umpire->window.windowHandle(), Qt::LeftButton, {}, widget->mapTo(&umpire->window, place));
        settle();
    }

    void click(const QStringList& names) const {
        settle();
        for (const auto& name : names) {
            const auto* widget = umpire->find(name);
            QVERIFY2(widget != nullptr, qPrintable(name + " is not in view: " + wordsOn(umpire->window)));
            clickAt(widget, widget->rect().center());
        }
    }

    [[nodiscard]] QRect areaInArmy(const QString& side, const std::string& name, Kind kind) const {
        return umpire->find<ArmyList>("roster:" + side)->areaOf(findSubject(umpire->game().draft(), name, only(kind)));
    }

    void clickInArmy(const QString& side, const std::string& name, Kind kind) const {
        const auto* rows = umpire->find<ArmyList>("roster:" + side)->viewport();
        if (const auto area = areaInArmy(side, name, kind); !rows->rect().contains(area)) {
            auto* bar = umpire->find<ArmyList>("roster:" + side)->verticalScrollBar();
            bar->setValue(bar->value() + area.bottom() - rows->height());
        }
        const auto row = areaInArmy(side, name, kind);
        QVERIFY2(!row.isEmpty() && rows->rect().contains(row.center()), name.c_str());
        clickAt(rows, {row.width() / 4, row.center().y()});
    }

    /// Unfolds its command first, if need be.
    void clickUnit(const QString& side, const std::string& command, const std::string& label) const {
        if (areaInArmy(side, label, Kind::Unit).isEmpty()) {
            clickInArmy(side, command, Kind::Command);
        }
        clickInArmy(side, label, Kind::Unit);
    }

    void enter(const QStringList& lines) const {
        for (const auto& line : lines) {
            const int before = umpire->game().history().count();
            umpire->press(Qt::Key_Escape);
            umpire->type(line + '\n');
            QVERIFY2(umpire->game().history().count() > before, qPrintable(line + ": " + umpire->notices()));
        }
    }

    void shoot(const QString& name, const QStringList& words) const {
        // Out of the way, so that nothing is lit by the pointer.
        QTest::mouseMove(umpire->window.windowHandle(), {1, umpire->window.height() - 1});
        // The odds come from another thread.
        QTest::qWait(1000);
        const auto shown = [this] { return wordsOn(umpire->window).simplified(); };
        for (const auto& wanted : words) {
            QTRY_VERIFY2(shown().contains(wanted), qPrintable(name + " lacks " + wanted + ": " + shown()));
        }
        if (!QTest::currentTestFailed()) {
            const auto picture = inFewColours(umpire->window.grab().toImage());
            QVERIFY(picture.save(BREVET_SOURCE_DIR "/docs/images/" + name + ".png", "PNG", 0));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        QApplication::setCursorFlashTime(0);
        // The start page names the folder for games, which would be another at each run. Nothing is written there.
        QFile folders(QStandardPaths::writableLocation(QStandardPaths::ConfigLocation) + "/user-dirs.dirs");
        QVERIFY(folders.open(QIODevice::WriteOnly));
        folders.write("XDG_DOCUMENTS_DIR=\"/home/umpire/Documents\"\n");
    }

    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->window.menuBar()->hide();
        umpire->window.resize(1366, 730);
    }

    void cleanup() { umpire.reset(); }

    void theFirstTurn() {
        click({"scenario:new-market-heights", "pickets"});
        umpire->find<QLineEdit>("file")->setText("sunday");
        shoot("start", {"Start the game", "Confederates set up as pickets"});

        umpire->open("new-market-heights", {{"pickets", "no"}});
        shoot("set-up", {"Before the first turn", "Roll all", "Begin turn 1"});

        click({"rollAll", "nextPhase", "rollAll"});
        clickUnit("union", "holman", "2");
        clickUnit("confederate", "texas", "52");
        click({"key:3"});
        shoot("volley", {"22nd USCT", "3rd Arkansas", "needs 15+", "1: 9%"});

        click({"resolve"});
        VERIFY_CONTAINS(umpire->sentence(), "no effect");
        clickUnit("union", "holman", "2");
        clickUnit("confederate", "texas", "52");
        click({"key:3", "key:Called throw", "key:16", "resolve", "key:7"});
        shoot("called-throw", {"22nd USCT hits 3rd Arkansas", "3 of 4", "On the table"});

        click({"resolve", "procedure:charge"});
        clickUnit("union", "draper", "4");
        clickUnit("confederate", "texas", "53");
        QTest::keyClick(umpire->find("attacker.formation"), Qt::Key_S);
        click({"distance", "key:8", "key:Called throw", "key:7", "resolve"});
        // The defensive fire, the defender's morale, the figures in contact and the attacker's throw.
        click({"key:6", "resolve", "key:8", "resolve", "key:2", "resolve", "key:7"});
        shoot("charge", {"Impact", "5th USCT wins 58%", "Roll the rest"});

        click({"key:5", "resolve"});
        VERIFY_CONTAINS(umpire->sentence(), "5th USCT wins by 3");
        click({"undo"});
        shoot("undo", {"On the table", "Redo", "End Union phase"});

        click({"key:7", "key:9", "resolve"});
        VERIFY_CONTAINS(umpire->sentence(), "4th Texas holds by 1");
        click({"nextPhase"});
        VERIFY_CONTAINS(umpire->sentence(), "Confederate active");
    }

    void theMiddleOfACharge() {
        umpire->open("new-market-heights");
        while (umpire->game().state().clock.turn < 3) {
            umpire->game().act(act::Next{.owed = Owed::Roll});
        }
        enter({"roll-all", "a draper 4", "next", "roll-all"});
        enter({"f 52 7 2 / 6 6", "m 7 / 4 4", "f 52 7 2 / 6 5", "m 7 / 1 1", "f 55 8 2 / 5 6 4", "m 8 / 2 1",
               "f 55 2 2 / 5 3 2", "m 2 / 5 4"});
        enter({"next", "roll-all", "f 2 55 2 / 6 5 6", "m 55 / 1 1", "c 4 53 3 fraise empty +5 +6 / 4"});
        umpire->type("1 2 1 2\n4 3\n");
        click({"key:2", "resolve", "key:6"});
        // Putting the phase's opening away leaves the feed more room.
        for (const auto* button : umpire->window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == u"Noted") {
                clickAt(button, button->rect().center());
                break;
            }
        }
        clickInArmy("union", "X Corps", Kind::Command);
        clickInArmy("confederate", "The Richmond Reserve", Kind::Command);
        clickInArmy("confederate", "Hardaway's Artillery", Kind::Command);
        shoot("game",
              {"06:30", "Roll the rest", "5th USCT wins 72%", "Shaken", "Routed", "Disorder", "Hidden", "Coming up"});
    }

    void theCalculator() {
        umpire->window.showCalculator();
        umpire->window.resize(1366, 480);
        // The published example of an impact.
        const QList<std::pair<QString, QString>> entered{
            {"attacker.formation", "d"}, {"attacker.supports", "2"}, {"attacker.empty_muskets", " "},
            {"defender.quality", "e"},   {"defender.cover", "h"},    {"defender.engaged", "2"},
            {"throw1", "7\n7\n"}};
        for (const auto& [name, keys] : entered) {
            umpire->tabTo(name);
            umpire->type(keys);
        }
        shoot("calculator", {"wins by 2", "Attacker wins 66%"});
    }
};

BREVET_TEST(Screenshots)

} // namespace brevet::tests

#include "screenshots.moc"
