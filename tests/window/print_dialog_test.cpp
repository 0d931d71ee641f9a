#include "app/game/game.h"
#include "forms/common/notice.h"
#include "forms/paper/page_preview.h"
#include "forms/paper/print_dialog.h"
#include "forms/paper/print_settings.h"
#include "forms/paper/turn_printer.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/pdf.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGroupBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>

namespace brevet::tests {

// Nothing here opens a QPrinter, which would ask the machine's print service for its printers.
class PrintDialogTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget* part(const char* name) const {
        return dialog_->findChild<Widget*>(name);
    }
    [[nodiscard]] PagePreview* preview() const {
        return static_cast<PagePreview*>(part<QAbstractScrollArea>("preview"));
    }
    [[nodiscard]] QString status() const { return part<QLabel>("status")->text() + part<Notice>("trouble")->text(); }
    [[nodiscard]] bool settle() const {
        return QTest::qWaitFor([&] { return !dialog_->isBusy(); }, 60000);
    }
    [[nodiscard]] QString previewed() const {
        QStringList words;
        if (settle() && preview()->pages()) {
            for (const auto& page : preview()->pages()->pages) {
                std::ranges::transform(page, std::back_inserter(words), &paper::Mark::words);
            }
        }
        return words.join(' ').simplified();
    }
    void endTurn() {
        for (const int turn = game_->state().clock.turn; game_->state().clock.turn == turn;) {
            game_->act(act::Next{.owed = Owed::Skip});
        }
    }

    std::unique_ptr<CliGame> file_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<PrintDialog> dialog_;

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setOrganizationName("Brevet"); }
    void init() {
        QSettings().clear();
        file_ = std::make_unique<CliGame>("new-market-heights --seed 1");
        game_ = std::make_unique<Game>(file_->path);
        endTurn();
        game_->act({act::Note{}, "umpires-remark"});
        dialog_ = std::make_unique<PrintDialog>(*game_);
        dialog_->show();
    }
    void cleanup() {
        dialog_.reset();
        game_.reset();
    }

    void previewFollowsTheChoicesAndTheGame() {
        VERIFY_CONTAINS(previewed(), "umpires-remark");
        QVERIFY(dialog_->minimumSizeHint().width() <= 1000 && dialog_->minimumSizeHint().height() <= 540);
        game_->act({act::Note{}, "fresh-remark"});
        VERIFY_CONTAINS(previewed(), "fresh-remark");
        VERIFY_LACKS(previewed(), "Figure scale");
        QTest::keyClick(part<QCheckBox>("workings"), Qt::Key_Space);
        VERIFY_CONTAINS(previewed(), "Figure scale");
        part<QComboBox>("turn")->setCurrentText("Set-up");
        VERIFY_LACKS(previewed(), "umpires-remark");
        QTest::keyClick(part<QListWidget>("printout"), Qt::Key_Down);
        VERIFY_CONTAINS(previewed(), "4th Texas");
        QVERIFY(!part<QComboBox>("turn")->isVisible());
        part<QComboBox>("view")->setCurrentText("Union");
        VERIFY_CONTAINS(previewed(), "Status sheet · Union copy");
        VERIFY_LACKS(previewed(), "4th Texas");
        QTest::keyClick(part<QListWidget>("printout"), Qt::Key_Down);
        QCOMPARE(previewed(), "");
        VERIFY_CONTAINS(status(), "umpire only");
        QVERIFY(!part<QPushButton>("print")->isEnabled());
    }

    void paperIsBlackOnWhiteUnderADarkTheme() {
        dialog_->setPalette(QPalette(QColor(40, 40, 40)));
        dialog_->resize(1400, 800);
        QVERIFY(settle());
        const auto picture = preview()->viewport()->grab().toImage();
        QCOMPARE(picture.pixelColor(20, 20), QColor(Qt::white));
        int ink = 0;
        for (int x = 20; x < picture.width() - 20; ++x) {
            for (int y = 20; y < 150; ++y) {
                ink += picture.pixelColor(x, y) == Qt::black ? 1 : 0;
            }
        }
        QVERIFY(ink > 100);
    }

    void savesWhatIsChosen() {
        part<QComboBox>("paper")->setCurrentText("Letter");
        part<QComboBox>("view")->setCurrentText("Union");
        QTimer::singleShot(0, this, [&] { static_cast<QDialog*>(dialog_->findChild<QFileDialog*>())->accept(); });
        QTest::mouseClick(part<QPushButton>("save"), Qt::LeftButton);
        VERIFY_CONTAINS(previewed(), "Union copy");
        VERIFY_CONTAINS(status(), "Saved as");
        const auto path = file_->folder.filePath("game-log-union.pdf");
        VERIFY_CONTAINS(pdfInfo(path), "612 x 792");
        VERIFY_LACKS(pdfText(path), "umpires-remark");
        QCOMPARE(PrintSettings::load().paper, QPageSize::Letter);
        dialog_->saveAs(file_->path);
        QVERIFY(settle());
        VERIFY_CONTAINS(status(), "is a game file");
    }

    void cancellingLeavesTheEarlierFile() {
        const auto path = file_->folder.filePath("log.pdf");
        writeFile(path, "earlier");
        // The save queues behind the preview, and each of them has to load the game first.
        dialog_->saveAs(path);
        QVERIFY(part<QWidget>("progress")->isVisible());
        part<QPushButton>("cancel")->click();
        QVERIFY(settle());
        QCOMPARE(status(), "⚠ Cancelled.");
        QCOMPARE(readFile(path), "earlier");
    }

    void printsAGameWhoseFileIsGone() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove a file that is open.");
#endif
        QVERIFY(settle());
        game_->finishBackups();
        QVERIFY(QFile::remove(file_->path));
        part<QListWidget>("printout")->setCurrentRow(1);
        VERIFY_CONTAINS(previewed(), "4th Texas");
    }

    void printsEachTurnAsItEndsOnceAskedTo() {
        TurnPrinter printer(*game_);
        QSignalSpy printed(&printer, &TurnPrinter::printed);
        QSignalSpy failed(&printer, &TurnPrinter::failed);
        const auto pathOf = [&](int turn) { return file_->folder.filePath(QString("game-log-turn-%1.pdf").arg(turn)); };
        dialog_->close();
        endTurn();
        part<QComboBox>("eachTurnTo")->setCurrentIndex(1);
        part<QGroupBox>("eachTurn")->setChecked(true);
        game_->act({act::Note{}, "second-turn"});
        endTurn();
        QVERIFY(printed.wait(60000));
        QCOMPARE(printed.front().front(), 2);
        QVERIFY(!QFile::exists(pathOf(1)));
        VERIFY_CONTAINS(pdfText(pathOf(2)), "second-turn");
        VERIFY_LACKS(pdfText(pathOf(2)), "umpires-remark");

        QVERIFY(QDir().mkdir(pathOf(3)));
        game_->act(act::End{});
        QVERIFY(failed.wait(60000));
        VERIFY_CONTAINS(failed.front().front().toString(), "Turn 3 was not printed.");
    }
};

BREVET_TEST(PrintDialogTest)

} // namespace brevet::tests

#include "print_dialog_test.moc"
