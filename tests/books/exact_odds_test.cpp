#include "app/library/library.h"
#include "rules/play/draft.h"
#include "rules/play/odds.h"
#include "tests/support/app/random_player.h"
#include "tests/support/registry.h"

#include <algorithm>

namespace brevet::tests {
namespace {

/// The odds of an action, found by performing it with every face of every die.
class EveryThrow {
public:
    EveryThrow(const Book& book, const State& state, const act::Do& action)
        : book_(book), state_(state), action_(action) {}

    /// False if some throw is refused, or there are more than `most` of them.
    bool walk(int most, const Dice& dice = {}, const Chance& chance = {1, 1}) {
        const auto answer = perform(book_, state_, action_, dice);
        if (const auto* entry = std::get_if<Entry>(&answer)) {
            outcomes[entry->outcome] += chance;
            for (const auto& [id, value] : entry->values) {
                values[id][value] += chance;
            }
            return ++throws <= most;
        }
        const auto* needs = std::get_if<NeedsDice>(&answer);
        if (needs == nullptr || needs->dice.size() <= dice.typed.size()) {
            return false;
        }
        const int sides = needs->dice[dice.typed.size()].sides;
        auto more = dice;
        more.typed.emplace_back();
        for (int face = 1; face <= sides; ++face) {
            more.typed.back() = face;
            if (!walk(most, more, chance * Chance{1, sides})) {
                return false;
            }
        }
        return true;
    }

    std::map<std::string, Chance> outcomes;
    std::map<std::string, std::map<Value, Chance>> values;
    int throws = 0;

private:
    const Book& book_;
    const State& state_;
    const act::Do& action_;
};

} // namespace

class ExactOddsTest : public QObject {
    Q_OBJECT

    /// Enough for four d6, the largest roll that some procedure cannot do without.
    static constexpr int mostThrows = 1296;
    static constexpr int quickThrows = 216;

    /// Scenarios share their rule set's procedures, which need checking only once.
    std::set<std::string> checked_;

    static QString listed(const std::map<Value, Chance>& chances) {
        QStringList items;
        for (const auto& [value, chance] : chances) {
            const auto text = value.isNumber() ? value.number().toString() : value.flag() ? "yes" : value.text();
            items << QString::fromStdString(text + ": " + chance.toString());
        }
        return items.join(", ");
    }

    /// About how many throws the action has, or 0 if it is refused or shuffles.
    static double throwsOf(const Book& book, const State& state, const act::Do& action) {
        const auto answer = perform(book, state, action, {});
        double throws = std::holds_alternative<Refusal>(answer) ? 0 : 1;
        if (const auto* needs = std::get_if<NeedsDice>(&answer)) {
            for (const auto& die : needs->dice) {
                throws *= die.shuffles ? 0 : die.sides;
            }
        }
        return throws;
    }

    /// Random cases, best first: the most dice that are still quick, then slower ones, then those with no dice.
    static std::multimap<double, act::Do> casesFor(RandomPlayer& player, const State& state,
                                                   const Procedure& procedure) {
        std::multimap<double, act::Do> cases;
        for (int draw = 0; draw < 200 && std::ssize(cases) < (procedure.rollsDice ? 12 : 1); ++draw) {
            auto action = player.actionFor(procedure);
            if (!action) {
                break;
            }
            action->overrule = true;
            if (const double throws = throwsOf(*player.book, state, *action); throws > 0 && throws <= mostThrows) {
                cases.emplace(throws == 1 ? mostThrows + 1 : throws <= quickThrows ? -throws : throws, *action);
            }
        }
        return cases;
    }

    static QString differences(const Odds& odds, EveryThrow& found) {
        QStringList lines;
        const auto compare = [&](const std::string& id, const QString& given, const QString& counted) {
            if (given != counted) {
                lines << QString("%1: odds give %2, the throws %3").arg(QString::fromStdString(id), given, counted);
            }
        };
        for (const auto& outcome : odds.outcomes) {
            compare(outcome.id, QString::fromStdString(outcome.chance.toString()),
                    QString::fromStdString(found.outcomes[outcome.id].toString()));
        }
        for (const auto& value : odds.values) {
            compare(value.id, listed(value.chances), listed(found.values[value.id]));
        }
        return lines.join("; ");
    }

    /// Nothing if no case could be found, else the differences.
    static std::optional<QString> check(RandomPlayer& player, const Procedure& procedure) {
        // As the calculator, the state runs no schedule: odds leave that out too, and the walk is far quicker.
        auto state = player.state;
        state.setup.fixedTime = timeOfTurn(*player.book, state.clock.turn);
        for (const auto& [rank, action] : casesFor(player, state, procedure)) {
            if (EveryThrow found(*player.book, state, action); found.walk(mostThrows)) {
                return differences(oddsOf(*player.book, state, action), found);
            }
        }
        return std::nullopt;
    }

    /// Lets every role be filled, since some wait on a rare event, such as a commander's death.
    static BookPtr withOpenRoles(const QString& scenario) {
        const auto book = std::const_pointer_cast<Book>(openBook(scenario));
        for (auto& procedure : book->procedures) {
            for (auto& input : procedure.inputs) {
                if (input.required) {
                    input.among = {};
                    input.presences.clear();
                }
            }
        }
        return book;
    }

private Q_SLOTS:
    void equalEveryThrow_data() {
        QTest::addColumn<QString>("scenario");
        for (const auto& id : bundledScenarios()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }

    void equalEveryThrow() {
        QFETCH(const QString, scenario);
        RandomPlayer player(withOpenRoles(scenario), 1);
        while (player.state.clock.turn == 0) {
            player.play(act::Next{.owed = Owed::Skip});
        }
        player.state.due.clear();
        const auto rules = openBook(QString::fromStdString(player.book->rules.id));
        QStringList faults;
        for (const auto& procedure : player.book->procedures) {
            const bool shared =
                std::ranges::count(rules->procedures, procedure.id, &Procedure::id) > 0 && procedure.before.empty();
            if ((procedure.trigger.isScheduled() && procedure.isAutomatic()) ||
                (shared && !checked_.insert(rules->rules.id + "/" + procedure.id).second)) {
                continue;
            }
            if (const auto fault = check(player, procedure).value_or("no case is small enough"); !fault.isEmpty()) {
                faults << QString::fromStdString(procedure.id) + ": " + fault;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("\n")));
    }
};

BREVET_TEST(ExactOddsTest)

} // namespace brevet::tests

#include "exact_odds_test.moc"
