// The print-outs that list the troops: the status sheet, the briefings and the labels.
#include "app/report/sheets/rule_sheets.h"
#include "app/report/sheets/sheets.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace brevet::paper {
namespace {

QString labelNumberOf(const SeenSubject& subject) {
    return subject.label && *subject.label > 0 ? qt(subject.label->toString()) : QString();
}

/// One box to cross off for each figure, stand or gun, in fives.
QString strengthBoxes(const SeenSubject& subject) {
    constexpr std::int64_t mostBoxes = 40;
    const bool hasBoxes = subject.strength <= mostBoxes && subject.presence != Presence::Removed;
    QString boxes;
    for (std::int64_t box = 1; hasBoxes && box <= subject.strength.ceil(); ++box) {
        boxes += box % 5 == 0 ? QStringLiteral("□ ") : QStringLiteral("□");
    }
    return boxes.trimmed();
}

/// Leaves out the columns after the first `kept` that no row has anything in.
void dropEmptyColumns(Table& table, std::size_t kept) {
    for (auto column = table.columns.size(); column-- > kept;) {
        const auto fills = [&](const Row& row) {
            return column < row.cells.size() &&
                   std::ranges::any_of(row.cells[column].lines, [](const Text& text) { return !text.words.isEmpty(); });
        };
        if (std::ranges::any_of(table.rows, fills)) {
            continue;
        }
        const auto offset = static_cast<std::ptrdiff_t>(column);
        table.columns.erase(table.columns.begin() + offset);
        for (auto& row : table.rows) {
            if (column < row.cells.size()) {
                row.cells.erase(row.cells.begin() + offset);
            }
        }
    }
}

bool takesPart(const SeenSubject& subject) {
    return subject.presence != Presence::Absent &&
           (subject.presence != Presence::Removed || subject.kind != Kind::Marker);
}

/// A side's commands, troops and markers, in the order of the roster.
std::vector<const SeenSubject*> armyOf(const Observation& observation, const std::string& side) {
    // Before the game begins, a roll that is due may still bring in what is absent.
    const bool mayYetCome = observation.overview.turn == 0 && !observation.due.empty();
    std::vector<const SeenSubject*> army;
    for (const auto place : observation.roster) {
        const auto& subject = observation.subjects[place];
        if (subject.army == side && (takesPart(subject) || mayYetCome)) {
            army.push_back(&subject);
        }
    }
    return army;
}

Table troopsTable(const Observation& observation, const SeenSubject& side, const Speech& speech) {
    Table table{.caption = speech.text(side.name),
                .columns = {{speech.text(phrase("No.")), Column::Fit::Figures}, {speech.text(phrase("Name"))}}};
    for (const auto& heading : observation.columns) {
        table.columns.push_back({speech.text(heading)});
    }
    for (const auto* subject : armyOf(observation, side.id)) {
        if (subject->kind == Kind::Marker) {
            continue;
        }
        const bool leads = subject->kind == Kind::Command;
        const int indent = subject->depth - 1;
        Row row{{Box(labelNumberOf(*subject), Style::Strong),
                 Box(speech.text(subject->name), leads ? Style::Strong : Style::Body, indent)},
                leads};
        for (const auto& cell : subject->cells) {
            row.cells.emplace_back(speech.text(cell));
        }
        row.note = {QString(strengthBoxes(*subject) + ' ' + speech.text(subject->particulars)).trimmed(), Style::Small,
                    indent};
        table.rows.push_back(std::move(row));
    }
    dropEmptyColumns(table, 2);
    return table;
}

/// One line for each subject of these kinds in this army, or in none.
Table briefTable(const Observation& observation, const Message& caption, const std::string& side, Kinds kinds,
                 const Speech& speech) {
    Table table{.caption = speech.text(caption), .columns = {{}, {}}, .mayShareWidth = true};
    for (const auto* subject : armyOf(observation, side)) {
        if (includes(kinds, subject->kind) && takesPart(*subject)) {
            auto facts = subject->cells;
            facts.insert(facts.end() - 1, subject->particulars);
            table.rows.push_back({{speech.text(subject->name), speech.text(listOf(std::move(facts)))}});
        }
    }
    return table;
}

void addLines(Handout& handout, const Message& caption, const std::vector<Message>& lines) {
    Table table{
        .caption = handout.speech.text(caption), .columns = {{.fit = Column::Fit::Rest}}, .mayShareWidth = true};
    for (const auto& line : filtered(lines, std::not_fn(&Message::empty))) {
        table.rows.push_back({{handout.speech.text(line)}});
    }
    handout.add(std::move(table));
}

void addTerms(Handout& handout, const Observation& observation) {
    addLines(handout, phrase("The game"), observation.terms);
    handout.add(briefTable(observation, phrase("Objectives"), "", only(Kind::Objective), handout.speech));
}

void addForces(Handout& handout, const Observation& observation, const SeenSubject& side) {
    handout.add(troopsTable(observation, side, handout.speech));
    auto markers = briefTable(observation, phrase("{side} markers").with("side", side.name), side.id,
                              only(Kind::Marker), handout.speech);
    // Two halves stand side by side.
    auto secondHalf = markers;
    const auto half =
        std::max((std::ssize(markers.rows) + 1) / 2, std::min<std::ptrdiff_t>(std::ssize(markers.rows), 6));
    markers.rows.erase(markers.rows.begin() + half, markers.rows.end());
    secondHalf.rows.erase(secondHalf.rows.begin(), secondHalf.rows.begin() + half);
    handout.add(std::move(markers));
    handout.add(std::move(secondHalf));
}

} // namespace

void addStatus(Handout& handout, const Observation& observation) {
    const auto& overview = observation.overview;
    const auto turn = turnHeading(overview.turn, overview.time);
    const bool namesPhase = overview.turn > 0 || overview.ended;
    handout.say(namesPhase ? labelled(turn, overview.phaseName) : turn, Style::Section);
    auto standing = overview.standingLines();
    standing.insert(standing.begin(), overview.verdict);
    standing.push_back(overview.visibilityLine());
    addLines(handout, phrase("How it stands"), standing);
    addLines(handout, phrase("Due now"), mapped(observation.due, &SeenDue::label));
    addLines(handout, phrase("Order of a turn"), observation.phases);
    addTerms(handout, observation);
    addLines(handout, phrase("Reminders"), observation.reminders);
    for (const auto& subject : observation.subjects) {
        if (subject.kind == Kind::Side) {
            addForces(handout, observation, subject);
        }
    }
    const Kinds others = everyKind & ~(only(Kind::Objective) | only(Kind::Side));
    handout.add(briefTable(observation, phrase("On no side"), "", others, handout.speech));
}

void addBriefing(Handout& handout, const AuthorsWords& author, const Observation& observation) {
    const auto* side = findById(observation.subjects, observation.overview.viewer.sideId());
    if (side == nullptr) {
        throw Refusal(phrase("A briefing is for one side. Choose a side, or the umpire for all of them."));
    }
    author.addAdvice(handout, Advice::Topic::Situation);
    for (const auto& [heading, text] : observation.briefings) {
        handout.say(heading, Style::Section);
        handout.say(text);
    }
    if (!author.addAdvice(handout, Advice::Topic::Victory)) {
        addLines(handout, phrase("How it stands"), observation.overview.standingLines());
    }
    author.addAdvice(handout, Advice::Topic::Rule);
    addTerms(handout, observation);
    addForces(handout, observation, *side);
}

void addLabels(Handout& handout, const Observation& observation) {
    if (observation.overview.sideName.empty()) {
        throw Refusal(phrase("Labels are for one side. Choose a side, or the umpire for all of them."));
    }
    CutLabels sheet;
    for (const auto* subject : armyOf(observation, observation.overview.viewer.sideId())) {
        // A label lies on the table for all to read, so it bears no strength and not what a marker stands for.
        if (subject->kind != Kind::Command) {
            sheet.labels.push_back(
                {labelNumberOf(*subject), handout.speech.text(subject->name), handout.speech.text(subject->superior)});
        }
    }
    handout.blocks.emplace_back(std::move(sheet));
}

} // namespace brevet::paper
