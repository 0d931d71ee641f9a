#include "rules/book/stages.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

std::string idOfBlock(const Node& block) {
    return block.textOf("id");
}

void addFlagKey(Node& table, const char* key, bool value) {
    if (table.find(key) == nullptr) {
        table.children.push_back({.form = Node::Form::Flag,
                                  .key = key,
                                  .text = value ? "yes" : "no",
                                  .file = table.file,
                                  .line = table.line});
    }
}

/// A list of one item needs no brackets.
std::vector<Node> itemsUnder(const Node& table, const char* key) {
    const auto* list = table.find(key);
    if (list == nullptr) {
        return {};
    }
    return list->form == Node::Form::Array ? list->children : std::vector{*list};
}

std::vector<Node> inputsPassedOn(const Node& head) {
    auto inputs = itemsUnder(head, "inputs");
    if (head.find("passes_on") == nullptr) {
        return inputs;
    }
    std::vector<Node> passed;
    for (const auto& name : itemsUnder(head, "passes_on")) {
        if (const auto input = std::ranges::find(inputs, name.text, idOfBlock); input != inputs.end()) {
            passed.push_back(*input);
        }
    }
    return passed;
}

/// The formulas are left behind: they were for asking, and the answer has been given. Only the first input, which
/// says whom the stage is about, can still be typed.
Node asInherited(Node input, bool isFirst) {
    static const std::vector<std::string> kept{"id", "label", "type", "default", "presence"};
    const auto type = input.textOf("type");
    const bool isRole = type == "subject" || kindNamed(type.substr(0, type.find(' '))).has_value();
    const bool mayBeLeftOut = input.find("start") != nullptr || input.find("default") != nullptr;
    std::erase_if(input.children, [&](const Node& key) {
        return std::ranges::count(kept, key.key) == 0 && (key.key != "required" || !isRole);
    });
    addFlagKey(input, "required", isRole && !mayBeLeftOut);
    addFlagKey(input, "asked", isFirst && isRole);
    return input;
}

void handOnTo(const Procedure& stage, std::vector<Formula>& arguments, const Procedure& caller, const Book& book) {
    const auto* head = findById(book.procedures, stage.stageOf);
    if (head == nullptr || (head != &caller && caller.stageOf != stage.stageOf)) {
        return;
    }
    Compiler compiler(book, localsOf(caller.parameters()));
    for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
        const auto& input = stage.inputs[slot];
        const auto* own = findById(caller.inputs, input.id);
        if (arguments[slot] || own == nullptr || !input.type.accepts(own->type)) {
            continue;
        }
        // A scenario may have replaced the first procedure with one that lacks what its stages inherited.
        if (!own->asked || !input.asked || findById(head->inputs, input.id) != nullptr) {
            arguments[slot] = compiler.formula(input.id, input.type);
        }
    }
}

} // namespace

void inheritInputs(Node& stage, const std::vector<Node>& procedures, Loading loading) {
    const auto headId = stage.textOf("stage_of");
    const auto head = std::ranges::find(procedures, headId, idOfBlock);
    if (head == procedures.end()) {
        const auto complaint = phrase("There is no procedure “{id}”.").with("id", headId);
        Block(stage, loading).report("stage_of", unknownWord(complaint, headId, mapped(procedures, idOfBlock)).reason);
        return;
    }
    auto inputs = itemsUnder(stage, "inputs");
    std::ptrdiff_t place = 0;
    for (auto& passed : inputsPassedOn(*head)) {
        if (const auto own = std::ranges::find(inputs, idOfBlock(passed), idOfBlock); own != inputs.end()) {
            place = std::max(place, own - inputs.begin() + 1);
        } else if (passed.form == Node::Form::Table) {
            inputs.insert(inputs.begin() + place, asInherited(std::move(passed), place == 0));
            ++place;
        }
    }
    std::erase_if(stage.children, [](const Node& key) { return key.key == "inputs"; });
    stage.children.push_back({.form = Node::Form::Array,
                              .key = "inputs",
                              .children = std::move(inputs),
                              .file = stage.file,
                              .line = stage.line});
    addFlagKey(stage, "offered", false);
}

void handOnInputs(Procedure& procedure, const Book& book) {
    const auto handOnIn = [&](Effects& effects) {
        for (auto& statement : effects.statements) {
            if (statement.procedure != nullptr) {
                handOnTo(*statement.procedure, statement.arguments, procedure, book);
            }
        }
    };
    for (auto* steps : {&procedure.steps, &procedure.afterSteps}) {
        for (auto& step : *steps) {
            if (auto* call = std::get_if<CallStep>(&step.work); call != nullptr && call->callee != nullptr) {
                handOnTo(*call->callee, call->arguments, procedure, book);
            }
            handOnIn(step.effects);
        }
    }
    std::ranges::for_each(procedure.results, handOnIn, &Result::effects);
}

} // namespace brevet
