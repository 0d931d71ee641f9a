#include "app/report/sheets/formula_words.h"
#include "app/report/sheets/sheets.h"
#include "rules/core/spelling.h"

#include <numeric>

namespace brevet::paper {
namespace {

/// Cells are too narrow for words, so house and own values get a sign.
QString signOfBasis(Basis basis) {
    return basis == Basis::House ? QStringLiteral("†") : basis == Basis::Mine ? QStringLiteral("✓") : QString();
}

QString axisHeading(const Draft& draft, const Axis& axis, std::size_t position) {
    const auto& heading = axis.headings[position];
    if (!axis.key.is(Type::Base::Number)) {
        return bookText(heading.label);
    }
    const auto shown = [&](Number bound) { return describe(bound, axis.key, draft); };
    const auto below = position > 0 ? axis.headings[position - 1].upTo : std::nullopt;
    const bool counts = axis.key.measure == Type::Measure::Whole;
    if (!heading.upTo) {
        return !below   ? bookText(heading.label)
               : counts ? textOf(phrase("{least} or more").with("least", shown(*below + 1)))
                        : textOf(phrase("over {bound}").with("bound", shown(*below)));
    }
    if (!counts || !below) {
        return textOf(phrase("up to {most}").with("most", shown(*heading.upTo)));
    }
    return textOf(
        *below + 1 == *heading.upTo
            ? shown(*heading.upTo)
            : phrase("{least} to {most}").with("least", shown(*below + 1)).with("most", shown(*heading.upTo)));
}

/// The positions on an axis that are in force: of the scales, only the game's own.
std::vector<std::size_t> positionsInForce(const Draft& draft, const Axis& axis) {
    if (axis.key.choice != nullptr && axis.key.choice->id == "scale") {
        return {axis.find(draft.fact(Situation::Fact::Scale))};
    }
    std::vector<std::size_t> positions(axis.headings.size());
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

Table chartTable(const Draft& draft, const Chart& chart) {
    const auto columns = positionsInForce(draft, chart.columns);
    Table table{.caption = bookText(chart.label), .columns = {{}}, .mayShareWidth = true};
    const bool hasOwnColumns = columns.size() > 1;
    for (const auto column : columns) {
        table.columns.push_back(
            {hasOwnColumns ? axisHeading(draft, chart.columns, column) : QString(), Column::Fit::Figures});
    }
    for (const auto position : positionsInForce(draft, chart.rows)) {
        Row row{{axisHeading(draft, chart.rows, position)}};
        for (const auto column : columns) {
            const auto& cell = chart.at(position, column);
            const auto& type = chart.columns.headings[column].type;
            row.cells.emplace_back(
                (cell.value.isNone() ? QStringLiteral("–") : textOf(describe(cell.value, type, draft))) +
                signOfBasis(cell.basis));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

/// Sets charts of one column that have the same rows side by side, each under its own name.
std::vector<Table> joinLikeCharts(std::vector<Table> charts) {
    constexpr std::size_t mostJoined = 4;
    const auto rowName = [](const Row& row) { return row.cells.front().lines.front().words; };
    std::vector<Table> joined;
    for (auto& chart : charts) {
        auto* last = joined.empty() ? nullptr : &joined.back();
        const bool joins = last != nullptr && chart.columns.size() == 2 && last->columns.size() <= mostJoined &&
                           (last->columns.size() == 2 || last->caption.isEmpty()) &&
                           std::ranges::equal(last->rows, chart.rows, {}, rowName, rowName);
        if (!joins) {
            joined.push_back(std::move(chart));
            continue;
        }
        if (!last->caption.isEmpty()) {
            last->columns.back().heading = std::exchange(last->caption, {});
        }
        last->columns.push_back({chart.caption, Column::Fit::Figures});
        for (std::size_t row = 0; row < chart.rows.size(); ++row) {
            last->rows[row].cells.push_back(chart.rows[row].cells.back());
        }
    }
    for (auto& table : joined) {
        QStringList names;
        for (const auto& column : std::span(table.columns).subspan(1)) {
            names << column.heading;
        }
        table.caption = table.caption.isEmpty() ? names.join(QStringLiteral(" · ")) : table.caption;
    }
    return joined;
}

/// `listed` gives the rows and their words, and `inForce` their values.
Table totalTable(const FormulaWords& words, const Total& listed, const Total& inForce) {
    Table table{.caption = bookText(listed.label), .columns = {{}, {.fit = Column::Fit::Rest}}};
    if (listed.base) {
        table.rows.push_back({{textOf(phrase("Start from")), words.of(listed.base)}});
    }
    for (const auto& modifier : listed.modifiers) {
        const auto* current = findById(inForce.modifiers, modifier.id);
        if (current == nullptr) {
            continue;
        }
        const auto value = current->cell.value.isNumber() ? textOf(signedNumber(current->cell.value.number()))
                           : current->value.source == modifier.value.source ? words.of(modifier.value)
                                                                            : textOf(phrase("ask the umpire"));
        table.rows.push_back({{words.of(modifier.label), value + signOfBasis(current->cell.basis)}});
    }
    if (inForce.least) {
        table.rows.push_back({{textOf(phrase("Never less than")), textOf(plainNumber(*inForce.least))}});
    }
    if (inForce.most) {
        table.rows.push_back({{textOf(phrase("Never more than")), textOf(plainNumber(*inForce.most))}});
    }
    return table;
}

QString methodOf(const Step& step, const FormulaWords& words) {
    if (const auto* work = step.as<RollStep>()) {
        return work->read ? textOf(phrase("Roll {dice}. Result: {reading}")
                                       .with("dice", literal(words.of(work->roll.total)))
                                       .with("reading", literal(words.of(work->read))))
                          : textOf(phrase("Roll {dice}").with("dice", literal(words.of(work->roll.total))));
    }
    if (const auto* work = step.as<TotalStep>()) {
        auto wording = work->calls.size() > 1 ? phrase("Add up “{total}” for each side; what both have cancels out")
                                              : phrase("Add up “{total}”");
        return textOf(std::move(wording).with("total", bookPhrase(work->calls.front().total->label)));
    }
    if (const auto* work = step.as<CallStep>(); work != nullptr && (step.slot || work->callee->rollsDice)) {
        return textOf(phrase("Resolve “{procedure}”").with("procedure", bookPhrase(work->callee->label)));
    }
    const auto* work = step.as<ValueStep>();
    return work != nullptr ? words.of(work->value) : QString();
}

QString nameOfStep(const Procedure& procedure, const Step& step, const FormulaWords& words) {
    if (step.label) {
        return words.of(step.label);
    }
    if (const auto* work = step.as<TotalStep>()) {
        const auto& first = work->calls.front();
        return work->calls.size() > 1 ? bookText(first.total->label) : words.nameOf(procedure.locals[first.slot].id);
    }
    return step.slot ? bookText(procedure.labelOf(*step.slot)) : textOf(phrase("Then"));
}

Table procedureTable(const FormulaWords& words, const Procedure& procedure) {
    Table table{.caption = bookText(procedure.label) + signOfBasis(procedure.basis),
                .columns = {{}, {.fit = Column::Fit::Rest}}};
    if (!procedure.hint.empty()) {
        table.rows.push_back({{Box(bookText(procedure.hint), Style::Remark)}});
    }
    const auto addRow = [&](Box name, const QString& body, const Message& condition) {
        Box explanation(body);
        if (!condition.empty()) {
            explanation.lines.push_back({textOf(condition), Style::Small});
        }
        table.rows.push_back({{std::move(name), std::move(explanation)}});
    };
    const auto onlyIf = [&](const Formula& when) {
        return when ? phrase("If {condition}").with("condition", literal(words.of(when))) : Message();
    };
    const auto addSteps = [&](const std::vector<Step>& steps) {
        for (const auto& step : steps) {
            if (const auto method = methodOf(step, words); !method.isEmpty()) {
                addRow(nameOfStep(procedure, step, words) + signOfBasis(step.basis), method, onlyIf(step.when));
            }
        }
    };
    addSteps(procedure.steps);
    for (const auto& result : procedure.results) {
        const auto& say = result.effects.say;
        addRow(Box(bookText(result.label) + signOfBasis(result.basis), Style::Strong),
               say ? words.of(say) : bookText(result.label), result.when ? onlyIf(result.when) : phrase("Otherwise"));
    }
    addSteps(procedure.afterSteps);
    return table;
}

/// Explaining one term may add others to the list.
Table termsTable(const FormulaWords& words, const std::vector<const Definition*>& terms) {
    Table table{.columns = {{}, {.fit = Column::Fit::Rest}}};
    while (table.rows.size() < terms.size()) {
        const auto& term = *terms[table.rows.size()];
        QStringList takes;
        for (const auto& parameter : term.parameters) {
            takes << words.nameOf(parameter.id);
        }
        table.rows.push_back(
            {{QString(bookText(labelFromId(term.id)) + (takes.isEmpty() ? "" : " (" + takes.join(", ") + ')')),
              words.of(term.body)}});
    }
    std::ranges::sort(table.rows, {}, [](const Row& row) { return row.cells.front().lines.front().words; });
    return table;
}

/// A scenario's charts and rules name its units and time their arrivals, so players get only the rule set's.
BookPtr bookOpenTo(const Game& game, const SideView& view) {
    if (view.isUmpire()) {
        return game.book();
    }
    auto texts = game.book()->texts;
    std::erase_if(texts, [](const SourceFile& file) { return file.layer == Layer::Scenario; });
    return loadBook(std::move(texts));
}

void addSection(Handout& handout, const Message& heading, std::vector<Table> tables) {
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    if (!tables.empty()) {
        handout.blocks.emplace_back(Text{textOf(heading), Style::Section});
        std::ranges::move(tables, std::back_inserter(handout.blocks));
    }
}

} // namespace

Document referenceSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    const auto draft = game.draft();
    const auto& inForce = draft.book();
    const auto open = bookOpenTo(game, SideView(request.viewer));
    auto handout = handoutFor(game, request);
    handout.footnote = textOf(phrase("† A house value, not a published one. ✓ The umpire’s own."));
    const auto scale = describe(draft.fact(Situation::Fact::Scale), inForce.typeNamed("scale"), draft);
    handout.blocks.emplace_back(Text{bookText(inForce.rules.name) + QStringLiteral(" · ") + textOf(scale)});
    if (!request.viewer.isUmpire()) {
        handout.blocks.emplace_back(
            Text{textOf(phrase("The scenario’s special rules are on the umpire’s copy only.")), Style::Remark});
    }
    std::vector<Table> charts;
    for (const auto& listed : open->charts) {
        if (const auto* chart = findById(inForce.charts, listed.id)) {
            charts.push_back(chartTable(draft, *chart));
        }
    }
    std::vector<const Definition*> terms;
    const FormulaWords words(*open, terms);
    std::vector<Table> totals;
    for (const auto& listed : open->totals) {
        if (const auto* total = findById(inForce.totals, listed.id)) {
            totals.push_back(totalTable(words, listed, *total));
        }
    }
    std::vector<Table> procedures;
    for (const auto& procedure : open->procedures) {
        if (procedure.rollsDice || (procedure.offered && procedure.inCalculator)) {
            procedures.push_back(procedureTable(words.within(procedure), procedure));
        }
    }
    addSection(handout, phrase("Charts"), joinLikeCharts(std::move(charts)));
    addSection(handout, phrase("Modifiers"), std::move(totals));
    addSection(handout, phrase("Procedures"), std::move(procedures));
    addSection(handout, phrase("Terms used above"), {termsTable(words, terms)});
    if (!inForce.rules.source.empty()) {
        handout.blocks.emplace_back(
            Text{textOf(phrase("Source: {source}").with("source", bookPhrase(inForce.rules.source))), Style::Small});
    }
    return {std::move(handout)};
}

} // namespace brevet::paper
