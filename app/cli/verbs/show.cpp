#include "app/cli/verb.h"

#include "app/game/roster_columns.h"
#include "app/report/json.h"
#include "app/text/speech.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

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

QString stateText(const Draft& draft, const SideView& view) {
    QString text = bookText(draft.book().title().name) + '\n' + textOf(turnHeading(draft.book(), draft.clock.turn));
    if (draft.clock.turn > 0) {
        text += ": " + textOf(phaseName(draft));
    }
    if (const auto limit = visibilityOf(draft)) {
        text += '\n' + textOf(phrase("Visibility {distance}").with("distance", inches(*limit)));
    }
    if (const auto* verdict = draft.clock.ended ? verdictOf(draft) : nullptr) {
        text += '\n' + textOf(draft.say(verdict->label));
    }
    for (const auto& line : standingsOf(draft, view.viewer())) {
        text += '\n' + textOf(line);
    }
    const RosterColumns columns(draft.book());
    QList<QStringList> rows{QStringList{"", ""} + columns.headings() + QStringList{textOf(phrase("Presence"))}};
    RosterTree(draft, view).walk([&](SubjectRef subject, int depth) {
        const auto own = draft.renewed();
        const auto number = view.read(own, subject, draft.book().fields[slot::number]);
        QStringList row{number ? qt(number->number().toString()) : "",
                        QString(qsizetype{2} * depth, ' ') + textOf(own.nameOf(subject))};
        for (int column = 0; column < columns.count(); ++column) {
            row << columns.cell(own, subject, column, view);
        }
        rows << (row << RosterColumns::whereabouts(own, subject, view));
    });
    return text + "\n\n" + alignedTable(rows);
}

Reply showState(Call& call) {
    call.command.expectNoMoreWords();
    const auto draft = call.game->draft();
    return call.wantsJson() ? Reply{stateJson(draft, SideView(call.viewer()))}
                            : Reply{.text = stateText(draft, SideView(call.viewer()))};
}

Reply showDue(Call& call) {
    call.command.expectNoMoreWords();
    const auto draft = call.game->draft();
    const auto view = SideView(call.viewer());
    QString text;
    for (const auto& item : draft.due()) {
        if (!view.sees(draft, item)) {
            continue;
        }
        const auto subject = item.subject.isSubject() ? " subject=" + draft.idOf(item.subject.subject()) : "";
        text += textOf(describe(draft, item)) + "  (" + qt(item.procedure + subject) + ")\n";
    }
    return {dueJson(draft, view), text.isEmpty() ? textOf(phrase("Nothing is due.")) + '\n' : text};
}

} // namespace

std::vector<Verb> showVerbs() {
    return {{{"show", "GAME", {flags::side}, phrase("Shows the clock and the rosters.")}, showState, Opens::Game},
            {{"due", "GAME", {flags::side}, phrase("Lists the rolls and answers that are owed now.")},
             showDue,
             Opens::Game}};
}

} // namespace brevet
