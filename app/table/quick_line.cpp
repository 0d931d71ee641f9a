#include "app/table/quick_line.h"

#include "app/table/observation.h"
#include "app/table/verbs.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

const Procedure* procedureCalled(const Book& book, const std::string& word) {
    const auto isCalled = [&](const Procedure& each) { return each.id == word || each.key == word; };
    return word.empty() || tableVerbNamed(word) != nullptr ? nullptr : firstWhere(book.procedures, isCalled);
}

/// The names that may stand before an = after this verb.
std::vector<Local> namesAfter(const Book& book, const Procedure* procedure) {
    std::vector<Local> names;
    const auto addFields = [&](const std::string& prefix, Kinds kinds) {
        for (const auto& field : book.fields) {
            if ((field.kinds & kinds) != 0 && !field.internal) {
                names.push_back({prefix + field.id, field.type});
            }
        }
    };
    if (procedure == nullptr) {
        addFields("", everyKind);
        return names;
    }
    for (const auto& input : procedure->inputs) {
        if (input.asked) {
            names.push_back({input.id, input.type});
        }
    }
    for (const auto& input : procedure->inputs) {
        if (input.asked && input.type.is(Type::Base::Subject)) {
            addFields(input.id + ".", input.type.kinds);
        }
    }
    return names;
}

std::vector<std::string> valuesFor(const Draft& draft, const Type& type, const std::string& start) {
    if (type.choice != nullptr) {
        return idsOf(type.choice->options);
    }
    if (type.is(Type::Base::Flag)) {
        return {"yes", "no"};
    }
    if (type.base != Type::Base::Subject || Number::parse(start)) {
        return {};
    }
    return mapped(matchSubjects(draft, start, type.kinds), [&](SubjectRef subject) { return draft.idOf(subject); });
}

} // namespace

Command quickCommand(const Book& book, std::string_view line) {
    auto words = splitWords(line);
    if (words.empty()) {
        return {};
    }
    words.front() = lowerCase(words.front());
    // A remark is prose: nothing in it is a flag or a quote.
    if (words.front() == "note") {
        return {"note", {std::string(trimmed(trimmed(line).substr(words.front().size())))}};
    }
    if (procedureCalled(book, words.front()) != nullptr) {
        words.insert(words.begin(), "do");
    }
    auto command = parseCommand(words, usagesOf(tableVerbs()));
    if (tableVerbNamed(command.verb) == nullptr) {
        auto known = namesOf(tableVerbs());
        for (const auto& procedure : book.procedures) {
            if (procedure.offered) {
                known.push_back(procedure.id);
            }
        }
        throw unknownVerb(command.verb, known);
    }
    return command;
}

std::vector<std::string> completionsOf(const Draft& draft, std::string_view line) {
    const auto& book = draft.book();
    auto words = splitWords(lowerCase(line));
    if (words.empty() || line.ends_with(' ')) {
        words.emplace_back();
    }
    const auto last = words.back();
    std::vector<std::string> found;
    const auto offer = [&](const std::string& word) {
        if (word.starts_with(last)) {
            found.push_back(word);
        }
    };
    if (words.size() == 1) {
        for (const auto& procedure : book.procedures) {
            if (procedure.offered || draft.isDue(procedure.id)) {
                offer(procedure.id);
            }
        }
        std::ranges::for_each(namesOf(tableVerbs()), offer);
        return found;
    }
    const auto* procedure = procedureCalled(book, words.front());
    if (procedure == nullptr && words.front() != "set" && words.front() != "split" && words.front() != "add") {
        return found;
    }
    const auto names = namesAfter(book, procedure);
    if (const auto equals = last.find('='); equals != std::string::npos) {
        const auto* name = findById(names, last.substr(0, equals));
        if (name == nullptr) {
            return found;
        }
        for (const auto& value : valuesFor(draft, name->type, last.substr(equals + 1))) {
            const auto word = name->id + "=" + value;
            // A subject is matched by any part of its name, so its id need not start with what was typed.
            if (name->type.base == Type::Base::Subject || word.starts_with(last)) {
                found.push_back(word);
            }
        }
        return found;
    }
    const auto position = words.size() - 2;
    if (procedure != nullptr && position < procedure->quick.size() &&
        procedure->inputs[procedure->quick[position]].required) {
        return valuesFor(draft, procedure->inputs[procedure->quick[position]].type, last);
    }
    if (position == 0 && (procedure == nullptr || procedure->leadRole())) {
        return valuesFor(draft, procedure != nullptr ? procedure->inputs[*procedure->leadRole()].type : Type::subject(),
                         last);
    }
    for (const auto& name : names) {
        if (!last.empty()) {
            const bool isOwnInput = procedure != nullptr && findById(procedure->inputs, name.id) != nullptr;
            offer(isOwnInput && name.type.is(Type::Base::Flag) ? name.id : name.id + "=");
        }
    }
    return found;
}

Message readBack(Draft draft, const Action& action) {
    if (const auto* edit = action.as<act::Set>()) {
        return draft.nameOf(findSubject(draft, edit->subject, everyKind));
    }
    if (const auto* edit = action.as<act::Split>()) {
        return draft.nameOf(findSubject(draft, edit->unit, everyKind));
    }
    const auto* deed = action.as<act::Do>();
    if (deed == nullptr) {
        return {};
    }
    const auto& procedure = draft.book().procedure(deed->procedure);
    const auto binding = bindInputs(draft, procedure, deed->inputs);
    std::vector<Message> parts;
    for (std::size_t slot = 0; slot < procedure.inputs.size(); ++slot) {
        const auto& input = procedure.inputs[slot];
        const auto& value = binding.inputs[slot];
        if (!binding.typed.contains(input.id) || value.isNone()) {
            continue;
        }
        auto shown = describe(value, input.type, draft);
        if (!input.isRole()) {
            shown = value == Value(true) ? bookPhrase(input.label) : sentences({bookPhrase(input.label), shown});
        }
        parts.push_back(std::move(shown));
    }
    return parts.empty() ? bookPhrase(procedure.label)
                         : labelled(bookPhrase(procedure.label), listOf(std::move(parts)));
}

} // namespace brevet
