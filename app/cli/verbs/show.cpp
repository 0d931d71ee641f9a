#include "app/cli/verb.h"

#include "app/report/json.h"

namespace brevet {
namespace {

QString alignedTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const auto& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const auto& row : rows) {
        QString line = ".";
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column].leftJustified(widths[column] + 2);
        }
        text += line.trimmed().mid(1) + '\n';
    }
    return text;
}

QString stateText(const Observation& observation, const Speech& speech) {
    const auto& overview = observation.overview;
    auto clock = speech.text(turnHeading(overview.turn, overview.time));
    if (overview.turn > 0) {
        clock += ": " + speech.text(overview.phaseName);
    }
    const auto heading = linesOf({overview.title, literal(clock), overview.visibilityLine(), overview.verdict,
                                  linesOf(overview.standingLines())});
    const auto rowOf = [&](QStringList row, const std::vector<Message>& cells) {
        for (const auto& cell : cells) {
            row << speech.text(cell);
        }
        return row;
    };
    QList<QStringList> rows{rowOf({"", ""}, observation.columns)};
    for (const auto place : observation.roster) {
        const auto& subject = observation.subjects[place];
        rows << rowOf({subject.label ? qt(subject.label->toString()) : "",
                       QString(qsizetype{2} * subject.depth, ' ') + speech.text(subject.name)},
                      subject.cells);
    }
    return speech.text(heading) + "\n\n" + alignedTable(rows);
}

Reply showState(Call& call) {
    call.command.expectNoMoreWords();
    const auto observation = observe(*call.game->book(), call.game->state(), call.viewer());
    return call.wantsJson() ? Reply{stateJson(observation, call.speech)}
                            : Reply{.text = stateText(observation, call.speech)};
}

Reply showDue(Call& call) {
    call.command.expectNoMoreWords();
    const auto due = dueFor(*call.game, call.viewer(), call.wantsJson() ? call.game->state().due.size() : 0);
    QString text = due.empty() ? call.speech.text(phrase("Nothing is due.")) + '\n' : QString();
    for (const auto& item : due) {
        const auto subject = item.subject.empty() ? "" : " subject=" + item.subject;
        text += call.speech.text(item.label) + "  (" + qt(item.rule + subject) + ")\n";
    }
    return {{{"due", dueJson(due, call.speech)}}, text};
}

} // namespace

std::vector<Verb> showVerbs() {
    return {{{"show", "GAME", {flags::side}, phrase("Shows the clock and the rosters.")}, showState, Opens::Game},
            {{"due", "GAME", {flags::side}, phrase("Lists the rolls and answers that are owed now.")},
             showDue,
             Opens::Game}};
}

} // namespace brevet
