#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "rules/play/transition.h"

#include <fmt/core.h>

namespace brevet::bench {
namespace {

constexpr int unitsASide = 450;
constexpr int unitsABrigade = 5;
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

} // namespace

std::unique_ptr<Game> startLargeGame(const QString& path) {
    std::string text =
        "format = 1\nscenario = { id = 'large', name = 'A large game', rules = 'deadly-field' }\nside = [{ name = 'Blue' }, { name = 'Grey' }]\n";
    for (int first = 1; first <= 2 * unitsASide; first += unitsABrigade) {
        text += fmt::format(
            "[[command]]\nname = 'Brigade {0}'\nside = '{1}'\nleader = {{ name = 'Colonel {0}' }}\nunits = [", first,
            first <= unitsASide ? "blue" : "grey");
        for (int unit = first; unit < first + unitsABrigade; ++unit) {
            text += fmt::format("{{ name = 'Regiment {}', figures = 8 }},", unit);
        }
        text += "]\n";
    }
    auto texts = textsOf("deadly-field");
    texts.push_back({Layer::Scenario, "large.toml", text});
    return Game::create(path, *loadBook(texts), "", {}, 1);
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
