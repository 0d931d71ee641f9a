#include "app/game/outlook.h"
#include "app/library/library.h"
#include "forms/common/preferences.h"
#include "forms/game/players_window.h"
#include "forms/look/look.h"
#include "forms/shell/help_window.h"
#include "tests/support/window/painted_text.h"
#include "tests/support/window/umpire.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

#include <cmath>

namespace brevet::tests {

class ComfortTest : public QObject {
    Q_OBJECT

    /// The ratio of WCAG 2, which asks for 4.5 in text.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    static void checkWhatIsInView(Umpire& umpire) {
        // 1366x768 at 150% is 910x512, less a title bar.
        const QSize small(910, 480);
        // Panels step aside as the room shrinks, so it takes several passes.
        for (int pass = 0; pass < 6; ++pass) {
            umpire.window.resize(small);
            QApplication::processEvents();
        }
        QCOMPARE(umpire.window.size().expandedTo(umpire.window.minimumSizeHint()), small);
        for (const auto* widget : umpire.window.findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                   (widget->inherits("QAbstractItemView") && !widget->inherits("QHeaderView"));
            if (widget->isVisible() && isControl) {
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
            }
            const auto* label = qobject_cast<const QLabel*>(widget);
            // Qt's own captions in form layouts have no name and hold none of the users' text.
            if (label != nullptr && label->buddy() == nullptr) {
                QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
            }
        }
    }

private Q_SLOTS:
    void everyFormFitsAndIsNamed_data() {
        QTest::addColumn<QString>("scenario");
        for (const auto& entry : shelf()) {
            if (entry.isScenario) {
                QTest::newRow(entry.title.id.c_str()) << entry.path;
            }
        }
    }

    void everyFormFitsAndIsNamed() {
        QFETCH(QString, scenario);
        Umpire umpire;
        checkWhatIsInView(umpire);
        umpire.open(scenario);
        for (const auto book = umpire.game().book(); const auto& module : book->modules) {
            if (!module.option.empty()) {
                umpire.press(Qt::Key_Escape);
                umpire.type(QString::fromStdString("options " + module.option + "=yes\n"));
            }
        }
        for (const auto* procedure : offeredProcedures(*umpire.game().book(), false)) {
            umpire.press(Qt::Key_Escape);
            umpire.type(QString::fromStdString(procedure->id) + '\n');
            QVERIFY2(umpire.find(QString::fromStdString("form:" + procedure->id)) != nullptr, procedure->id.c_str());
            checkWhatIsInView(umpire);
        }
        umpire.press(Qt::Key_K, Qt::ControlModifier);
        checkWhatIsInView(umpire);
    }

    void bothThemesAreLegible() {
        for (const auto theme : {Theme::Dark, Theme::Light}) {
            applyLook(theme, 100);
            const auto palette = QApplication::palette();
            for (const auto ink :
                 {QPalette::WindowText, QPalette::Text, QPalette::PlaceholderText, QPalette::BrightText}) {
                for (const auto paper : {QPalette::Window, QPalette::Base, QPalette::AlternateBase}) {
                    QVERIFY(contrast(palette.color(ink), palette.color(paper)) >= 4.5);
                }
            }
            QVERIFY(contrast(palette.color(QPalette::HighlightedText), palette.color(QPalette::Highlight)) >= 4.5);
            const auto& look = colours();
            QList<Tint> tints{look.accent,     look.chosen,       look.onward,      look.topBar,
                              look.plainBadge, look.warningBadge, look.dangerBadge, look.secretBadge};
            for (const QColor side : {Qt::black, Qt::white, Qt::gray, Qt::yellow, Qt::blue, Qt::red}) {
                tints << SideColours(side).solid << SideColours(side).pale;
            }
            for (const auto& tint : tints) {
                QVERIFY2(contrast(tint.ink, tint.ground) >= 4.5, qPrintable(tint.ground.name()));
            }
        }
    }

    void raisesTheTextSize() {
        Umpire umpire;
        umpire.open("new-market-heights");
        const int before = umpire.find("clock")->font().pixelSize();
        umpire.press(Qt::Key_Plus, Qt::ControlModifier);
        // A tenth more, to the nearest pixel or so.
        QVERIFY(before > 15 && std::abs(umpire.find("clock")->font().pixelSize() - (before * 1.1)) <= 1);
    }

    void showsCentimetres() {
        Umpire umpire;
        preferences::centimetres.set(true);
        applyPreferences();
        umpire.open("new-market-heights");
        VERIFY_CONTAINS(umpire.wordsOn("top"), "30.5 cm");
    }

    void theWheelLeavesAnUnfocusedFieldAlone() {
        Umpire umpire;
        umpire.press(Qt::Key_K, Qt::ControlModifier);
        auto* cover = umpire.find<QComboBox>("defender.cover");
        const auto turn = [&] {
            QWheelEvent wheel({5, 5}, cover->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(cover, &wheel);
        };
        turn();
        QCOMPARE(cover->currentIndex(), 0);
        QVERIFY(cover->focusPolicy() != Qt::WheelFocus);
        cover->setFocus();
        turn();
        QCOMPARE(cover->currentIndex(), 1);
    }

    void f1OpensTheKeysAndTheManual() {
        Umpire umpire;
        umpire.press(Qt::Key_F1);
        auto* help = umpire.window.findChild<HelpWindow*>();
        QVERIFY(help != nullptr && help->isVisible());
        VERIFY_CONTAINS(help->findChild<QTextBrowser*>()->toPlainText(), "Repeat the last action");
        auto* pages = help->findChild<QListWidget*>();
        QTest::keyClick(pages, Qt::Key_Down);
        VERIFY_CONTAINS(help->findChild<QTextBrowser*>()->toPlainText(), "Your first turn");
        QTest::keyClick(pages, Qt::Key_Down);
        VERIFY_CONTAINS(help->findChild<QTextBrowser*>()->toPlainText(), "Umpire's guide");
        QStringList readers;
        for (const auto* item : pages->findItems("For ", Qt::MatchStartsWith)) {
            readers << item->text();
        }
        QCOMPARE(readers, QStringList({"For umpires", "For authors", "For scripts and developers"}));
    }

    void aLinkInTheManualGoesToItsHeading() {
        Umpire umpire;
        umpire.press(Qt::Key_F1);
        auto* help = umpire.window.findChild<HelpWindow*>();
        auto* text = help->findChild<QTextBrowser*>();
        help->findChild<QListWidget*>()->setCurrentRow(2);
        Q_EMIT text->anchorClicked(QUrl("../authors/format.md#formulas"));
        QCOMPARE(text->cursorForPosition({40, 8}).block().text(), "Formulas");
    }

    void thePlayersWindowKeepsSecrets() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.skipToTurn(2);
        umpire.press(Qt::Key_F11);
        const auto shown = [&] { return wordsOn(*umpire.window.findChild<PlayersWindow*>()).toLower(); };
        VERIFY_CONTAINS(shown(), "05:30");
        VERIFY_CONTAINS(shown(), "heights");
        const auto before = shown();
        umpire.game().act(act::Set{"4th-texas", {{"formation", "column"}}});
        QCOMPARE(shown(), before);
        umpire.game().act(
            act::Do{.procedure = "fire", .inputs = {{"firer", "4th-texas"}, {"target", "5th-usct"}, {"range", "2"}}});
        VERIFY_CONTAINS(shown(), "4th texas");
    }

    void warnsForAsLongAsTheFileIsGone() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove a file that is open.");
#endif
        Umpire umpire;
        umpire.open("new-market-heights");
        QVERIFY(QFile::remove(umpire.game().path()));
        umpire.type("note lost\n");
        umpire.press(Qt::Key_Escape);
        QVERIFY(umpire.find("trouble") != nullptr);
        QCOMPARE(umpire.game().history().count(), 1);
        umpire.game().saveAs(umpire.folder.filePath("elsewhere.brevet"));
        umpire.type("note kept\n");
        QVERIFY(umpire.find("trouble") == nullptr);
        QCOMPARE(umpire.sentence(), "kept");
    }
};

BREVET_TEST(ComfortTest)

} // namespace brevet::tests

#include "comfort_test.moc"
