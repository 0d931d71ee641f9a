#include "app/cli/verb.h"

#include "app/report/chances.h"
#include "app/report/json.h"
#include "rules/play/odds.h"

namespace brevet {

QString linesText(const std::vector<Message>& lines, const Speech& speech) {
    QString text;
    for (const auto& line : lines) {
        text += speech.text(line) + '\n';
    }
    return text;
}

Reply withWarnings(Reply reply, const std::vector<Message>& warnings, const Speech& speech) {
    for (const auto& warning : warnings) {
        auto all = reply.json["warnings"].toArray();
        all.append(speech.text(warning));
        reply.json["warnings"] = all;
    }
    reply.text += linesText(warnings, speech);
    return reply;
}

Reply recordReply(const Game& game, const Record& record, const Speech& speech) {
    Reply reply{recordJson(game, record, speech), itemText(logItemOf(game, record, Viewer::umpire()), true, speech)};
    for (const QJsonValue owed : reply.json["due"].toArray()) {
        reply.text += speech.text(phrase("Due: {what}").with("what", literal(owed[u"label"].toString()))) + '\n';
    }
    return reply;
}

Reply oddsReply(const Book& book, const State& state, const act::Do& action, const Speech& speech) {
    constexpr int labelWidth = 32;
    const auto odds = oddsOf(book, state, action);
    const Draft draft(book, state);
    QString text;
    for (const auto& outcome : odds.outcomes) {
        text += speech.bookText(outcome.label).leftJustified(labelWidth) +
                percentText(outcome.chance.toDouble()).rightJustified(5) + "  " + qt(outcome.chance.toString()) + '\n';
    }
    for (const auto& value : odds.values) {
        QStringList parts;
        for (const auto& [each, chance] : value.chances) {
            parts << speech.text(describe(each, value.type, draft)) +
                         (value.chances.size() > 1 ? " (" + percentText(chance.toDouble()) + ')' : QString());
        }
        text += "  " + qt(value.id).replace('_', '-') + ": " + parts.join(", ") + '\n';
    }
    return {oddsJson(odds), text};
}

} // namespace brevet
