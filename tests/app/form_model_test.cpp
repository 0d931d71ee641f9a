#include "tests/support/registry.h"

#include "app/table/form_model.h"
#include "app/text/speech.h"
#include "rules/play/subjects.h"
#include "rules/play/transition.h"

namespace brevet::tests {
namespace {

constexpr auto formTestBook = R"(format = 1
rules = { id = "forms", name = "Forms" }
scenario = { id = "forms", name = "Forms", start = "09:00" }
phase = [{ id = "fight" }]
choice = [{ id = "cover", options = ["open", "wall"] }]
field = [
  { id = "figures", type = "int", default = 6, min = 0, max = 40, strength = true },
  { id = "cover", type = "cover" },
  { id = "dug_in", type = "bool", only_if = "cover == 'wall'" },
]
side = [{ name = "Blue" }, { name = "Red" }]
command = [
  { name = "Blue Brigade", side = "blue", units = [{ name = "A1" }, { name = "A2" }, { name = "A3" }, { name = "A4", presence = "waiting" }] },
  { name = "Red Brigade", side = "red", units = [{ name = "B1" }] },
]

[[procedure]]
id = "shoot"
inputs = [
  { id = "firer", type = "unit" },
  { id = "target", type = "unit", shows = ["cover", "dug_in"], shows_more = ["figures"] },
  { id = "range", type = "distance", required = true, max = 12 },
  { id = "helpers", type = "list of unit", among = "units where side == firer.side", shows = ["cover"] },
  { id = "firing", type = "int", start = "firer.figures", max = "firer.figures" },
  { id = "loopholes", only_if = "target.cover == 'wall'" },
  { id = "smoke", more = true },
]
step = [
  { refuse = "firer.side == target.side and firer.side != none", say = "Friends." },
  { warn = "range > 10", say = "Long shot." },
  { let = "aim", label = "Aim", roll = "2d6" },
  { let = "save", label = "Save", roll = "1d10", when = "target.cover == 'wall'", rolled_by = "target" },
]
result = [{ id = "rout", when = "aim >= 11" }, { id = "hit", when = "aim >= 7" }, { id = "miss" }]

[[procedure]]
id = "sixes"
step = [{ let = "count", roll = 'hits(2, 6, 6)' }]
result = [{ id = "some", when = "count > 0" }, { id = "nothing" }]

[[procedure]]
id = "gamble"
step = [{ let = "luck", roll = "1d6" }, { refuse = "luck == 1", say = "Not today." }]
)";

} // namespace

class FormModelTest : public QObject {
    Q_OBJECT

    BookPtr book = loadBook({{Layer::Rules, "forms.toml", formTestBook}});
    Scene game;
    const Inputs volley{{"firer", "a1"}, {"target", "b1"}, {"range", "4"}};

    [[nodiscard]] FormModel withCall(FormModel form, std::size_t box, const std::string& text) const {
        form.entries.call(form.throws.at(box).asked, text);
        return {game, *form.procedure, form.entries};
    }

    [[nodiscard]] FormModel shoot(Inputs more = {}, const Called& faces = {}) const {
        more.insert(volley.begin(), volley.end());
        return {game, act::Do{"shoot", more}, faces};
    }
    static const FormRow& row(const FormModel& form, const std::string& name) {
        return form.rows.at(
            static_cast<std::size_t>(std::ranges::find(form.rows, name, &FormRow::name) - form.rows.begin()));
    }
    static void enter(FormModel& form, const Scene& scene, const std::string& name, const std::string& text) {
        form.entries.enter(row(form, name), text);
        form = FormModel(scene, *form.procedure, form.entries);
    }
    static QString shownRows(const FormModel& form) {
        QStringList names;
        for (const auto& each : form.rows) {
            if (each.shown) {
                names << QString::fromStdString(each.name);
            }
        }
        return names.join(' ');
    }
    [[nodiscard]] SubjectRef unit(const char* id) const { return findSubject(game.draft(), id, everyKind); }

private Q_SLOTS:
    void initTestCase() {
        auto state = stateBeforeStart(*book, "", {});
        performOrRefuse(*book, state, act::Start{}, {}).changes.applyTo(state);
        game = Scene(book, std::move(state));
    }

    void anEmptyFormWaitsForItsFirstRole() {
        const FormModel form(game, act::Do{"shoot"});
        QCOMPARE(shownRows(form), "firer target range target.cover target.dug_in helpers firing");
        QVERIFY(!row(form, "target.cover").enabled);
        QCOMPARE(form.nextRow(false), "firer");
        QVERIFY(form.isUnfinished && row(form, "firer").atFault);
        QVERIFY(form.throws.empty() && !form.toWeigh);
    }

    void rowsShowWhatTheGameKnows() {
        const auto form = shoot();
        QVERIFY(!form.refusal && form.toWeigh);
        QCOMPARE(shownRows(form), "firer target range target.cover helpers firing");
        QCOMPARE(row(form, "firer").remark.kind, Message::Kind::Name);
        QCOMPARE(row(form, "firing").value, "6");
        QVERIFY(!row(form, "firing").entered && row(form, "firing").most == 6);
        QVERIFY(row(form, "target.figures").underMore && row(form, "target.figures").most == 40);
        QCOMPARE(row(form, "target.cover").choices.back().id, "wall");
        QCOMPARE(form.nextRow(false), "");
        QCOMPARE(form.nextRow(true), "target.cover");
    }

    void wordsWaitForTheirReader() {
        const auto form = shoot({{"range", "10"}});
        QCOMPARE(render(row(form, "range").words), "10\"");
        QVERIFY(render(row(form, "range").words, {.centimetres = true}).ends_with("cm"));
    }

    void whatIsUnusualComesOutFromUnderMore() {
        QVERIFY(row(shoot({{"smoke", "yes"}}), "smoke").shown);
        auto entries = shoot().entries;
        entries.showsMore = true;
        QVERIFY(row(FormModel(game, book->procedure("shoot"), entries), "target.figures").shown);
    }

    void whatCeasesToApplyIsLeftOutAndComesBack() {
        auto form = shoot({{"target.cover", "wall"}, {"loopholes", "yes"}, {"target.dug_in", "yes"}});
        enter(form, game, "target.cover", "open");
        QVERIFY(!form.action().typedInputs().contains("loopholes"));
        QVERIFY(!form.action().typedInputs().contains("target.dug_in"));
        enter(form, game, "target.cover", "wall");
        QCOMPARE(form.action().typedInputs().at("loopholes"), "yes");
        enter(form, game, "target", "a2");
        QCOMPARE(row(form, "target.cover").value, "open");
    }

    void aFaultPointsAtItsRow() {
        const auto tooFar = shoot({{"range", "13"}});
        QVERIFY(tooFar.refusal && !tooFar.isUnfinished && row(tooFar, "range").atFault &&
                !row(tooFar, "firer").atFault);
        QVERIFY(shoot({{"target", "a2"}}).refusal.value().overrulable);
        QCOMPARE(render(shoot({{"range", "11"}}).caution), "Long shot.");
    }

    void theOddsFindARefusalThatFollowsADie() {
        FormModel form(game, act::Do{"gamble"});
        QVERIFY(!form.refusal);
        form.heed(outlookOf(game, form.toWeigh.value()));
        QVERIFY(form.refusal.value().overrulable);
    }

    void diceAreWantedByTheThrow() {
        const auto throws = shoot({{"target.cover", "wall"}}).throws;
        QCOMPARE(throws.size(), 2U);
        QVERIFY(throws.front().asked.sides() == std::vector({6, 6}) && throws.front().asked.side == "blue");
        QVERIFY(throws.back().asked.sides() == std::vector({10}) && throws.back().asked.side == "red");
    }

    void aWrongCallKeepsItsBox() {
        for (const std::string text : {"3 7", "x", "17", "1", "3 4 5"}) {
            const auto form = withCall(shoot(), 0, text);
            QVERIFY2(!form.throws.front().fault.empty() && form.toWeigh, text.c_str());
            QCOMPARE(form.throws.front().call.text, text);
        }
    }

    void aCallOutlastsItsThrow() {
        auto form = withCall(shoot({{"target.cover", "wall"}}), 1, "9");
        form.entries.inputs.erase("target.cover");
        form = FormModel(game, *form.procedure, form.entries);
        QCOMPARE(form.throws.size(), 2U);
        QVERIFY(form.throws.back().isSpare && form.throws.back().call.text == "9");
    }

    void scoresAreGivenOnlyWhereTheTotalDecides() {
        const auto scores = [](const FormModel& form, std::size_t box = 0) {
            QStringList spans;
            for (const auto& band : form.throws.at(box).needs.outcomes) {
                spans << QStringLiteral("%1-%2 %3").arg(band.from).arg(band.to).arg(qt(band.outcome));
            }
            return spans.join(", ");
        };
        QCOMPARE(scores(shoot()), "2-6 miss, 7-10 hit, 11-12 rout");
        QCOMPARE(scores({game, act::Do{"shoot", volley, {{"", 2, "Uphill"}}}}), "2-4 miss, 5-8 hit, 9-12 rout");
        QCOMPARE(scores(shoot({{"target.cover", "wall"}})), "");
        QCOMPARE(scores(withCall(shoot({{"target.cover", "wall"}}), 0, "8"), 1), "1-10 hit");
        QCOMPARE(scores({game, act::Do{"sixes"}}), "0-0 nothing, 1-2 some");
    }

    void theUmpiresOwnSayIsKeptWhole() {
        const act::Do said{"shoot", volley, {{"aim", 1, "Uphill"}, {"", -2, "Rain"}}, {{"outcome", "miss"}}, true};
        FormModel form(game, Action(said, "As agreed"));
        const auto action = form.action();
        QVERIFY(action.as<act::Do>()->modifiers == said.modifiers && action.as<act::Do>()->results == said.results);
        QVERIFY(action.as<act::Do>()->overrule && action.note == "As agreed");
        enter(form, game, "modifier", "+");
        QVERIFY(form.refusal && !form.throws.empty());
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = form.action(); }), "“+”");
        form.entries.hasOwnSay = false;
        QVERIFY(form.action().as<act::Do>()->modifiers.empty());
    }

    void aClickedUnitFillsTheNextRoleOrJoinsAList() {
        FormModel form(game, act::Do{"shoot"});
        for (const auto& [id, focused] : {std::pair("a1", ""), {"b1", "range"}, {"a2", "helpers"}, {"a3", "helpers"}}) {
            QVERIFY(form.entries.offer(game.draft(), form.rows, unit(id), focused));
            form = FormModel(game, *form.procedure, form.entries);
        }
        QCOMPARE(row(form, "target").value, "b1");
        QCOMPARE(row(form, "helpers").value, "a2,a3");
        VERIFY_CONTAINS(shownRows(form), "helpers helpers.1.cover helpers.2.cover firing");
        QVERIFY(!form.entries.offer(game.draft(), form.rows, unit("a4"), "range", true));
        // It could be a helper, or be meant in place of the firer.
        QVERIFY(!form.entries.offer(game.draft(), form.rows, unit("a4"), "range"));
        QVERIFY(form.entries.offer(game.draft(), form.rows, unit("a4"), "firer"));
        QCOMPARE(row(FormModel(game, *form.procedure, form.entries), "firer").value, "a4");
    }

    void theCalculatorDescribesRolesAndCountsLists() {
        const Scene calculator(book, calculatorState(*book, "", 540));
        FormModel form(calculator, act::Do{"shoot", {{"range", "4"}, {"helpers", "2"}}});
        QCOMPARE(shownRows(form), "range target.figures target.cover helpers helpers.1.cover helpers.2.cover firing");
        enter(form, calculator, "helpers.2.cover", "wall");
        enter(form, calculator, "helpers", "1");
        QVERIFY(!form.refusal && !form.action().typedInputs().contains("helpers.2.cover"));
        const std::vector<Alternative> others{
            {"target.figures", "7"}, {"target.cover", "wall"}, {"helpers.1.cover", "wall"}, {"firing", "7"}};
        QVERIFY(form.alternatives() == others);
    }
};

BREVET_TEST(FormModelTest)

} // namespace brevet::tests

#include "form_model_test.moc"
