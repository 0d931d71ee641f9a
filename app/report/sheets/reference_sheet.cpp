#include "app/report/sheets/chart_tables.h"
#include "app/report/sheets/open_rules.h"
#include "app/report/sheets/procedure_words.h"
#include "app/report/sheets/rule_sheets.h"
#include "rules/core/spelling.h"

namespace brevet::paper {
namespace {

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

void addSection(Handout& handout, const Message& heading, std::vector<Table> tables) {
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    if (!tables.empty()) {
        handout.say(heading, Style::Section);
        std::ranges::move(tables, std::back_inserter(handout.blocks));
    }
}

} // namespace

void addReference(Handout& handout, const AuthorsWords& author) {
    const auto& speech = handout.speech;
    const auto& draft = author.asListed();
    const auto& inForce = draft.book();
    const OpenRules open(author, speech);
    handout.footnote = speech.text(keyToSigns());
    handout.blocks.emplace_back(Text{rulesAndScale(draft, speech)});
    if (&open.book() != &inForce) {
        handout.say(phrase("The scenario’s own rolls and arrivals are on the umpire’s copy only."), Style::Remark);
    }
    std::vector<const Definition*> terms;
    const FormulaWords words(open.book(), terms, speech);
    std::vector<Table> procedures{{.columns = {{}, {.fit = Column::Fit::Rest}}}};
    for (const auto* procedure : inOrderOfPlay(open.book(), open.procedures())) {
        if (const auto sentences = open.sentencesFor(*procedure); !sentences.isEmpty()) {
            const QString name = speech.bookText(procedure->label) + signOfBasis(procedure->basis);
            procedures.front().rows.push_back({{Box(name, Style::Strong), sentences}});
        } else if (open.standsAlone(*procedure) &&
                   (procedure->rollsDice || (procedure->offered && procedure->inCalculator))) {
            procedures.push_back(procedureTable(words.within(*procedure), *procedure, speech));
        }
    }
    const auto charts = mapped(open.charts(), [&](const Chart* chart) { return chartTable(draft, *chart, speech); });
    addSection(handout, phrase("Charts"), joinLikeCharts(charts));
    addSection(handout, phrase("Modifiers"), open.modifierTables(words));
    addSection(handout, phrase("Procedures"), std::move(procedures));
    author.addAdvice(handout, Advice::Topic::Rule);
    author.addAdvice(handout, Advice::Topic::Victory);
    addSection(handout, phrase("Terms used above"), {termsTable(words, terms, speech)});
    if (!inForce.rules.source.empty()) {
        handout.say(phrase("Source: {source}").with("source", bookPhrase(inForce.rules.source)), Style::Small);
    }
}

} // namespace brevet::paper
