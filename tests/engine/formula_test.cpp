#include "rules/core/quantities.h"
#include "tests/support/engine/table.h"

namespace brevet::tests {

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("value");
        const QList<std::pair<const char*, const char*>> cases{
            {"1 + 2 * 3 - 4", "3"},
            {"1/3 + 1/6", "0.5"},
            {"2/3", "2/3"},
            {"-2 * -(1 + 2)", "6"},
            {"floor(-7/2)", "-4"},
            {"ceil(7/2)", "4"},
            {"round(5/2)", "3"},
            {"abs(2 - 5)", "3"},
            {"even(4) and odd(-3)", "yes"},
            {"not 1 < 2 or 2 <= 1", "no"},
            {"min(3, none, [4, 2])", "2"},
            {"if 1 > 2 then 3 else if 2 != 2 then 4 else 5", "5"},
            {"time + 75", "10:15"},
            {"turns_since(08:20)", "2"},
            {"sum(range(4))", "10"},
            {"units where side == 'red'", "b1,b2"},
            {"sum('blue'.units.figures)", "18"},
            {"'first-brigade'.members", "smith,a1,a2"},
            {"first(units by -number)", "b2"},
            {"nth(units, 9)", ""},
            {"'smith'.attached.figures", ""},
            {"'a1' in 'red'.units", "no"},
            {"'a1'.presence not in ['held', 'waiting']", "yes"},
            {"all(u.figures == 6 for u in units)", "yes"},
            {"any(units where hidden)", "no"},
            {"count(commands where any(it.units where number > 2))", "2"},
            {"['a3'] + 'red'.units", "a3,b1,b2"}};
        for (const auto& [formula, value] : cases) {
            QTest::newRow(formula) << formula << value;
        }
    }

    void evaluates() {
        QFETCH(QString, formula);
        QTEST(Table("").ask(formula.toStdString()), "value");
    }

    void recordsWhatItReadsThroughDefinitionsAndDerivedFields() {
        const auto book = loadBook(tinyBook(R"toml(
option = [{ id = 'rain' }, { id = 'fog' }]
definition = [
  { id = 'wet', takes = ['a: int', 'b: int'], value = "if option.rain and is_due('trial') then b else turns_since(09:00)" },
  { id = 'unused', value = 'option.fog' }]
field = [{ id = 'pace', type = 'int', value = "wet(figures, count('red'.leaders))" }]
procedure = [{ id = 'trial' }])toml"));
        Compiler compiler(*book, {{"who", Type::subject()}, {"spare", Type::number()}, {"dice", Type::number()}});
        const auto reads = compiler.roll("hits(dice, 6, wet(1, who.pace))").total.reads;
        using Ids = std::set<std::string>;
        QCOMPARE(reads.locals, (std::set<std::size_t>{0, 2}));
        QCOMPARE(reads.options, Ids{"rain"});
        QCOMPARE(reads.definitions, Ids{"wet"});
        QCOMPARE(reads.procedures, Ids{"trial"});
        QCOMPARE(reads.facts, std::set{Fact::Time});
        QCOMPARE(reads.subjects, std::set{book->subjectIds.at("red").ref});
        QCOMPARE(reads.listed, only(Kind::Leader));
        Ids fields;
        for (const auto& field : book->fields) {
            if (reads.fields.test(field.slot)) {
                fields.insert(field.id);
            }
        }
        QCOMPARE(fields, (Ids{"figures", "pace", "parent", "side"}));

        const auto said = compiler.wording("{who} on turn {turn}").reads();
        QCOMPARE(said.facts, std::set{Fact::Turn});
        QCOMPARE(said.locals, std::set<std::size_t>{0});
        QVERIFY(said.fields.test(slot::name) && said.options.empty());
    }

    void refuses_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<const char*, const char*>> cases{{"1 / 0", "divided by zero"},
                                                               {"999999999999 * 999999999999", "too large"},
                                                               {"'a1'.figurs", "Did you mean “figures”?"},
                                                               {"'a1'.presence == 'wating'", "Did you mean “waiting”?"},
                                                               {"'a1'.side == 'green'", "“green”"},
                                                               {"1 + yes", "“bool”"},
                                                               {"turn = 1", "=="},
                                                               {"(1 + 2", "“)”"},
                                                               {"2d6", "Dice belong in a “roll”"},
                                                               {"count(3)", "A list is needed"},
                                                               {"blue", "single quotes"},
                                                               {"'open", "not closed"}};
        for (const auto& [formula, cause] : cases) {
            QTest::newRow(formula) << formula << cause;
        }
    }

    void refuses() {
        QFETCH(QString, formula);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { (void)Table("").ask(formula.toStdString()); }), cause);
    }

    void readsDistancesAsTyped() {
        for (const auto* typed :
             {"4.5", "4,5", "4 1/2", "4½", "4 ½", "4.5\"", "4.5”", "4.5 in", "11.43cm", "114,3 mm", "9/2"}) {
            QVERIFY2(parseDistance(typed) == Number::fraction(9, 2), typed);
        }
        for (const auto* typed : {"", "four", "4 5", "4..5", "1/0", "4 3/2", "cm"}) {
            QVERIFY2(!parseDistance(typed), typed);
        }
    }

    void readsTimesAsWritten() {
        for (const auto* typed : {"17:30", "5:30 p.m.", "5.30pm", "5:30 PM", "17h30"}) {
            QVERIFY2(parseTime(typed) == Number(1050), typed);
        }
        QVERIFY(parseTime("12 a.m.") == Number(0));
        QVERIFY(parseTime("noon") == Number(720));
        for (const auto* typed : {"5", "25:00", "5:3", "13 pm", "5:75"}) {
            QVERIFY2(!parseTime(typed), typed);
        }
    }

    void rendersUsersTextAsText() {
        const auto message = phrase("{name} loses {loss} {loss|figure|figures} at {range}.")
                                 .with("name", "{loss} %1")
                                 .with("loss", 1)
                                 .with("range", inches(2));
        QCOMPARE(render(message), "{loss} %1 loses 1 figure at 2\".");
        QCOMPARE(render(message, {.decimalPoint = ",", .centimetres = true}), "{loss} %1 loses 1 figure at 5,1 cm.");
    }
};

BREVET_TEST(FormulaTest)

} // namespace brevet::tests

#include "formula_test.moc"
