#include "app/library/library.h"
#include "app/practice/lesson.h"
#include "app/text/catalogue.h"
#include "forms/common/preferences.h"
#include "rules/book/node.h"
#include "tests/support/app/cli.h"
#include "tests/support/window/umpire.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace brevet::tests {

class PracticeTurnTest : public QObject {
    Q_OBJECT

    static void click(const Umpire& umpire, const QString& name) {
        QVERIFY2(umpire.find(name) != nullptr, qPrintable(name));
        QTest::mouseClick(umpire.find(name), Qt::LeftButton);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void typeWhatTheCoachSays(Umpire& umpire) {
        static const QRegularExpression quoted(R"([“„«]\s*(.+?)\s*[”“»])");
        umpire.type(quoted.match(umpire.textOf("byKeys")).captured(1) + '\n');
    }

private Q_SLOTS:
    void itsOwnWordsLeadThroughIt_data() {
        QTest::addColumn<QString>("language");
        for (const auto& language : Speech::languages()) {
            QTest::newRow(qPrintable(language)) << language;
        }
    }

    void itsOwnWordsLeadThroughIt() {
        QFETCH(QString, language);
        Umpire umpire([&] { preferences::language.set(language); });
        click(umpire, "practise");
        typeWhatTheCoachSays(umpire);
        typeWhatTheCoachSays(umpire);
        QCOMPARE(umpire.field("52", "figures"), "7");
        QVERIFY(umpire.find("realGame") == nullptr);
        umpire.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire.field("52", "figures"), "8");
        QVERIFY(umpire.find("realGame") != nullptr);
        click(umpire, "realGame");
        QVERIFY(umpire.find("scenarios") != nullptr);
    }

    void copesWithSlips() {
        Umpire umpire;
        click(umpire, "practise");
        umpire.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(umpire.textOf("remark"), "back in set-up");
        umpire.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(umpire.find("remark") == nullptr);
        umpire.type("m 1\n");
        VERIFY_CONTAINS(umpire.textOf("remark"), "not a volley");
        QCOMPARE(umpire.textOf("progress"), "Step 1 of 3");
        umpire.type("f 3 52 2\n");
        umpire.type("f 2 52 2\n");
        VERIFY_CONTAINS(umpire.textOf("remark"), "Brevet rolled that one");
        umpire.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire.textOf("progress"), "Step 2 of 3");
        umpire.type("f 1 51 2 / 1 2 3\n");
        QCOMPARE(umpire.textOf("progress"), "Step 3 of 3");
        click(umpire, "practiseAgain");
        QCOMPARE(umpire.textOf("progress"), "Step 1 of 3");
    }

    void leavesNothingBehind() {
        Umpire umpire;
        click(umpire, "practise");
        const auto folder = QFileInfo(umpire.game().path()).path();
        umpire.skipToTurn(2);
        QVERIFY(QFileInfo::exists(folder));
        click(umpire, "leavePractice");
        QVERIFY(umpire.window.gamePage() == nullptr);
        QVERIFY(!QFileInfo::exists(folder));
        QCOMPARE(preferences::recentGames.get(), QStringList());
        click(umpire, "practise");
        umpire.open("newbern");
        QVERIFY(umpire.find("stepTitle") == nullptr);
    }

    void isTranslated() {
        const auto lesson = readLesson();
        Problems problems;
        const auto document = parseToml(lesson.texts.front(), problems).value();
        std::set<std::string> english;
        auto blocks = document.find("step")->children;
        blocks.push_back(document);
        for (const auto& block : blocks) {
            for (const auto& entry : block.children) {
                if (entry.form == Node::Form::Text && entry.key != "waits_for" && entry.key != "procedure") {
                    english.insert(entry.text);
                }
            }
        }
        for (const auto& language : Speech::languages().mid(1)) {
            Catalogue words;
            words.add(lesson.texts, language.toStdString());
            QCOMPARE(words.texts.size(), english.size());
            for (const auto& text : english) {
                QVERIFY2(words.texts.contains(text), text.c_str());
            }
            QCOMPARE(QString(readFile(":/data/practice/scenario/texts/" + language + ".toml")),
                     qt(catalogueToFill(*practiceScenario(), language.toStdString()).toToml()));
        }
    }
};

BREVET_TEST(PracticeTurnTest)

} // namespace brevet::tests

#include "practice_turn_test.moc"
