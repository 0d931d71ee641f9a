#include "app/authoring/templates.h"

#include "app/authoring/check.h"
#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {

void addToScenario(ScenarioDocument& document, const Addition& addition, const Speech& speech) {
    const auto before = checkFiles(document.files()).problems;
    document.change([&] {
        for (const auto& [place, key, value] : addition.settings) {
            document.setValue(place, key, value);
        }
        document.addBlocks(addition.kind, addition.toml);
        for (const auto& problem : checkFiles(document.files()).problems) {
            if (std::ranges::count(before, problem.cause, &Problem::cause) == 0) {
                const auto [cause, suggestion] = findingOf(problem, speech);
                throw Refusal(literal(cause + ' ' + suggestion));
            }
        }
    });
}

std::string TemplateAnswers::text(const std::string& key) const {
    const auto found = typed.find(key);
    return found == typed.end() ? "" : std::string(trimmed(found->second));
}

std::string TemplateAnswers::needed(const std::string& key, const Message& complaint) const {
    if (text(key).empty()) {
        throw Refusal(complaint);
    }
    return text(key);
}

std::vector<std::vector<std::string>> TemplateAnswers::rows(const std::string& key, std::size_t columns) const {
    std::vector<std::vector<std::string>> table;
    for (const auto& line : split(typed.contains(key) ? typed.at(key) : "", '\n')) {
        if (trimmed(line).empty()) {
            continue;
        }
        auto& row =
            table.emplace_back(mapped(split(line, '\t'), [](const auto& cell) { return std::string(trimmed(cell)); }));
        row.resize(std::max(row.size(), columns));
    }
    if (table.empty()) {
        throw Refusal(phrase("Fill in at least one row of the table."));
    }
    return table;
}

Number TemplateAnswers::minutes(const std::string& time) const {
    constexpr std::int64_t day = 1440;
    const auto read = parseTime(time);
    if (!read) {
        throw Refusal(phrase("“{text}” is not a time of day, such as 17:30.").with("text", time));
    }
    return *read + day / 4 < book.startTime ? *read + day : *read;
}

std::string TemplateAnswers::clock(const std::string& key) const {
    return text(key).empty() ? "" : tomlString(clockText(minutes(text(key))));
}

std::string TemplateAnswers::freeId(const std::string& kind, const std::string& words) const {
    const bool inFormulas = kind == "chart";
    auto taken = idsOf(outlineOf(document, {kind}));
    for (const auto& more : {book.procedureIds, idsOf(book.charts), idsOf(book.definitions), idsOf(book.hooks)}) {
        taken.insert(taken.end(), more.begin(), more.end());
    }
    // A modifier with the id of one in the rule set would silently replace it.
    for (const auto& total : book.totals) {
        std::ranges::copy(idsOf(total.modifiers), std::back_inserter(taken));
    }
    const auto stem = replaced(slug(words).empty() ? kind : slug(words), "-", inFormulas ? "_" : "-");
    return firstFree(
        stem, [&](const std::string& id) { return std::ranges::count(taken, id) > 0; }, inFormulas ? '_' : '-');
}

std::string TemplateAnswers::wording(const std::string& lead, const std::string& words) {
    return tomlString(trimmed(lead + replaced(words, "{", "{{")));
}

} // namespace brevet
