// The templates for victory terms.
#include "app/authoring/templates.h"

#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

Addition writeVerdict(const TemplateAnswers& answers, const std::string& condition) {
    const auto label = answers.needed("label", phrase("Give it a name."));
    const auto id = answers.freeId("verdict", label);
    auto toml = tomlBlock(
        "[[verdict]]",
        {{"id", tomlString(id)}, {"label", TemplateAnswers::wording("", label)}, {"when", tomlString(condition)}});
    if (answers.document.blocks("verdict").empty()) {
        const auto otherwise = answers.needed("otherwise", phrase("Name the result when no term is met."));
        toml +=
            '\n' +
            tomlBlock("[[verdict]]",
                      {{"id", tomlString(answers.freeId("verdict", slug(otherwise).empty() ? "otherwise" : otherwise))},
                       {"label", TemplateAnswers::wording("", otherwise)}});
    }
    return {"verdict", id, toml};
}

std::string countAnswer(const TemplateAnswers& answers) {
    const auto count = Number::parse(answers.text("count"));
    if (!count || !count->isWhole() || *count < 1) {
        throw Refusal(phrase("Give the number as a whole number from 1 up."));
    }
    return count->toString();
}

Addition writeObjectivesTerm(const TemplateAnswers& answers) {
    const auto& fields = answers.book.fields;
    const auto holder = std::ranges::find_if(fields, [](const Field& field) {
        return field.kinds == only(Kind::Objective) && field.type.is(Type::Base::Subject) &&
               field.type.kinds == only(Kind::Side);
    });
    const bool hasHolder = holder != fields.end();
    auto addition = writeVerdict(answers, "count(objectives where " + (hasHolder ? holder->id : "held_by") + " == '" +
                                              answers.text("side") + "') >= " + countAnswer(answers));
    if (!hasHolder) {
        const auto label = tomlString(answers.speech.text(phrase("Held by")).toStdString());
        addition.toml += '\n' + tomlBlock("[[field]]", {{"id", tomlString("held_by")},
                                                        {"label", label},
                                                        {"on", tomlString("objective")},
                                                        {"type", tomlString("side")},
                                                        {"column", label}});
    }
    return addition;
}

} // namespace

std::vector<RuleTemplate> victoryTemplates(const ScenarioDocument& document, const Book& book, const Speech& speech) {
    const auto writer = [&](const std::function<Addition(const TemplateAnswers&)>& write) {
        return [&document, &book, speech, write](const Inputs& answers) {
            return write({document, book, speech, answers});
        };
    };
    const auto sides = [&](Message label) {
        return Question{.key = "side",
                        .label = std::move(label),
                        .form = Question::Form::Pick,
                        .offers = offersOf(subjectsOf(document, only(Kind::Side)))};
    };
    const auto asking = [&](std::vector<Question> questions) {
        questions.insert(questions.begin(), {"label", phrase("Result"), {}, phrase("Such as Decisive victory")});
        if (document.blocks("verdict").empty()) {
            questions.push_back({"otherwise", phrase("Otherwise"), {}, {}, speech.text(phrase("Draw")).toStdString()});
        }
        return questions;
    };
    return {
        {"objectives", phrase("Objectives held"), phrase("A side holds enough objectives when the game ends."),
         asking({sides(phrase("Side")), {"count", phrase("Holds at least"), {}, {}, "1"}}),
         writer(writeObjectivesTerm)},
        {"losses", phrase("Units lost"),
         phrase("A side has had enough units removed or routed off when the game ends."),
         asking({sides(phrase("Side")), {"count", phrase("Has lost at least"), {}, {}, "1"}}),
         writer([](const TemplateAnswers& answers) {
             return writeVerdict(answers,
                                 "count('" + answers.text("side") +
                                     "'.units where presence in ['removed', 'routed']) >= " + countAnswer(answers));
         })},
        {"formula", phrase("Any other condition"),
         phrase("A formula that holds when the game ends. The first term that is met decides."),
         asking({{"when", phrase("Only when"), {}, phrase("A formula, such as turn >= 4")}}),
         writer([](const TemplateAnswers& answers) {
             return writeVerdict(answers, answers.needed("when", phrase("Give the condition.")));
         })},
    };
}

} // namespace brevet
