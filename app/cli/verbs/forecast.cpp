#include "app/cli/verb.h"

#include "app/report/chances.h"
#include "rules/core/quantities.h"
#include "rules/forecast/forecast.h"

#include <QJsonArray>

namespace brevet {
namespace {

QJsonObject forecastEventJson(const Forecast& forecast, const ForecastEvent& event, const Speech& speech) {
    QJsonArray subjects;
    for (const auto& id : event.subjects) {
        subjects << qt(id);
    }
    QJsonArray turns;
    for (std::size_t turn = 0; turn < event.byTurn.size(); ++turn) {
        turns << QJsonObject{{"turn", static_cast<int>(turn)},
                             {"time", qt(clockText(forecast.times[turn]))},
                             {"chance", event.byTurn[turn].toDouble()},
                             {"fraction", qt(event.byTurn[turn].toString())}};
    }
    return {{"rule", qt(event.rule)},
            {"outcome", qt(event.outcome)},
            {"subjects", subjects},
            {"label", speech.text(event.label)},
            {"exact", event.trials == 0},
            {"trials", event.trials == 0 ? QJsonValue() : QJsonValue(event.trials)},
            {"by_turn", turns}};
}

/// A bar for each turn in which the chance changes.
QString forecastEventText(const Forecast& forecast, const ForecastEvent& event, const Speech& speech) {
    constexpr int barWidth = 40;
    auto text = speech.text(event.label) + " (" + speech.text(methodOf(event)) + ")\n";
    QString shown = percentText(0);
    for (std::size_t turn = 0; turn < event.byTurn.size(); ++turn) {
        const auto chance = event.byTurn[turn].toDouble();
        const bool lastChance = turn + 1 == event.byTurn.size() && chance == 0;
        if (std::exchange(shown, percentText(chance)) != percentText(chance) || lastChance) {
            const auto time = turn == 0 ? speech.text(phrase("Set-up")) : qt(clockText(forecast.times[turn]));
            const auto bar = QString(qRound(chance * barWidth), u'█');
            text += "  " + (time.leftJustified(7) + shown.rightJustified(5) + ' ' + bar).trimmed() + '\n';
        }
    }
    return text + '\n';
}

Reply forecastScenario(Call& call) {
    auto& command = call.command;
    const auto& speech = call.speech;
    const auto book = call.open(command.takeWord("SCENARIO"));
    ForecastRequest request{command.flag(flags::scale), command.inputs(), command.all(flags::when)};
    if (command.has(flags::turns)) {
        request.turns = countFrom(command.flag(flags::turns), "--turns");
    }
    if (command.has(flags::trials)) {
        request.trials = countFrom(command.flag(flags::trials), "--trials");
    }
    const auto forecast = forecastOf(*book, request);
    auto text = speech.text(forecast.events.empty() ? phrase("This scenario has no diced events.")
                                                    : phrase("The chance that each event has happened by each turn.")) +
                "\n\n";
    QJsonArray events;
    for (const auto& event : forecast.events) {
        events << forecastEventJson(forecast, event, speech);
        text += forecastEventText(forecast, event, speech);
    }
    QJsonArray leftOut;
    for (const auto& rule : forecast.leftOut) {
        leftOut << speech.text(rule);
    }
    if (!leftOut.isEmpty()) {
        text +=
            speech.text(phrase("Skipped, since a player decides: {rules}.").with("rules", listOf(forecast.leftOut)));
    }
    return {{{"events", events}, {"left_out", leftOut}}, text.trimmed() + '\n'};
}

} // namespace

std::vector<Verb> forecastVerbs() {
    return {{{"forecast",
              "SCENARIO [option=value…]",
              {flags::scale, flags::when, flags::turns, flags::trials},
              phrase("The chance that each diced event, or a condition of your own, has happened by each turn.")},
             forecastScenario}};
}

} // namespace brevet
