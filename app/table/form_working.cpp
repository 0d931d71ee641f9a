#include "app/table/form_working.h"

#include "app/table/observation.h"
#include "rules/core/lists.h"
#include "rules/formula/syntax.h"

#include <algorithm>
#include <set>
#include <utility>

namespace brevet {
namespace {

/// Reads a roll such as "2d6 + attacker.engaged - attacker_mmp" as the inputs and totals that it adds to its dice.
struct Addends {
    const FormModel& form;
    const std::vector<Line>& lines;
    std::vector<Message> terms;
    std::set<std::string> names;
    Number sum;

    bool add(const Message& label, const Number& value, int sign) {
        terms.push_back(sentences({label, signedNumber(value * sign)}));
        sum = sum + (value * sign);
        return true;
    }

    bool addNamed(const std::string& name, int sign) {
        const auto& procedure = *form.procedure;
        if (std::ranges::any_of(procedure.steps, [&](const Step& step) {
                return step.slot && procedure.locals[*step.slot].id == name;
            })) {
            return false;
        }
        names.insert(name);
        if (const auto* row = firstWhere(form.rows, [&](const FormRow& each) { return each.name == name; })) {
            const auto value = Number::parse(row->value);
            return value && add(row->label, *value, sign);
        }
        const auto totals =
            filtered(lines, [&](const Line& line) { return line.kind == Line::Kind::Total && line.step == name; });
        return totals.size() == 1 && add(totals.front().label, totals.front().value.number, sign);
    }

    /// False unless the dice come first and all that follows them is known.
    bool read(const Syntax& formula) {
        using Form = Syntax::Form;
        if (formula.form == Form::Call) {
            return formula.text == "dice";
        }
        if (formula.form != Form::Operator || formula.operands.size() != 2 ||
            (formula.text != "+" && formula.text != "-")) {
            return false;
        }
        const auto& term = formula.operands.back();
        const bool isMember = term.form == Form::Member && term.operands.front().form == Form::Name;
        return read(formula.operands.front()) && (isMember || term.form == Form::Name) &&
               addNamed(isMember ? term.operands.front().text + "." + term.text : term.text,
                        formula.text == "+" ? 1 : -1);
    }
};

} // namespace

void takeWorking(FormModel& form, const std::vector<Line>& lines) {
    const auto& procedure = *form.procedure;
    const auto theirs = opposingTotal(procedure);
    const auto isThrow = [](const Line& line) { return line.kind == Line::Kind::Roll; };
    const bool areAllThrown = !form.throws.empty() && std::ranges::none_of(form.throws, &ThrowBox::isOpen);
    auto throwsToCome = std::ranges::count_if(lines, isThrow) + (areAllThrown ? 0 : 1);
    for (const auto& line : lines) {
        if (isThrow(line)) {
            --throwsToCome;
        } else if (throwsToCome > 0 && line.kind > Line::Kind::Input && line.kind < Line::Kind::Result) {
            (!theirs.empty() && line.step == theirs ? form.opposing : form.working).push_back(line);
        }
    }
    for (const auto& step : procedure.steps) {
        const auto* roll = step.as<RollStep>();
        if (roll == nullptr || !step.slot || step.when || step.forEach || form.throws.empty()) {
            continue;
        }
        Addends addends{form, lines};
        if (!addends.read(parseFormula(roll->roll.total.source)) || addends.terms.size() < 2) {
            continue;
        }
        auto& side = addends.names.contains(theirs) ? form.opposing : form.working;
        // The umpire's own say may change the sum, and has lines of its own.
        if (form.entries.ownSay.empty()) {
            side.push_back({.label = labelled(phrase("Dice {sum}").with("sum", signedNumber(addends.sum)),
                                              listOf(std::move(addends.terms)))});
        }
    }
}

Message explanationOf(const Procedure& procedure) {
    std::vector<Message> paragraphs;
    const auto add = [&](const Wording& wording) {
        if (wording && wording.placeholders.empty() && std::ranges::count(paragraphs, bookPhrase(wording.text)) == 0) {
            paragraphs.push_back(bookPhrase(wording.text));
        }
    };
    const auto addOwn = [&](const Procedure& each) {
        add(each.explanation);
        for (const auto& step : each.steps) {
            if (const auto* totals = step.as<TotalStep>()) {
                add(totals->calls.front().total->explanation);
            }
        }
    };
    addOwn(procedure);
    for (const auto& step : procedure.steps) {
        if (const auto* call = step.as<CallStep>(); call != nullptr && call->callee->rollsDice) {
            addOwn(*call->callee);
        }
    }
    return linesOf(std::move(paragraphs));
}

} // namespace brevet
