#include "rules/play/input_words.h"

#include "rules/core/spelling.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

const Procedure* procedureNamedIn(const Book& book, const Action& action) {
    if (const auto* skip = action.as<act::Skip>()) {
        return findById(book.procedures, skip->procedure);
    }
    return action.is<act::Do>() ? findById(book.procedures, action.as<act::Do>()->procedure) : nullptr;
}

Message labelWithValue(const Draft& draft, const std::string& label, const Type& type, const std::string& text) {
    const auto value = orNothing([&] { return readTyped(draft, text, type, ""); });
    if (text.empty() || value == Value(true)) {
        return bookPhrase(label);
    }
    return sentences({bookPhrase(label), value.isNone() ? literal(text) : describe(value, type, draft)});
}

} // namespace

Message inputInWords(const Draft& draft, const Action& action, const std::string& name, const std::string& text) {
    const auto* procedure = procedureNamedIn(draft.book(), action);
    const auto inputCalled = [&](const std::string& id) {
        return procedure != nullptr ? findById(procedure->inputs, id) : nullptr;
    };
    const auto parts = split(name, '.');
    Message words;
    if (const auto* input = inputCalled(name)) {
        words = labelWithValue(draft, input->label, input->typeAsTyped(), text);
    } else if (const auto* field = findById(draft.book().fields, parts.back());
               field != nullptr && !action.is<act::Start>()) {
        words = labelWithValue(draft, field->label, field->type, text);
    } else {
        words = sentences({literal(labelFromId(name)), literal(text)});
    }
    const auto* role = parts.size() > 1 ? inputCalled(parts.front()) : nullptr;
    if (role == nullptr) {
        return words;
    }
    return phrase("{what}: {value}")
        .with("what", sentences({bookPhrase(role->label), literal(parts.size() > 2 ? parts[1] : "")}))
        .with("value", std::move(words));
}

} // namespace brevet
