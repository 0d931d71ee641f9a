#include "app/cli/verb.h"

#include "app/report/chances.h"
#include "app/report/json.h"
#include "app/text/speech.h"
#include "rules/core/spelling.h"
#include "rules/play/plain_dice.h"

namespace brevet {
namespace {

Reply weighed(const std::string& expression) {
    QJsonObject totals;
    QString text;
    for (const auto& [total, chance] : weighPlainDice(expression)) {
        totals[qt(total.toString())] = qt(chance.toString());
        text += qt(total.toString()).rightJustified(6) + percentText(chance.toDouble()).rightJustified(6) + "  " +
                qt(chance.toString()) + '\n';
    }
    return {{{"outcomes", QJsonObject()}, {"values", QJsonObject{{"total", totals}}}}, text};
}

Reply rollDice(Call& call) {
    if (call.command.words.empty()) {
        call.command.takeWord("EXPR");
    }
    const auto expression = join(call.command.words, " ");
    if (call.command.has("odds")) {
        return weighed(expression);
    }
    const auto [thrown, dice] =
        rollPlainDice(expression, {.typed = call.command.faces(), .stream = DiceStream::fromEntropy()});
    const auto summary = qt(expression + ": " + thrown.faces + " → " + thrown.total.toString());
    return {{{"summary", summary}, {"values", QJsonObject{{"total", jsonOf(thrown.total)}}}, {"dice", diceJson(dice)}},
            summary + '\n'};
}

} // namespace

std::vector<Verb> rollVerbs() {
    return {{"roll", "EXPR [--odds] [--dice FACES]", phrase("Rolls plain dice, such as 2d6+4 or d100."), rollDice}};
}

} // namespace brevet
