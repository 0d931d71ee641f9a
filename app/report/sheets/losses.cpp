#include "app/report/sheets/losses.h"

#include "app/text/speech.h"

namespace brevet::paper {

void rewindGame(const Game& game, int firstTurn, const JobProgress& progress,
                const std::function<void(const Record&, const Draft&, const Draft&)>& visit) {
    const auto& history = game.history();
    auto after = game.state();
    auto before = after;
    for (int number = history.count(); number >= 1; --number) {
        progress.reach(history.count() - number, history.count());
        if (!history.isActionInForce(number)) {
            continue;
        }
        if (history[number].turn < firstTurn) {
            return;
        }
        const auto record = game.record(number);
        const auto back = record.entry.changes.inverse();
        back.applyTo(before);
        visit(record, Draft(*game.book(), before), Draft(*game.book(), after));
        back.applyTo(after);
    }
}

Text noLossesLine(const SideView& view) {
    return {textOf(view.isUmpire() ? phrase("No losses.") : phrase("No losses seen.")), Style::Remark};
}

bool isOutOfTheFight(const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject);
    return presence == Presence::Removed || presence == Presence::Routed;
}

void Losses::add(const Entry& entry, const Draft& before, const Draft& after, const SideView& view) {
    // A split shares strength out, and an edit in set-up changes the order of battle: neither is a loss.
    if (entry.action.is<act::Split>() || (entry.action.is<act::Set>() && entry.turn == 0)) {
        return;
    }
    std::set<SubjectRef> changed;
    for (const auto& change : entry.changes.fields) {
        changed.insert(change.subject);
    }
    const auto& fields = after.book().fields;
    for (const auto subject : changed) {
        const auto& side = after.stored(subject, slot::side);
        if (!includes(only(Kind::Unit) | only(Kind::Leader), after.kindOf(subject)) || !side.isSubject() ||
            !view.sees(after, subject)) {
            continue;
        }
        const auto casualty = [&]() -> Casualty& {
            auto& own = sides_[side.subject()];
            own.name = textOf(after.nameOf(side.subject()));
            return own.casualties.try_emplace(subject, Casualty{textOf(after.nameOf(subject))}).first->second;
        };
        for (const auto& field : fields) {
            const auto left = field.strength ? view.read(after.renewed(), subject, field).value_or(Value()) : Value();
            const auto had = left.isNumber() ? field.of(subject, before.renewed()) : Value();
            if (had.isNumber() && had != left) {
                auto& count = casualty().counts.try_emplace(field.slot, Count{0, left.number()}).first->second;
                count.lost = count.lost + had.number() - left.number();
            }
        }
        const bool isOut = isOutOfTheFight(after, subject);
        if (isOut != isOutOfTheFight(before, subject) && !casualty().fate) {
            casualty().fate =
                isOut ? textOf(describe(after.stored(subject, slot::presence), fields[slot::presence].type, after))
                      : QString();
        }
    }
}

Table Losses::table(const Book& book, const QString& caption) const {
    const auto figure = [](Number number) { return textOf(plainNumber(number)); };
    std::set<std::size_t> measures;
    for (const auto& [side, own] : sides_) {
        for (const auto& [subject, casualty] : own.casualties) {
            for (const auto& [measure, count] : casualty.counts) {
                if (count.lost > 0) {
                    measures.insert(measure);
                }
            }
        }
    }
    Table table{.caption = caption, .columns = {{textOf(phrase("Unit"))}}};
    for (const auto measure : measures) {
        table.columns.push_back(
            {textOf(phrase("{what} lost").with("what", bookPhrase(book.fields[measure].label))), Column::Fit::Figures});
        table.columns.push_back({textOf(phrase("Remaining")), Column::Fit::Figures});
    }
    table.columns.push_back({textOf(phrase("Fate")), Column::Fit::Figures});
    for (const auto& [side, own] : sides_) {
        std::map<std::size_t, Number> totals;
        std::vector<Row> rows;
        for (const auto& [subject, casualty] : own.casualties) {
            Row row{{Box(casualty.name, Style::Body, 1)}};
            bool suffered = !casualty.fate.value_or("").isEmpty();
            for (const auto measure : measures) {
                const auto found = casualty.counts.find(measure);
                const auto count = found != casualty.counts.end() && found->second.lost > 0 ? found->second : Count{};
                totals[measure] = totals[measure] + count.lost;
                suffered = suffered || count.lost > 0;
                row.cells.emplace_back(count.lost > 0 ? figure(count.lost) : "");
                row.cells.emplace_back(count.lost > 0 ? figure(count.left) : "");
            }
            row.cells.emplace_back(casualty.fate.value_or(""));
            if (suffered) {
                rows.push_back(std::move(row));
            }
        }
        if (rows.empty()) {
            continue;
        }
        Row band{{Box(own.name, Style::Strong)}, true};
        for (const auto measure : measures) {
            band.cells.emplace_back(figure(totals[measure]), Style::Strong);
            band.cells.emplace_back();
        }
        table.rows.push_back(std::move(band));
        std::ranges::move(rows, std::back_inserter(table.rows));
    }
    return table;
}

} // namespace brevet::paper
