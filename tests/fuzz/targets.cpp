#include "tests/fuzz/targets.h"

#include "app/muster/lexicon.h"
#include "app/muster/read_roster.h"
#include "app/table/command.h"
#include "app/table/verbs.h"
#include "app/text/encoding.h"
#include "rules/book/modules.h"
#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/play/odds.h"
#include "rules/play/plain_dice.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"
#include "rules/play/transition.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace brevet::tests {
namespace {

SourceFile rulesFileAt(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return {Layer::Rules, path.filename().string(), text.str()};
}

const SourceFile& fuzzedRules() {
    static const auto rules = rulesFileAt(BREVET_SOURCE_DIR "/tests/fuzz/rules.toml");
    return rules;
}

struct FuzzedGame {
    explicit FuzzedGame(BookTexts texts) : book(loadBook(std::move(texts))), state(stateBeforeStart(*book, "", {})) {
        act(act::Start{});
    }

    void act(const Action& action, const Called& faces = {}) {
        const auto entry = performOrRefuse(*book, state, action, {.typed = faces, .stream = stream});
        for (const auto& line : entry.lines) {
            render(line.label);
            render(line.value);
        }
        render(entry.summaryFor(Viewer::onlookers()));
        const auto before = state;
        entry.changes.applyTo(state);
        auto undone = state;
        entry.changes.inverse().applyTo(undone);
        insist(undone.subjects == before.subjects && undone.due == before.due && undone.marks == before.marks &&
                   undone.clock == before.clock,
               "undo restores the state");
        stream.position = entry.streamPosition;
    }

    BookPtr book;
    State state;
    DiceStream stream{1};
};

const FuzzedGame& startedGame() {
    static const FuzzedGame game({fuzzedRules()});
    return game;
}

bool fuzzDice(std::string_view text) {
    const bool faces = isAccepted([&] { parseFaces(text); });
    const bool roll = isAccepted([&] {
        const auto total = rollPlainDice(text, {.stream = DiceStream{1}}).thrown.total;
        insist(weighPlainDice(text).contains(total), "a rolled total has a chance");
    });
    return faces || roll;
}

bool fuzzDistance(std::string_view text) {
    bool understood = parseYesOrNo(text).has_value();
    for (const auto parse : {parseQuantity, parseDistance, parseTime, parseDuration}) {
        isAccepted([&] {
            if (const auto number = parse(text)) {
                understood = true;
                render(inches(*number), {.centimetres = true});
                clockText(*number);
            }
        });
    }
    return understood;
}

bool fuzzFormula(std::string_view text) {
    const auto& game = startedGame();
    const Draft draft(*game.book, game.state);
    const bool formula = isAccepted([&] {
        const auto compiled = Compiler(*game.book).formula(text);
        const auto value = draft.evaluate(compiled);
        render(describe(value, compiled.type, draft));
        typedText(draft, value, compiled.type);
    });
    const bool statement = isAccepted([&] { parseStatement(text); });
    const bool wording = isAccepted([&] { render(draft.say(Compiler(*game.book).wording(text))); });
    return formula || statement || (wording && text.find('{') != std::string_view::npos);
}

bool fuzzQuickEntry(std::string_view text) {
    auto game = startedGame();
    bool understood = true;
    for (const auto& line : split(text, '\n')) {
        understood &= isAccepted([&] {
            const auto command = parseCommand(splitWords(line), usagesOf(tableVerbs()));
            Hearing hearing(Draft(*game.book, game.state));
            if (const auto action = actionOf(hearing, command);
                action && action->is<act::Do>() && command.has(flags::odds)) {
                oddsOf(*game.book, game.state, *action->as<act::Do>());
            } else if (action) {
                game.act(*action, command.called());
            }
        });
    }
    return understood;
}

/// The reader takes its words from a rule set, so this needs a real one.
bool fuzzRoster(std::string_view text) {
    static const auto book = [] {
        const auto filesIn = [](const std::string& folder) {
            BookTexts texts;
            for (const auto& file : std::filesystem::directory_iterator(BREVET_SOURCE_DIR "/data/" + folder)) {
                if (file.is_regular_file()) {
                    texts.push_back(rulesFileAt(file));
                }
            }
            std::ranges::sort(texts, {},
                              [](const SourceFile& file) { return std::pair(file.name != "rules.toml", file.name); });
            return texts;
        };
        const auto filesOfModule = [&](const std::string& id) { return filesIn("modules/" + id); };
        Problems reportedOnLoading;
        return loadBook(withModules(filesIn("rules/deadly-field"), filesOfModule, reportedOnLoading));
    }();
    // Building the lexicon each time would take nearly all of the run.
    static const muster::Lexicon lexicon(*book);
    bool hasUnits = false;
    isAccepted([&] {
        const auto decoded = decodeText(text);
        const auto roster = muster::readRoster(*book, lexicon, decoded, {});
        insist(roster.treeOrder().size() == roster.entries.size(), "each entry has a place in the tree");
        for (const auto& warning : roster.warnings) {
            render(warning.text);
        }
        hasUnits = roster.count(Kind::Unit) > 0;
    });
    return hasUnits;
}

/// The first subjects that fit its roles, and 1 for whatever else it needs.
act::Do plausibleAction(const Procedure& procedure, const State& state) {
    act::Do action{.procedure = procedure.id};
    auto next = state.subjects.begin();
    for (const auto& input : procedure.inputs) {
        if (input.isRole()) {
            next = std::find_if(next, state.subjects.end(),
                                [&](const Subject& subject) { return includes(input.type.kinds, subject.kind); });
            action.inputs[input.id] = next != state.subjects.end() ? next++->id : "";
        } else if (input.required) {
            action.inputs[input.id] = "1";
        }
    }
    return action;
}

/// The text is a scenario on top of rules.toml. If it loads, it is played.
bool fuzzBook(std::string_view text) {
    return isAccepted([&] {
        FuzzedGame game({fuzzedRules(), {Layer::Scenario, "fuzzed.toml", "format = 1\n" + std::string(text)}});
        const act::Next nextTurn{.owed = Owed::Roll, .wholeTurn = true};
        isAccepted([&] { game.act(nextTurn); });
        for (const auto& procedure : game.book->procedures) {
            const auto action = plausibleAction(procedure, game.state);
            isAccepted([&] { oddsOf(*game.book, game.state, action); });
            isAccepted([&] { game.act(action); });
        }
        isAccepted([&] { game.act(nextTurn); });
        const Draft draft(*game.book, game.state);
        insist(isAccepted([&] {
                   render(phaseName(draft, Viewer::umpire()));
                   visibilityOf(draft);
                   lastTurnOf(draft);
                   verdictOf(draft);
                   render(
                       linesOf(mapped(standingsOf(draft, Knowledge(draft, Viewer::onlookers())), &SeenStanding::line)));
                   render(linesOf(remindersOf(draft)));
               }),
               "a game can always be shown");
        isAccepted([&] { game.act(act::End{}); });
    });
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{
        {"book", fuzzBook},
        {"dice", fuzzDice},
        {"distance", fuzzDistance},
        {"formula", fuzzFormula},
        {"game-file", fuzzGameFile},
        {"pasted-chart", fuzzPastedChart},
        {"quick-entry", fuzzQuickEntry},
        {"requests", fuzzRequests},
        {"roster", fuzzRoster},
        {"splice", fuzzSplice},
        {"workbook", fuzzWorkbook},
    };
    return targets;
}

} // namespace brevet::tests
