// The template for a game that ends before its time.
#include "app/authoring/template_maker.h"

#include "rules/core/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

/// Stands for the side in a condition.
constexpr std::string_view theSide = "@";

Question fateQuestion(const Book& book) {
    Question question{.key = "fate",
                      .label = phrase("As soon as it"),
                      .form = Question::Form::Pick,
                      .offers = {{"none-left", phrase("has no units left")},
                                 {"lost", phrase("has lost a number of units")},
                                 {"falls", phrase("loses one of those ticked")}}};
    if (holderFieldOf(book) != nullptr) {
        question.offers.push_back({"holds", phrase("holds a number of objectives")});
    }
    const auto add = [&](std::string test, Message what) {
        question.offers.push_back(
            {std::move(test), phrase("meets the rules’ test: {what}").with("what", std::move(what))});
    };
    for (const auto& definition : book.definitions) {
        const auto& takes = definition.parameters;
        if (definition.body.type.is(Type::Base::Flag) && definition.body.reads.fields.any() && takes.size() == 1 &&
            takes.front().type.is(Type::Base::Subject) && takes.front().type.kinds == only(Kind::Side)) {
            add(definition.id + "(@)", bookPhrase(labelFromId(definition.id)));
        }
    }
    for (const auto& field : book.fields) {
        if (field.type.is(Type::Base::Flag) && includes(field.kinds, Kind::Side) && !field.internal) {
            add("@." + field.id, bookPhrase(field.label));
        }
    }
    return question;
}

Question uncountedQuestion(const Book& book) {
    Question question{.key = "except",
                      .label = phrase("Not counting"),
                      .form = Question::Form::Pick,
                      .offers = {{"", phrase("All count")}}};
    for (const auto& field : book.fields) {
        if (field.slot < slot::builtinCount || !field.lasting || field.internal || !includes(field.kinds, Kind::Unit) ||
            !field.type.is(Type::Base::Choice)) {
            continue;
        }
        for (const auto& option : field.type.choice->options) {
            question.offers.push_back(
                {field.id + " != '" + option.id + "'", phrase("{what}: {value}")
                                                           .with("what", bookPhrase(field.label))
                                                           .with("value", bookPhrase(option.label))});
        }
    }
    return question;
}

std::string testOfFate(const TemplateAnswers& answers) {
    auto fate = answers.text("fate");
    const std::string lost = answers.text("routed") == "no" ? "'removed'" : "'removed', 'routed'";
    const auto counted = answers.text("except").empty() ? "" : " and " + answers.text("except");
    if (fate == "none-left") {
        return "not any(@.units where presence not in [" + lost + ", 'absent']" + counted + ")";
    }
    if (fate == "lost") {
        return "count(@.units where presence in [" + lost + "]" + counted +
               ") >= " + std::to_string(answers.count("count"));
    }
    if (fate == "holds") {
        return "count(objectives where " + holderFieldOf(answers.book)->id +
               " == @) >= " + std::to_string(answers.count("count"));
    }
    if (fate == "falls") {
        const auto who = linesIn(answers.needed("who", phrase("Tick at least one command, unit or leader.")));
        return "any(@.members where it in ['" + join(who, "', '") + "'] and presence in [" + lost + "])";
    }
    return fate;
}

/// The rolls that the end of a phase can bring, and those that follow from them. They may yet change the outcome.
std::set<std::string> rollsAtPhaseEnd(const Book& book) {
    std::set<std::string> ids;
    std::vector<const Procedure*> open;
    for (const auto& rule : book.procedures) {
        if (rule.trigger.atPhaseEnd && !rule.trigger.atGameEnd) {
            open.push_back(&rule);
        }
    }
    for (std::set<const Procedure*> seen; !open.empty();) {
        const auto* rule = open.back();
        open.pop_back();
        if (rule == nullptr || !seen.insert(rule).second) {
            continue;
        }
        if (rule->rollsDice) {
            ids.insert(rule->id);
        }
        for (const auto* part : rule->reach()) {
            std::ranges::transform(part->statements(), std::back_inserter(open), &Statement::procedure);
        }
    }
    return ids;
}

/// Says whom it befell, as the result's own name does not.
std::string causeOfTheEnd(const TemplateAnswers& answers) {
    const auto sides = idsOf(outlineOf(answers.document, {"side"}));
    std::string who;
    for (auto place = sides.size(); place > 0; --place) {
        const auto& side = sides[place - 1];
        const auto name = fmt::format("nth(sides, {})", place);
        if (answers.text("side").empty() || answers.text("side") == side) {
            who = who.empty()
                      ? name
                      : fmt::format("if {} then {} else {}",
                                    replaced(testOfFate(answers), theSide, fmt::format("'{}'", side)), name, who);
        }
    }
    const auto fates = fateQuestion(answers.book).offers;
    const auto* fate = findById(fates, answers.text("fate"));
    if (who.empty() || fate == nullptr) {
        return "";
    }
    const auto cause =
        phrase("The game ends because {side} {fate}.")
            .with("side", std::string(theSide))
            .with("fate", fate->id == "falls" ? phrase("has lost one that it could not spare") : fate->label);
    return tomlString(
        replaced(replaced(answers.speech.text(cause).toStdString(), "{", "{{"), theSide, "{" + who + "}"));
}

Addition writeSuddenDeath(const TemplateAnswers& answers) {
    const auto& book = answers.book;
    const auto side = answers.text("side");
    const auto fate = side.empty() ? "any(" + replaced(testOfFate(answers), theSide, "army") + " for army in sides)"
                                   : replaced(testOfFate(answers), theSide, "'" + side + "'");
    std::vector<std::string> tests{fate};
    const auto judged = answers.text("judged");
    std::string moment = "any";
    if (judged == "turn") {
        std::tie(tests.emplace_back(), moment) = phaseAnswer(book, std::to_string(book.phases.size() - 1));
    }
    for (const auto& id : judged.empty() ? std::set<std::string>{} : rollsAtPhaseEnd(book)) {
        tests.push_back("not is_due('" + id + "')");
    }
    const auto label = answers.speech.text(phrase("Sudden death")).toStdString();
    const auto id = answers.freeId("verdict", "sudden-death");
    const auto rule = tomlBlock("[[rule]]", {{"id", tomlString(id)},
                                             {"label", tomlString(label)},
                                             {judged.empty() ? "phase" : "ending", tomlString(moment)},
                                             {"when", RuleKeys(answers, tests).when},
                                             {"do", tomlList({"end"})}});
    if (answers.text("label").empty() && !answers.document.blocks("verdict").empty()) {
        return {"rule", id, rule};
    }
    auto addition = verdictFor(
        answers, id,
        join(filtered(std::vector{fate, answers.text("only_if")}, std::not_fn(&std::string::empty)), " and "),
        causeOfTheEnd(answers));
    addition.toml = rule + '\n' + addition.toml;
    addition.comesFirst = true;
    return addition;
}

} // namespace

RuleTemplate suddenDeathTemplate(const TemplateMaker& maker) {
    using Form = Question::Form;
    auto who = maker.who();
    std::erase_if(who.offers, [&](const Question::Offer& offer) {
        const auto* listing = findById(maker.book.listings, offer.id);
        return listing != nullptr && listing->kind == Kind::Command;
    });
    auto questions =
        withVerdictQuestions(maker, {maker.side("side", phrase("Side"), phrase("Any side")),
                                     fateQuestion(maker.book),
                                     onlyFor({"count", phrase("How many"), {}, {}, "1"}, "fate", {"lost", "holds"}),
                                     onlyFor(who, "fate", {"falls"}),
                                     onlyFor(uncountedQuestion(maker.book), "fate", {"none-left", "lost"}),
                                     onlyFor({"routed", phrase("Routed off counts as lost"), Form::Flag, {}, "yes"},
                                             "fate", {"none-left", "lost", "falls"}),
                                     {.key = "judged",
                                      .label = phrase("The game ends"),
                                      .form = Form::Pick,
                                      .offers = {{"", phrase("At once")},
                                                 {"phase", phrase("When the phase ends")},
                                                 {"turn", phrase("When the turn ends")}}},
                                     maker.setUpChoice()});
    if (!maker.document.blocks("verdict").empty()) {
        questions.front().hint = phrase("Such as Decisive victory. Blank if the victory terms decide");
    }
    return maker.make("sudden-death", phrase("Sudden death"),
                      phrase("The game ends early when something befalls a side."), std::move(questions),
                      writeSuddenDeath);
}

} // namespace brevet
