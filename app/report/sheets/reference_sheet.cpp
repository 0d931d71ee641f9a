#include "app/report/sheets/formula_words.h"
#include "app/report/sheets/sheets.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/transition.h"

#include <numeric>

namespace brevet::paper {
namespace {

/// Cells are too narrow for words, so house and own values get a sign.
QString signOfBasis(Basis basis) {
    if (basis == Basis::House) {
        return QStringLiteral("†");
    }
    return basis == Basis::Mine ? QStringLiteral("✓") : QString();
}

Message axisHeading(const Draft& draft, const Axis& axis, std::size_t position) {
    const auto& heading = axis.headings[position];
    const auto below = position > 0 ? axis.headings[position - 1].upTo : std::nullopt;
    if (!axis.key.is(Type::Base::Number) || (!heading.upTo && !below)) {
        return bookPhrase(heading.label);
    }
    const auto shown = [&](Number bound) { return describe(bound, axis.key, draft); };
    const bool counts = axis.key.measure == Type::Measure::Whole;
    if (!heading.upTo) {
        return counts ? phrase("{least} or more").with("least", shown(*below + 1))
                      : phrase("over {bound}").with("bound", shown(*below));
    }
    if (!counts || !below) {
        return phrase("up to {most}").with("most", shown(*heading.upTo));
    }
    return *below + 1 == *heading.upTo
               ? shown(*heading.upTo)
               : phrase("{least} to {most}").with("least", shown(*below + 1)).with("most", shown(*heading.upTo));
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

Table chartTable(const Draft& draft, const Chart& chart, const Speech& speech) {
    const auto columns = positionsInForce(draft, chart.columns);
    Table table{.caption = speech.bookText(chart.label), .columns = {{}}, .mayShareWidth = true};
    const bool hasOwnColumns = columns.size() > 1;
    for (const auto column : columns) {
        table.columns.push_back(
            {hasOwnColumns ? speech.text(axisHeading(draft, chart.columns, column)) : QString(), Column::Fit::Figures});
    }
    for (const auto position : positionsInForce(draft, chart.rows)) {
        Row row{{speech.text(axisHeading(draft, chart.rows, position))}};
        for (const auto column : columns) {
            const auto& cell = chart.at(position, column);
            const auto& type = chart.columns.headings[column].type;
            row.cells.emplace_back(
                (cell.value.isNone() ? QStringLiteral("–") : speech.text(describe(cell.value, type, draft))) +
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
Table totalTable(const FormulaWords& words, const Total& listed, const Total& inForce, const Speech& speech) {
    Table table{.caption = speech.bookText(listed.label), .columns = {{}, {.fit = Column::Fit::Rest}}};
    if (listed.base) {
        table.rows.push_back({{speech.text(phrase("Start from")), words.of(listed.base)}});
    }
    for (const auto& modifier : listed.modifiers) {
        const auto* current = findById(inForce.modifiers, modifier.id);
        if (current == nullptr) {
            continue;
        }
        auto value = speech.text(phrase("ask the umpire"));
        if (current->cell.value.isNumber()) {
            value = speech.text(signedNumber(current->cell.value.number()));
        } else if (current->value.source == modifier.value.source) {
            value = words.of(modifier.value);
        }
        table.rows.push_back({{words.of(modifier.label), value + signOfBasis(current->cell.basis)}});
    }
    if (inForce.least) {
        table.rows.push_back({{speech.text(phrase("Never less than")), speech.text(plainNumber(*inForce.least))}});
    }
    if (inForce.most) {
        table.rows.push_back({{speech.text(phrase("Never more than")), speech.text(plainNumber(*inForce.most))}});
    }
    return table;
}

QString methodOf(const Step& step, const FormulaWords& words, const Speech& speech) {
    if (const auto* work = step.as<RollStep>()) {
        return work->read ? speech.text(phrase("Roll {dice}. Result: {reading}")
                                            .with("dice", literal(words.of(work->roll.total)))
                                            .with("reading", literal(words.of(work->read))))
                          : speech.text(phrase("Roll {dice}").with("dice", literal(words.of(work->roll.total))));
    }
    if (const auto* work = step.as<TotalStep>()) {
        auto wording = work->calls.size() > 1 ? phrase("Add up “{total}” for each side; what both have cancels out")
                                              : phrase("Add up “{total}”");
        return speech.text(std::move(wording).with("total", bookPhrase(work->calls.front().total->label)));
    }
    if (const auto* work = step.as<CallStep>(); work != nullptr && (step.slot || work->callee->rollsDice)) {
        return speech.text(phrase("Resolve “{procedure}”").with("procedure", bookPhrase(work->callee->label)));
    }
    const auto* work = step.as<ValueStep>();
    return work != nullptr ? words.of(work->value) : QString();
}

QString nameOfStep(const Procedure& procedure, const Step& step, const FormulaWords& words, const Speech& speech) {
    if (step.label) {
        return words.of(step.label);
    }
    if (const auto* work = step.as<TotalStep>()) {
        const auto& first = work->calls.front();
        return work->calls.size() > 1 ? speech.bookText(first.total->label)
                                      : words.nameOf(procedure.locals[first.slot].id);
    }
    return step.slot ? speech.bookText(procedure.labelOf(*step.slot)) : speech.text(phrase("Then"));
}

Table procedureTable(const FormulaWords& words, const Procedure& procedure, const Speech& speech) {
    Table table{.caption = speech.bookText(procedure.label) + signOfBasis(procedure.basis),
                .columns = {{}, {.fit = Column::Fit::Rest}}};
    if (!procedure.hint.empty()) {
        table.rows.push_back({{Box(speech.bookText(procedure.hint), Style::Remark)}});
    }
    const auto addRow = [&](Box name, const QString& body, const Message& condition) {
        Box explanation(body);
        if (!condition.empty()) {
            explanation.lines.push_back({speech.text(condition), Style::Small});
        }
        table.rows.push_back({{std::move(name), std::move(explanation)}});
    };
    const auto onlyIf = [&](const Formula& when) {
        return when ? phrase("If {condition}").with("condition", literal(words.of(when))) : Message();
    };
    const auto addSteps = [&](const std::vector<Step>& steps) {
        for (const auto& step : steps) {
            if (const auto method = methodOf(step, words, speech); !method.isEmpty()) {
                addRow(nameOfStep(procedure, step, words, speech) + signOfBasis(step.basis), method, onlyIf(step.when));
            }
        }
    };
    addSteps(procedure.steps);
    for (const auto& result : procedure.results) {
        const auto& say = result.effects.say;
        addRow(Box(speech.bookText(result.label) + signOfBasis(result.basis), Style::Strong),
               say ? words.of(say) : speech.bookText(result.label),
               result.when ? onlyIf(result.when) : phrase("Otherwise"));
    }
    addSteps(procedure.afterSteps);
    return table;
}

/// Explaining one term may add others to the list.
Table termsTable(const FormulaWords& words, const std::vector<const Definition*>& terms, const Speech& speech) {
    Table table{.columns = {{}, {.fit = Column::Fit::Rest}}};
    while (table.rows.size() < terms.size()) {
        const auto& term = *terms[table.rows.size()];
        QStringList takes;
        for (const auto& parameter : term.parameters) {
            takes << words.nameOf(parameter.id);
        }
        table.rows.push_back(
            {{QString(speech.bookText(labelFromId(term.id)) + (takes.isEmpty() ? "" : " (" + takes.join(", ") + ')')),
              words.of(term.body)}});
    }
    std::ranges::sort(table.rows, {}, [](const Row& row) { return row.cells.front().lines.front().words; });
    return table;
}

/// A scenario's charts and rules name its units and time their arrivals, so players get only the rule set's.
BookPtr ruleSetOf(const Book& book) {
    return loadBook(filtered(book.texts, [](const SourceFile& file) { return file.layer != Layer::Scenario; }));
}

void addSection(Handout& handout, const Message& heading, std::vector<Table> tables) {
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    if (!tables.empty()) {
        handout.say(heading, Style::Section);
        std::ranges::move(tables, std::back_inserter(handout.blocks));
    }
}

} // namespace

void addReference(Handout& handout, const Book& inForce, const Overview& overview) {
    const auto& speech = handout.speech;
    const auto listed = calculatorState(inForce, overview.scale, inForce.startTime);
    const Draft draft(inForce, listed);
    const auto ruleSet = overview.viewer.isUmpire() ? nullptr : ruleSetOf(inForce);
    const auto* open = ruleSet ? ruleSet.get() : &inForce;
    handout.footnote = speech.text(phrase("† A house value, not a published one. ✓ The umpire’s own."));
    const auto scale = describe(draft.fact(Situation::Fact::Scale), inForce.typeNamed("scale"), draft);
    handout.blocks.emplace_back(Text{speech.bookText(inForce.rules.name) + QStringLiteral(" · ") + speech.text(scale)});
    if (ruleSet) {
        handout.say(phrase("The scenario’s special rules are on the umpire’s copy only."), Style::Remark);
    }
    std::vector<Table> charts;
    for (const auto& listed : open->charts) {
        if (const auto* chart = findById(inForce.charts, listed.id)) {
            charts.push_back(chartTable(draft, *chart, speech));
        }
    }
    std::vector<const Definition*> terms;
    const FormulaWords words(*open, terms, speech);
    std::vector<Table> totals;
    for (const auto& listed : open->totals) {
        if (const auto* total = findById(inForce.totals, listed.id)) {
            totals.push_back(totalTable(words, listed, *total, speech));
        }
    }
    std::vector<Table> procedures;
    for (const auto& procedure : open->procedures) {
        if (procedure.rollsDice || (procedure.offered && procedure.inCalculator)) {
            procedures.push_back(procedureTable(words.within(procedure), procedure, speech));
        }
    }
    addSection(handout, phrase("Charts"), joinLikeCharts(std::move(charts)));
    addSection(handout, phrase("Modifiers"), std::move(totals));
    addSection(handout, phrase("Procedures"), std::move(procedures));
    addSection(handout, phrase("Terms used above"), {termsTable(words, terms, speech)});
    if (!inForce.rules.source.empty()) {
        handout.say(phrase("Source: {source}").with("source", bookPhrase(inForce.rules.source)), Style::Small);
    }
}

} // namespace brevet::paper
