#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "rules/play/transition.h"
#include "tests/support/app/large_scenario.h"

#include <fmt/format.h>

namespace brevet::bench {
namespace {

constexpr int unitsASide = 450;
constexpr int entriesAPhase = 250;

/// Units 1 to 450 fire at 451 to 900 and back. Whoever runs low or routs is made good, so the game goes on.
Action nextLargeGameAction(const Book& book, const State& state, int number) {
    if (!state.due.empty()) {
        return act::Do{.procedure = state.due.front().procedure,
                       .inputs = {{"subject", state[state.due.front().subject.subject()].id}}};
    }
    if (number % entriesAPhase == 0 || state.clock.turn == 0) {
        return act::Next{};
    }
    const int firer = number * 7 % (2 * unitsASide) + 1;
    const int target = (firer <= unitsASide ? unitsASide : 0) + number * 11 % unitsASide + 1;
    for (const int label : {firer, target}) {
        const auto& fields = state[book.subjectIds.at(fmt::format("regiment-{}", label)).ref].fields;
        if (fields[book.field("figures", Kind::Unit).slot].number() < 4 ||
            fields[book.field("morale", Kind::Unit).slot] == Value("routed")) {
            return act::Set{std::to_string(label),
                            {{"figures", "8"}, {"morale", "good"}, {"formation", "line"}, {"presence", "on-table"}}};
        }
    }
    return act::Do{.procedure = "fire",
                   .inputs = {{"firer", std::to_string(firer)},
                              {"target", std::to_string(target)},
                              {"range", std::to_string(1 + number % 6)}}};
}

/// A timed roll, a rule after each volley, a rule that is tested after every action, and terms that count the armies.
constexpr const char* scenarioRules = R"toml(
[[field]]
id = "volleys"
type = "int"

[[rule]]
id = "stragglers"
every = "turn"
for = "units where volleys >= 2"
roll = "1d6"
do = ["subject.figures -= 1 if roll == 1", "subject.volleys = 0"]

[[rule]]
id = "count-volleys"
after = "fire"
do = ["firer.volleys += 1"]

[[rule]]
id = "brigade-broken"
phase = "any"
for = "commands"
once = "game"
when = "all(unit.morale == 'routed' for unit in subject.units)"
say = "{subject} is broken."

[[standing]]
say = "{count(units where morale == 'routed')} regiments are running"

[[verdict]]
id = "blue"
when = "'blue'.points_lost < 'grey'.points_lost"

[[verdict]]
id = "grey"
)toml";

BookPtr largeBook(const std::string& rules, const std::string& scenario) {
    auto texts = textsOf(QString::fromStdString(rules));
    texts.push_back({Layer::Scenario, "large.toml", scenario});
    return loadBook(texts);
}

} // namespace

std::unique_ptr<Game> startLargeGame(const QString& path) {
    const auto book = largeBook("deadly-field", tests::largeScenario("deadly-field", 2 * unitsASide, "figures = 8"));
    return Game::create(path, *book, "", {}, 1);
}

void playHiddenGame(const QString& path) {
    const auto book = largeBook("johnny-reb", tests::largeScenario("johnny-reb", 1500, "figures = 20") + scenarioRules);
    const auto game = Game::create(path, *book, "", {{"hidden_movement", "yes"}}, 1);
    game->act(act::Next{});
    // A hundred units a side come into sight and exchange fire for two turns.
    for (int turn = 1; turn <= 2; ++turn) {
        for (int pair = 1; pair <= 100; ++pair) {
            const auto blue = "u" + std::to_string(pair * 7);
            const auto grey = "u" + std::to_string(750 + pair * 7);
            if (turn == 1) {
                game->act(act::Do{"reveal", {{"unit", blue}}});
                game->act(act::Do{"reveal", {{"unit", grey}}});
            }
            game->act(act::Do{
                .procedure = "fire", .inputs = {{"firer", blue}, {"target", grey}, {"range", "4"}}, .overrule = true});
        }
        while (game->state().clock.turn == turn) {
            game->act(act::Next{.owed = Owed::Roll, .wholeTurn = true});
        }
    }
}

void playLargeGame(Game& game, int entries) {
    // Many entries to a transaction: they are the same rows, without a sync for each.
    constexpr int batch = 1000;
    while (game.history().count() < entries) {
        game.commit([&](DiceStream stream) {
            auto state = game.state();
            std::vector<Record> records;
            for (int number = game.history().count() + 1; number <= entries && std::ssize(records) < batch; ++number) {
                auto entry = performOrRefuse(*game.book(), state, nextLargeGameAction(*game.book(), state, number),
                                             {.stream = stream});
                stream.position = entry.streamPosition;
                entry.changes.applyTo(state);
                records.push_back({.entry = std::move(entry)});
            }
            return records;
        });
    }
}

} // namespace brevet::bench
