#include "app/muster/read_roster.h"
#include "tests/support/engine/table.h"

namespace brevet::tests {

/// Books that would hang the program or fill the memory. That they are refused quickly is measured, not tested.
class LimitsTest : public QObject {
    Q_OBJECT

    /// `pattern` so many times, with # counting from 1 and ~ from 0.
    static QString numbered(const QString& pattern, int count) {
        QString text;
        for (int number = 1; number <= count; ++number) {
            text += QString(pattern).replace('#', QString::number(number)).replace('~', QString::number(number - 1));
        }
        return text;
    }

    static QString withSteps(const QString& steps) { return "[[procedure]]\nid = 'trial'\nstep = [" + steps + "]\n"; }
    static QString withValue(const QString& formula) { return withSteps("{ let = 'x', value = \"" + formula + "\" }"); }

    /// v0 is `first`, and each later definition is `next`.
    static QString chained(int count, const QString& first, const QString& next) {
        return "[[definition]]\nid = 'v0'\nvalue = '" + first + "'\n" +
               numbered("[[definition]]\nid = 'v#'\nvalue = '" + next + "'\n", count);
    }

    static void row(const char* name, const QString& book, const char* cause) { QTest::newRow(name) << book << cause; }

    const QString longText = QString(19000, 'x');
    const QString longName = "[[objective]]\nid = 'hill'\nname = '" + longText + "'\n";

private Q_SLOTS:
    void refusedOnLoading_data() {
        QTest::addColumn<QString>("book");
        QTest::addColumn<QString>("cause");
        row("size", "#" + QString(3 << 20, 'x'), "2 MB");
        row("key depth", QString("a.").repeated(50000) + "a = 1", "nested too deeply");
        row("brackets", "a = " + QString(100000, '['), "nested too deeply");
        row("values", "a = [" + QString("1,").repeated(200000) + "]", "at most 150000 values");
        row("text", "a = '" + longText + longText + "'", "more.toml:2: This text is too long");
        row("units", numbered("[[unit]]\nname = 'U#'\n", 5001), "at most 5000 units");
        row("formula", withValue(QString("1 + ").repeated(1001) + "1"), "too long");
        row("parentheses", withValue(QString(60, '(') + "1" + QString(60, ')')), "nested");
        const auto deep = QString("abs(").repeated(40) + "%1" + QString(40, ')');
        row("depth through definitions", chained(25, "1", deep.arg("v~")), "nested too deeply");
        row("depth through definitions further on",
            numbered("[[definition]]\nid = 'v~'\nvalue = '" + deep.arg("v#") + "'\n", 40), "nested too deeply");
        row("depth through fields",
            "[[field]]\nid = 'f0'\ntype = 'int'\n" +
                numbered("[[field]]\nid = 'f#'\ntype = 'int'\nvalue = '" + deep.arg("f~") + "'\n", 25),
            "nested too deeply");
        row("chain", numbered("[[definition]]\nid = 'v~'\nvalue = 'v#'\n", 100), "too long a chain");
        row("calling itself", withSteps("{ call = 'trial()' }"), "itself");
    }

    void refusedOnLoading() {
        QFETCH(QString, book);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(problemsOf(book.toStdString()), cause);
    }

    void refusedInPlayByName_data() {
        QTest::addColumn<QString>("book");
        QTest::addColumn<QString>("cause");
        const auto* work = "too much work";
        row("zero", withValue("1 / (turn - turn)"), "divided by zero");
        row("overflow", withValue("999999999999 * 999999999999"), "too large");
        row("dice in a roll", withSteps("{ let = 'x', roll = '201d6' }"), "at most 200 dice");
        row("sides", withSteps("{ let = 'x', roll = 'd1001' }"), "1 to 1000 sides");
        row("dice in all", withSteps("{ let = 'x', for_each = 'n in range(101)', roll = '200d6' }"), "too many dice");
        row("doubling work", chained(40, "1", "v~ + v~") + withValue("v40"), work);
        row("doubling list", chained(40, "[1]", "v~ + v~") + withValue("count(v40)"), "list is too long");
        row("copies of a text", longName + withValue("first(objectives).name for n in range(5000) + range(5000)"),
            work);
        row("long working", withSteps("{ for_each = 'n in range(5000)', say = '" + longText + "' }"), work);
        row("repeated placeholder",
            withSteps("{ let = 'x', value = 'range(5000)' }, { say = '" + QString("{x}").repeated(5000) + "' }"), work);
    }

    void refusedInPlayByName() {
        QFETCH(QString, book);
        QFETCH(QString, cause);
        Table table(book.toStdString());
        const auto refusal = refusalOf([&] { table.resolve("trial"); });
        VERIFY_CONTAINS(refusal, cause);
        VERIFY_CONTAINS(refusal, "(trial)");
    }

    void longSumsAddNoDepth() {
        const auto sums = "[[definition]]\nid = 'v~'\nvalue = 'v#" + QString(" + 1").repeated(290) + "'\n";
        const Table table((numbered(sums, 46) + "[[definition]]\nid = 'v46'\nvalue = '0'\n").toStdString());
        QCOMPARE(table.ask("v0"), QString::number(46 * 290));
    }

    void manyFilesShareOneAllowanceOfValues() {
        auto texts = tinyBook("a = [" + QString("1,").repeated(80000).toStdString() + "]");
        texts.push_back(texts.back());
        VERIFY_CONTAINS(refusalOf([&] { loadBook(texts); }), "at most 150000 values");
    }

    void aRosterHasLimitsOnItsLines() {
        const auto book = loadBook(tinyBook());
        VERIFY_CONTAINS(refusalOf([&] { readRoster(*book, std::string(100000, '\n')); }), "at most 70000 lines");
        VERIFY_CONTAINS(refusalOf([&] { readRoster(*book, "A1 6\n" + std::string(30000, 'x')); }),
                        "Line 2 is too long");
    }

    void rulesThatSetOneAnotherOffAreStopped() {
        Table table("[[rule]]\nid = 'echo'\non = 'figures'\ndo = ['subject.figures += 1']");
        VERIFY_CONTAINS(refusalOf([&] { table.set("a1", {{"figures", "1"}}); }), "(echo): Rules keep setting");
        QCOMPARE(table.ask("'a1'.figures"), "6");
    }

    void aLongDefaultIsNotCopiedToEveryUnit() {
        const auto book = numbered("[[field]]\nid = 'f#'\ntype = 'text'\ndefault = '" + longText + "'\n", 20) +
                          numbered("[[unit]]\nname = 'U#'\nside = 'red'\n", 400);
        VERIFY_CONTAINS(refusalOf([&] { const Table table(book.toStdString()); }), "too much work");
    }

    void oddsOfALongLoopAreGivenUp() {
        Table table(withSteps("{ let = 'x', for_each = 'n in range(5000)', roll = 'd6' }").toStdString());
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = table.odds("trial"); }), "too much work");
    }

    void oddsPastTheLimitAreUnavailableAndResolvingStillWorks_data() {
        QTest::addColumn<QString>("book");
        const QString rolls = "{ let = 'a', roll = 'd1000' }, { let = 'b', roll = 'd1000' }, ";
        QTest::newRow("many") << withSteps(rolls + "{ let = 'x', value = 'a * b' }");
        QTest::newRow("large") << withSteps("{ let = 'all_of', value = 'range(5000)' }, { let = 'a', roll = 'd1000' }, "
                                            "{ let = 'x', value = 'a + count(all_of)' }");
    }

    void oddsPastTheLimitAreUnavailableAndResolvingStillWorks() {
        QFETCH(QString, book);
        Table table(book.toStdString());
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = table.odds("trial"); }), "too many outcomes");
        QCOMPARE(valueOf(table.resolve("trial", {}, {7}), "a"), "7");
    }
};

BREVET_TEST(LimitsTest)

} // namespace brevet::tests

#include "limits_test.moc"
