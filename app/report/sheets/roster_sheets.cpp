// The print-outs that list the troops: the status sheet, the briefings and the labels.
#include "app/game/roster_columns.h"
#include "app/report/sheets/sheets.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

namespace brevet::paper {
namespace {

Value readOrNone(const Draft& draft, SubjectRef subject, const Field& field, const SideView& view) {
    try {
        return view.read(draft.renewed(), subject, field).value_or(Value());
    } catch (const Refusal&) {
        // A faulty formula must not keep the game from being finished on paper.
        return {};
    }
}

QString labelNumberOf(const Draft& draft, SubjectRef subject, const SideView& view) {
    const auto number = readOrNone(draft, subject, draft.book().fields[slot::number], view);
    return number.isNumber() && number.number() > 0 ? qt(number.number().toString()) : QString();
}

/// The lasting fields that have no column: choices always, and the rest where they are not at their default.
QString particularsOf(const Draft& draft, SubjectRef subject, const SideView& view) {
    QStringList parts;
    for (const auto& field : draft.book().fields) {
        if (field.slot < slot::builtinCount || field.internal || !field.lasting || !field.column.empty()) {
            continue;
        }
        const auto value = readOrNone(draft, subject, field, view);
        const bool isChoice = field.type.is(Type::Base::Choice);
        if (value.items().empty() || value == Value(false) || value == Value("none") ||
            (!isChoice && value == (field.fallback.isNone() ? field.type.blank() : field.fallback))) {
            continue;
        }
        auto words = describe(value, field.type, draft);
        parts << textOf(value.isFlag() ? bookPhrase(field.label)
                        : isChoice
                            ? words
                            : phrase("{what}: {value}").with("what", bookPhrase(field.label)).with("value", words));
    }
    return parts.join(", ");
}

/// One box to cross off for each figure, stand or gun, in fives.
QString strengthBoxes(const Draft& draft, SubjectRef subject, const SideView& view) {
    constexpr std::int64_t mostBoxes = 40;
    for (const auto& field : draft.book().fields) {
        const auto value = field.strength ? readOrNone(draft, subject, field, view) : Value();
        if (!value.isNumber() || value.number() <= 0 || value.number() > mostBoxes) {
            continue;
        }
        QString boxes;
        for (std::int64_t box = 1; box <= value.number().ceil(); ++box) {
            boxes += box % 5 == 0 ? QStringLiteral("□ ") : QStringLiteral("□");
        }
        return boxes.trimmed();
    }
    return {};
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

bool takesPart(const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject);
    return presence != Presence::Absent && (presence != Presence::Removed || draft.kindOf(subject) != Kind::Marker);
}

/// The troops of one side, under their commands.
Table troopsTable(const Draft& draft, const RosterTree& tree, SubjectRef side, const SideView& view) {
    const RosterColumns columns(draft.book());
    Table table{.caption = textOf(draft.nameOf(side)),
                .columns = {{textOf(phrase("No.")), Column::Fit::Figures}, {textOf(phrase("Name"))}}};
    for (const auto& heading : columns.headings()) {
        table.columns.push_back({heading});
    }
    table.columns.push_back({textOf(phrase("Presence"))});

    const auto addRow = [&](SubjectRef subject, int depth) {
        // Before the game begins, a roll may still bring in what is absent.
        if (draft.kindOf(subject) == Kind::Marker || (!takesPart(draft, subject) && draft.clock.turn > 0)) {
            return;
        }
        const auto own = draft.renewed();
        const bool leads = own.kindOf(subject) == Kind::Command;
        Box name(textOf(own.nameOf(subject)), leads ? Style::Strong : Style::Body, depth);

        Row row{{Box(labelNumberOf(own, subject, view), Style::Strong), std::move(name)}, leads};
        for (int column = 0; column < columns.count(); ++column) {
            row.cells.emplace_back(columns.cell(own, subject, column, view));
        }
        row.cells.emplace_back(RosterColumns::whereabouts(own, subject, view));
        const auto boxes =
            presenceOf(own, subject) == Presence::Removed ? QString() : strengthBoxes(own, subject, view);
        row.note = {QString(boxes + ' ' + particularsOf(own, subject, view)).trimmed(), Style::Small, depth};
        table.rows.push_back(std::move(row));
    };
    tree.walk(addRow, side);
    dropEmptyColumns(table, 2);
    return table;
}

/// One line for each subject that `wanted` picks, with all that the viewer may know of it.
Table briefTable(const Draft& draft, const RosterTree& tree, const SideView& view, const Message& caption,
                 const std::function<bool(SubjectRef)>& wanted) {
    const RosterColumns columns(draft.book());
    Table table{.caption = textOf(caption), .columns = {{}, {}}, .mayShareWidth = true};
    tree.walk([&](SubjectRef subject, int) {
        if (!wanted(subject) || !takesPart(draft, subject)) {
            return;
        }
        const auto own = draft.renewed();
        QStringList facts;
        for (int column = 0; column < columns.count(); ++column) {
            facts << columns.cell(own, subject, column, view);
        }
        facts << particularsOf(own, subject, view) << RosterColumns::whereabouts(own, subject, view);
        facts.removeAll(QString());
        table.rows.push_back({{textOf(own.nameOf(subject)), facts.join(", ")}});
    });
    return table;
}

void addIfFilled(Handout& handout, Table table) {
    if (!table.rows.empty()) {
        handout.blocks.emplace_back(std::move(table));
    }
}

void addLines(Handout& handout, const Message& caption, const std::vector<Message>& lines) {
    Table table{.caption = textOf(caption), .columns = {{.fit = Column::Fit::Rest}}, .mayShareWidth = true};
    for (const auto& line : lines) {
        table.rows.push_back({{textOf(line)}});
    }
    addIfFilled(handout, std::move(table));
}

void addObjectives(Handout& handout, const Draft& draft, const RosterTree& tree, const SideView& view) {
    addIfFilled(handout, briefTable(draft, tree, view, phrase("Objectives"),
                                    [&](SubjectRef each) { return draft.kindOf(each) == Kind::Objective; }));
}

void addForces(Handout& handout, const Draft& draft, const RosterTree& tree, SubjectRef side, const SideView& view) {
    addIfFilled(handout, troopsTable(draft, tree, side, view));
    auto markers =
        briefTable(draft, tree, view, phrase("{side} markers").with("side", draft.nameOf(side)),
                   [&](SubjectRef each) { return draft.kindOf(each) == Kind::Marker && belongsTo(draft, each, side); });
    // Two halves stand side by side.
    auto secondHalf = markers;
    const auto half =
        std::max((std::ssize(markers.rows) + 1) / 2, std::min<std::ptrdiff_t>(std::ssize(markers.rows), 6));
    markers.rows.erase(markers.rows.begin() + half, markers.rows.end());
    secondHalf.rows.erase(secondHalf.rows.begin(), secondHalf.rows.begin() + half);
    addIfFilled(handout, std::move(markers));
    addIfFilled(handout, std::move(secondHalf));
}

std::vector<Message> termsOfGame(const Draft& draft, const SideView& view) {
    const auto& book = draft.book();
    const auto pair = [](Message what, Message value) {
        return phrase("{what}: {value}").with("what", std::move(what)).with("value", std::move(value));
    };
    const auto scale = book.typeNamed("scale");
    std::vector<Message> lines{
        pair(phrase("Rules"), bookPhrase(book.rules.name)),
        pair(bookPhrase(scale.choice->label), describe(draft.fact(Situation::Fact::Scale), scale, draft)),
        pair(phrase("First turn"), turnHeading(book, 1))};
    // The length of the game may follow from an option that this viewer must not know.
    const bool seesAllOptions = std::ranges::all_of(book.options, [&](const Option& option) {
        return view.sees(option) || book.lastTurn.source.find(option.id) == std::string::npos;
    });
    if (const auto last = lastTurnOf(draft); last && seesAllOptions) {
        lines.push_back(pair(phrase("Last turn"), turnHeading(book, static_cast<int>(last->floor()))));
    }
    for (const auto& option : book.options) {
        if (view.sees(option)) {
            lines.push_back(pair(bookPhrase(option.label), describe(draft.option(option.id), option.type, draft)));
        }
    }
    return lines;
}

std::vector<Message> phasesOfTurn(const Draft& draft) {
    std::vector<Message> lines;
    for (std::size_t phase = 1; phase < draft.book().phases.size(); ++phase) {
        auto then = draft.renewed();
        then.clock = {.turn = std::max(1, draft.clock.turn), .phase = phase};
        const bool isNow = !draft.clock.ended && draft.clock.phase == phase;
        lines.push_back(isNow ? phrase("{phase} (now)").with("phase", phaseName(then)) : phaseName(then));
    }
    return lines;
}

Handout briefingOf(const Game& game, SubjectRef side) {
    const auto draft = game.draft();
    const auto& book = draft.book();
    const SideView view(Viewer::side(draft.idOf(side)));
    const RosterTree tree(draft, view);
    auto handout = handoutFor(game, {.printout = "briefing", .viewer = view.viewer()});
    // The scenario's own summary is written for the umpire, and may tell what the other side has coming.
    for (std::size_t index = 0; index < book.listings.size(); ++index) {
        const auto subject = subjectAt(index);
        const auto& briefing = book.listings[index].briefing;
        if (!briefing.empty() && (subject == side || belongsTo(draft, subject, side))) {
            handout.blocks.emplace_back(
                Text{textOf(subject == side ? phrase("Your orders") : draft.nameOf(subject)), Style::Caption});
            handout.blocks.emplace_back(Text{bookText(briefing)});
        }
    }
    addLines(handout, phrase("The game"), termsOfGame(draft, view));
    addObjectives(handout, draft, tree, view);
    addForces(handout, draft, tree, side, view);
    return handout;
}

} // namespace

Document statusSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    const auto draft = game.draft();
    const SideView view(request.viewer);
    const RosterTree tree(draft, view);
    auto handout = handoutFor(game, request);
    const auto turn = turnHeading(draft.book(), draft.clock.turn);
    const bool namesPhase = draft.clock.turn > 0 || draft.clock.ended;
    handout.blocks.emplace_back(
        Text{textOf(namesPhase ? phrase("{what}: {value}").with("what", turn).with("value", phaseName(draft)) : turn),
             Style::Section});
    auto standing = standingsOf(draft, view.viewer());
    if (const auto limit = visibilityOf(draft)) {
        standing.push_back(phrase("Visibility {distance}").with("distance", inches(*limit)));
    }
    if (const auto* verdict = draft.clock.ended ? verdictOf(draft) : nullptr) {
        standing.insert(standing.begin(), draft.say(verdict->label));
    }
    std::vector<Message> owed;
    for (const auto& item : draft.due()) {
        if (view.sees(draft, item)) {
            owed.push_back(describe(draft, item));
        }
    }
    addLines(handout, phrase("How it stands"), standing);
    addLines(handout, phrase("Due now"), owed);
    addLines(handout, phrase("Order of a turn"), phasesOfTurn(draft));
    addLines(handout, phrase("The game"), termsOfGame(draft, view));
    addObjectives(handout, draft, tree, view);
    if (view.isUmpire()) {
        addLines(handout, phrase("Reminders"), remindersOf(draft));
    }
    for (const auto side : sidesFor(draft, Viewer::umpire())) {
        addForces(handout, draft, tree, side, view);
    }
    addIfFilled(handout, briefTable(draft, tree, view, phrase("On no side"), [&](SubjectRef each) {
                    return draft.sideOf(each).empty() && draft.kindOf(each) != Kind::Objective &&
                           draft.kindOf(each) != Kind::Side;
                }));
    if (view.isUmpire()) {
        addIfFilled(handout, timelineTable(draft));
    }
    return {std::move(handout)};
}

Document briefingSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    Document document;
    for (const auto side : sidesFor(game.draft(), request.viewer)) {
        document.push_back(briefingOf(game, side));
    }
    if (document.empty()) {
        throw Refusal(phrase("A briefing is for one side. Choose a side, or the umpire for all of them."));
    }
    return document;
}

Document labelSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    const auto draft = game.draft();
    Document document;
    for (const auto side : sidesFor(draft, request.viewer)) {
        const SideView view(Viewer::side(draft.idOf(side)));
        const RosterTree tree(draft, view);
        CutLabels sheet;
        const auto addLabel = [&](SubjectRef subject, int) {
            const auto kind = draft.kindOf(subject);
            if (kind == Kind::Command || (!takesPart(draft, subject) && draft.clock.turn > 0)) {
                return;
            }
            // A label lies on the table for all to read, so it bears no strength and not what a marker stands for.
            sheet.labels.push_back({labelNumberOf(draft, subject, view), textOf(draft.nameOf(subject)),
                                    textOf(draft.nameOf(kind == Kind::Marker ? side : *tree.parentOf(subject)))});
        };
        tree.walk(addLabel, side);
        document.push_back(handoutFor(game, {.printout = request.printout, .viewer = view.viewer()}));
        document.back().blocks.emplace_back(std::move(sheet));
    }
    if (document.empty()) {
        throw Refusal(phrase("Labels are for one side. Choose a side, or the umpire for all of them."));
    }
    return document;
}

} // namespace brevet::paper
