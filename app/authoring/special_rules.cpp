// The templates for special rules.
#include "app/authoring/templates.h"

#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace brevet {
namespace {

std::string basisAnswer(const TemplateAnswers& answers) {
    return tomlString(answers.text("basis").empty() ? "mine" : answers.text("basis"));
}

Addition writeWeather(const TemplateAnswers& answers) {
    const auto& book = answers.book;
    auto rows = answers.rows("rows", 2);
    if (!rows.back()[0].empty()) {
        rows.push_back({"", ""});
    }
    // A chart's times stop at midnight, so a game that passes it goes by turns.
    const bool byTurn = std::ranges::any_of(
        rows, [&](const auto& row) { return !row[0].empty() && answers.minutes(row[0]) != *parseTime(row[0]); });
    std::string bands = "[\n";
    for (const auto& row : rows) {
        bands += "  { ";
        if (!row[0].empty()) {
            const auto until = answers.minutes(row[0]);
            const auto turn = ((until - book.startTime) / book.turnMinutes).floor() + 1;
            bands += "up_to = " + (byTurn ? std::to_string(turn) : tomlString(clockText(until))) + ", ";
        }
        bands += "value = " + tomlPlain(row[1].empty() ? "-" : row[1]) + " },\n";
    }
    const auto headings = answers.document.blocks("scenario");
    if (headings.empty()) {
        throw Refusal(phrase("The forms wait until the text is valid TOML again. See the list of problems."));
    }
    const auto id = answers.freeId("chart", "weather");
    return {"chart",
            id,
            tomlBlock("[[chart]]", {{"id", tomlString(id)},
                                    {"label", tomlPlain(answers.text("label"))},
                                    {"rows_by", tomlString(byTurn ? "int" : "time")},
                                    {"type", tomlString("distance")},
                                    {"basis", basisAnswer(answers)},
                                    {"rows", bands + "]"}}),
            {{headings.front(), "visibility", tomlString(id + (byTurn ? "(turn)" : "(time)"))}}};
}

/// "1-2", "5+", "6" or "5 or 6" as a test of the roll.
std::string testOfScores(const std::string& typed) {
    static const QRegularExpression pattern(QStringLiteral(R"(^(\d{1,4}) *(?:(\+)|(-|,|or) *(\d{1,4}))?$)"));
    const auto match = pattern.match(qt(plainPunctuation(typed)));
    const auto low = std::to_string(match.captured(1).toInt());
    const auto high = std::to_string(match.captured(4).toInt());
    if (!match.hasMatch() || (match.captured(3) == u"-" && match.captured(1).toInt() > match.captured(4).toInt())) {
        throw Refusal(phrase("Give the scores that succeed as 6, 1-2 or 5+."));
    }
    if (!match.hasCaptured(3)) {
        return (match.hasCaptured(2) ? "roll >= " : "roll == ") + low;
    }
    return match.captured(3) == u"-" ? "roll >= " + low + " and roll <= " + high
                                     : "roll in [" + low + ", " + high + "]";
}

std::vector<std::string> whoAnswer(const TemplateAnswers& answers) {
    return linesIn(answers.needed("who", phrase("Tick at least one command, unit or leader.")));
}

/// An arrival or a release: the subjects start with this presence, and come on with all who are under them.
Addition writeEntry(const TemplateAnswers& answers, const std::string& presence) {
    const bool isRelease = presence == "held";
    const bool diced = !answers.text("dice").empty();
    const auto who = whoAnswer(answers);
    const auto inUsersLanguage = [&](Message words) {
        return answers.speech.text(std::move(words).with("who", "{subject}")).toStdString();
    };
    const auto label = inUsersLanguage(isRelease ? phrase("Release") : phrase("Arrival"));
    if (!diced && answers.text("from").empty()) {
        throw Refusal(phrase("Give the time."));
    }
    Addition addition{"rule", answers.freeId("rule", isRelease ? "release" : "arrival")};
    for (const auto& subject : subjectsOf(answers.document)) {
        if (std::ranges::count(who, subject.id) > 0) {
            addition.settings.emplace_back(subject.place, "presence", tomlString(presence));
        }
    }
    const auto comesOn = tomlList({"(subject.members where presence == '" + presence + "').presence = 'on-table'",
                                   "subject.presence = 'on-table'"});
    const auto news = TemplateAnswers::wording(
        inUsersLanguage(isRelease ? phrase("{who} is released.") : phrase("{who} arrives.")) + ' ',
        answers.text("say"));
    addition.toml = tomlBlock("[[rule]]", {{"id", tomlString(addition.id)},
                                           {"label", tomlString(label)},
                                           {"from", answers.clock("from")},
                                           {"every", diced ? tomlString("turn") : ""},
                                           {"for", tomlList(who)},
                                           {"when", tomlString("subject.presence == '" + presence + "'")},
                                           {"roll", tomlPlain(answers.text("dice"))},
                                           {"basis", diced ? basisAnswer(answers) : ""},
                                           {"do", diced ? "" : comesOn},
                                           {"say", diced ? "" : news}});
    if (diced) {
        const auto stays = isRelease ? phrase("{who} is still held.") : phrase("{who} has not come up yet.");
        addition.toml += '\n' + tomlBlock("  [[rule.result]]", {{"id", tomlString(isRelease ? "released" : "arrives")},
                                                                {"when", tomlString(testOfScores(answers.text("on")))},
                                                                {"do", comesOn},
                                                                {"say", news}});
        addition.toml += '\n' + tomlBlock("  [[rule.result]]", {{"id", tomlString(isRelease ? "held" : "delayed")},
                                                                {"say", tomlString(inUsersLanguage(stays))}});
    }
    return addition;
}

Addition writeCheck(const TemplateAnswers& answers) {
    const auto label = answers.needed("label", phrase("Give it a name."));
    const auto who = linesIn(answers.text("who"));
    Addition addition{"rule", answers.freeId("rule", label)};
    addition.toml =
        tomlBlock("[[rule]]", {{"id", tomlString(addition.id)},
                               {"label", tomlString(label)},
                               {"from", answers.clock("from")},
                               {"every", tomlString(answers.text("every").empty() ? "turn" : answers.text("every"))},
                               {"for", tomlList(who)},
                               {"when", who.empty() ? "" : tomlString("subject.presence not in ['removed', 'absent']")},
                               {"roll", tomlString(answers.needed("dice", phrase("A roll needs dice, such as 2d6.")))},
                               {"basis", basisAnswer(answers)}});
    const auto rows = answers.rows("rows", 4);
    for (int number = 1; const auto& row : rows) {
        if (row[1].empty()) {
            throw Refusal(phrase("Row {row} needs a name for its result.").with("row", number));
        }
        const auto changes = linesIn(replaced(row[3], ";", "\n"));
        const auto words = row[2].empty() ? row[1] + '.' : row[2];
        const auto id = slug(row[1]).empty() ? "result-" + std::to_string(number) : slug(row[1]);
        addition.toml += '\n' + tomlBlock("  [[rule.result]]",
                                          {{"id", tomlString(id)},
                                           {"label", labelFromId(id) == row[1] ? "" : tomlString(row[1])},
                                           {"up_to", &row == &rows.back() ? "" : tomlPlain(row[0])},
                                           {"do", tomlList(changes)},
                                           {"say", TemplateAnswers::wording(who.empty() ? "" : "{subject}: ", words)}});
        ++number;
    }
    return addition;
}

Addition writeModifier(const TemplateAnswers& answers) {
    const auto label = answers.needed("label", phrase("Give it a name."));
    const auto* total = findById(answers.book.totals, answers.text("to"));
    if (total == nullptr) {
        throw Refusal(phrase("This rule set has no total that takes modifiers."));
    }
    std::vector<std::string> tests;
    if (const auto side = answers.text("side"); !side.empty()) {
        const auto whose = std::ranges::find_if(
            total->parameters, [](const Parameter& parameter) { return parameter.type.is(Type::Base::Subject); });
        if (whose == total->parameters.end()) {
            throw Refusal(phrase("This total belongs to no unit, so it cannot be limited to a side."));
        }
        tests.push_back(whose->id + ".side == '" + side + "'");
    }
    for (const auto& [key, test] : {std::pair{"from", "time >= "}, {"until", "time <= "}}) {
        if (const auto time = answers.text(key); !time.empty()) {
            const auto minutes = answers.minutes(time);
            tests.push_back(test + clockText(minutes) + (minutes == *parseTime(time) ? "" : " + 24 * 60"));
        }
    }
    if (const auto own = answers.text("when"); !own.empty()) {
        tests.push_back(tests.empty() ? own : '(' + own + ')');
    }
    auto value = plainPunctuation(answers.needed("value", phrase("Give its value, such as +1 or -2.")));
    const auto id = answers.freeId("modifier", label);
    return {"modifier", id,
            tomlBlock("[[modifier]]", {{"id", tomlString(id)},
                                       {"to", tomlString(total->id)},
                                       {"label", TemplateAnswers::wording("", label)},
                                       {"when", tomlPlain(join(tests, " and "))},
                                       {"value", tomlPlain(value.substr(value.starts_with('+') ? 1 : 0))},
                                       {"basis", basisAnswer(answers)}})};
}

Addition writeReminder(const TemplateAnswers& answers) {
    const auto words = answers.needed("remind", phrase("Type what you want to be reminded of."));
    const auto id = answers.freeId("rule", "reminder");
    const bool inSetUp = answers.text("from").empty() && answers.text("until").empty();
    const bool once = !inSetUp && answers.text("until").empty();
    return {"rule", id,
            tomlBlock("[[rule]]", {{"id", tomlString(id)},
                                   {"phase", inSetUp ? tomlString("set-up") : ""},
                                   {once ? "at" : "from", answers.clock("from")},
                                   {"until", answers.clock("until")},
                                   {"remind", TemplateAnswers::wording("", words)}})};
}

std::vector<Question> modifierQuestions(const ScenarioDocument& document, const Book& book) {
    Question totals{"to", phrase("Modifies"), Question::Form::Pick};
    for (const auto& total : book.totals) {
        totals.offers.push_back({total.id, phrase("{what} (knows {names})")
                                               .with("what", bookPhrase(total.label))
                                               .with("names", listOf(idsOf(total.parameters)))});
    }
    Question sides{"side", phrase("For"), Question::Form::Pick};
    sides.offers = offersOf(subjectsOf(document, only(Kind::Side)));
    sides.offers.insert(sides.offers.begin(), {"", phrase("Every side")});
    return {{"label", phrase("Name")},
            totals,
            {"value", phrase("Value"), {}, phrase("Such as +1 or -2")},
            sides,
            {"from", phrase("From"), {}, phrase("A time. Blank for the start")},
            {"until", phrase("Until"), {}, phrase("A time. Blank for the end")},
            {"when", phrase("Only when"), {}, phrase("A formula, such as turn >= 4")}};
}

} // namespace

std::vector<RuleTemplate> specialRuleTemplates(const ScenarioDocument& document, const Book& book,
                                               const Speech& speech) {
    using Form = Question::Form;
    const auto writer = [&](const std::function<Addition(const TemplateAnswers&)>& write) {
        return [&document, &book, speech, write](const Inputs& answers) {
            return write({document, book, speech, answers});
        };
    };
    const auto entry = [&](const char* presence) {
        return writer([presence](const TemplateAnswers& answers) { return writeEntry(answers, presence); });
    };
    Question who{"who", phrase("Who"), Form::Several};
    for (const auto kind : {Kind::Command, Kind::Leader, Kind::Unit}) {
        std::ranges::move(offersOf(subjectsOf(document, only(kind))), std::back_inserter(who.offers));
    }
    const Question basis{.key = "basis",
                         .label = phrase("The figures are"),
                         .form = Form::Pick,
                         .offers = {{"mine", phrase("My own")}, {"printed", phrase("As printed")}}};
    const Question from{"from", phrase("From"), {}, phrase("A time. Blank for the start")};
    const Question dice{"dice", phrase("Dice"), {}, {}, "1d6"};
    const Question scores{"on", phrase("Succeeds on"), {}, phrase("Such as 6, 1-2 or 5+")};
    const Question orders{"say", phrase("Then say"), {}, phrase("Such as: Bring it on by the north road.")};
    const Question weather{
        .key = "rows",
        .label = phrase("Schedule"),
        .form = Form::Table,
        .offers = {{"until", phrase("Up to and including")}, {"sight", phrase("Visibility, inches")}}};
    const Question table{.key = "rows",
                         .label = phrase("Table"),
                         .form = Form::Table,
                         .offers = {{"up_to", phrase("Up to")},
                                    {"label", phrase("Result")},
                                    {"say", phrase("What is said")},
                                    {"do", phrase("Changes")}}};
    auto modifier = modifierQuestions(document, book);
    modifier.push_back(basis);
    return {
        {"weather",
         phrase("Weather schedule"),
         phrase(
             "Fog, dusk or smoke that limits sight. After the last time, or where you leave it blank, sight is unlimited."),
         {{"label", phrase("Name"), {}, phrase("Such as Morning fog")}, weather, basis},
         writer(writeWeather)},
        {"timed-arrival",
         phrase("Timed arrival"),
         phrase("They start off the table and come on at a set time."),
         {who, {"from", phrase("At"), {}, phrase("Such as 05:30 or 2 p.m.")}, orders},
         entry("waiting")},
        {"diced-arrival",
         phrase("Diced arrival"),
         phrase("They start off the table, and each rolls every turn to come on."),
         {who, from, dice, scores, orders, basis},
         entry("waiting")},
        {"release",
         phrase("Release"),
         phrase(
             "They start on the table but held, and each rolls every turn. With no dice, they are released at the time."),
         {who, from, dice, scores, orders, basis},
         entry("held")},
        {"check",
         phrase("Recurring check"),
         phrase(
             "A roll on a table, for each who is ticked or else once for the game. The last row takes every higher score. Changes are optional, such as subject.presence = 'removed'."),
         {{"label", phrase("Name")},
          who,
          from,
          {"every", phrase("Every"), {}, phrase("Such as 60 min. Blank for every turn")},
          dice,
          table,
          basis},
         writer(writeCheck)},
        {"modifier", phrase("Modifier"), phrase("A plus or minus that applies for as long as its condition holds."),
         modifier, writer(writeModifier)},
        {"reminder",
         phrase("Reminder"),
         phrase("A note that comes up at a time, or in every turn between two times."),
         {{"remind", phrase("Reminder"), Form::Prose},
          {"from", phrase("At"), {}, phrase("A time. Blank for set-up")},
          {"until", phrase("Until"), {}, phrase("Blank for that turn only")}},
         writer(writeReminder)},
    };
}

} // namespace brevet
