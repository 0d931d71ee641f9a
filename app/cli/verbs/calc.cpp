#include "app/cli/verb.h"

#include "app/report/json.h"
#include "app/table/action_words.h"
#include "rules/book/reading.h"
#include "rules/play/transition.h"

namespace brevet {
namespace {

Reply calculate(Call& call) {
    auto& command = call.command;
    const auto book = call.open(command.takeWord("BOOK"));
    const auto time = readValue(command.flag(flags::time, "09:00"), Type::number(Type::Measure::Time), "--time", {});
    // The options are among the words, so those are read before any is set.
    const auto bare = calculatorState(*book, command.flag(flags::scale), time.number(), {});
    Hearing hearing(Draft(*book, bare), call.speech);
    auto action = procedureAction(hearing, command);
    auto& deed = *action.as<act::Do>();
    Inputs options;
    constexpr std::string_view optionPrefix = "option.";
    for (const auto& [name, text] : Inputs(deed.inputs)) {
        if (name.starts_with(optionPrefix)) {
            options[name.substr(optionPrefix.size())] = deed.inputs.extract(name).mapped();
        }
    }
    const auto state = calculatorState(*book, command.flag(flags::scale), time.number(), options);
    if (command.has(flags::odds)) {
        return withWarnings(oddsReply(*book, state, deed, call.speech), hearing.warnings, call.speech);
    }
    const auto entry =
        performOrRefuse(*book, state, action, {.typed = command.called(), .stream = DiceStream::fromEntropy()});
    const auto item = logItemOf(entry, Viewer::umpire());
    return withWarnings({resultJson(entry, item, call.speech), itemText(item, true, call.speech)}, hearing.warnings,
                        call.speech);
}

} // namespace

std::vector<Verb> calcVerbs() {
    return {{{"calc",
              "BOOK PROCEDURE [name=value…]",
              {flags::scale, flags::time, flags::odds, flags::dice, flags::totals, flags::modifier, flags::result,
               flags::overrule},
              phrase("The calculator: resolves a procedure with no game, and saves nothing.")},
             calculate}};
}

} // namespace brevet
