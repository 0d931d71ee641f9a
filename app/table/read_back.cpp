#include "app/table/read_back.h"

#include "app/table/card_call.h"
#include "app/table/completions.h"
#include "app/table/observation.h"
#include "app/table/quick_line.h"
#include "app/table/throws.h"
#include "app/table/verbs.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/input_words.h"
#include "rules/play/labels.h"
#include "rules/play/schedule.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

Message headed(Message heading, std::vector<Message> parts) {
    return parts.empty() ? heading : labelled(std::move(heading), listOf(std::move(parts)));
}

std::vector<Message> ownSayInWords(const act::Do& deed) {
    std::vector<Message> parts = mapped(deed.modifiers, [](const ExtraModifier& extra) {
        return sentences({signedNumber(extra.value), literal(extra.label)});
    });
    for (const auto& [name, text] : deed.results) {
        parts.push_back(sentences({literal(labelFromId(name)), literal(text)}));
    }
    return parts;
}

Message procedureInWords(const Draft& state, const Action& action, const std::string& id) {
    auto draft = state;
    const auto& procedure = draft.book().procedure(id);
    auto unsaid = bindInputs(draft, procedure, action.typedInputs()).typed;
    std::vector<Message> parts;
    for (const auto& input : procedure.inputs) {
        const auto entry = unsaid.extract(input.id);
        if (!entry || entry.mapped().empty()) {
            continue;
        }
        // The main roles are known by their place.
        parts.push_back(
            input.required && input.isRole()
                ? describe(readTyped(state, entry.mapped(), input.typeAsTyped(), input.id), input.type, state)
                : inputInWords(draft, action, input.id, entry.mapped()));
    }
    for (const auto& [name, text] : unsaid) {
        parts.push_back(inputInWords(draft, action, name, text));
    }
    if (const auto* deed = action.as<act::Do>()) {
        std::ranges::move(ownSayInWords(*deed), std::back_inserter(parts));
    }
    return headed(bookPhrase(procedure.label), std::move(parts));
}

Message actionInWords(const Draft& draft, const TableVerb& verb, const Action& action) {
    if (const auto* deed = action.as<act::Do>()) {
        return procedureInWords(draft, action, deed->procedure);
    }
    if (const auto* skip = action.as<act::Skip>()) {
        return sentences({verb.label, procedureInWords(draft, action, skip->procedure)});
    }
    std::vector<Message> parts;
    if (const auto* edit = action.as<act::Set>()) {
        parts.push_back(draft.nameOf(findSubject(draft, edit->subject, everyKindOrGame)));
    }
    if (const auto* edit = action.as<act::Split>()) {
        parts.push_back(draft.nameOf(findSubject(draft, edit->unit, only(Kind::Unit))));
    }
    for (const auto& [name, text] : action.typedInputs()) {
        parts.push_back(inputInWords(draft, action, name, text));
    }
    return parts.empty() ? verb.usage.purpose : headed(verb.label, std::move(parts));
}

/// Adds what each call is taken for, or why it is not, to what is said of the line.
Called callsBack(Hearing& hearing, const Command& command, const Action& action) {
    const auto& book = hearing.draft.book();
    const auto& state = hearing.draft.base();
    try {
        auto called = callsOf(command, book, state, action);
        if (!called.hasCalls()) {
            return called;
        }
        Rehearsal rehearsal(book, state, action, called);
        if (const auto* deed = action.as<act::Do>()) {
            rehearsal.findNeeds(book, state, *deed);
        }
        for (const auto& box :
             filtered(rehearsal.boxes, [](const ThrowBox& each) { return !each.call.text.empty(); })) {
            hearing.warnings.push_back(labelled(box.asked.diceName(), box.readBack()));
        }
        return called;
    } catch (const Refusal& refusal) {
        hearing.warnings.push_back(refusal.reason);
        return {};
    }
}

ReadBack cardBack(const Draft& draft, std::string_view line) {
    const auto box = firstBoxOf(draft.book(), draft.base(), actionFor(draft, draft.due().front()), line).value();
    return box.fault.empty() ? ReadBack{.taken = labelled(box.heading(), box.readBack())}
                             : ReadBack{.trouble = box.fault};
}

ReadBack wholeLineBack(Hearing hearing, std::string_view line) {
    ReadBack said;
    try {
        if (isCardCall(hearing, line)) {
            return cardBack(hearing.draft, line);
        }
        const auto command = quickCommand(hearing, line);
        const auto* verb = tableVerbNamed(command.verb);
        const auto action = actionOf(hearing, command);
        if (!action) {
            return {.taken = verb != nullptr ? verb->usage.purpose : Message()};
        }
        hearing.warnings.insert(hearing.warnings.begin(),
                                withNamesakesApart(actionInWords(hearing.draft, *verb, *action), hearing.draft));
        said.called = callsBack(hearing, command, *action);
        said.taken = linesOf(std::move(hearing.warnings));
        if (action->is<act::Do>() && line.find(' ', line.find_first_not_of(' ')) != std::string_view::npos) {
            said.form = action;
        }
    } catch (const Refusal& refusal) {
        said.trouble = refusal.reason;
    }
    return said;
}

} // namespace

ReadBack readBack(const Hearing& hearing, std::string_view line) {
    if (isBareCall(line)) {
        const auto& due = hearing.draft.due();
        return {.taken = due.empty() ? Message()
                                     : phrase("A throw for {what}").with("what", describe(hearing.draft, due.front()))};
    }
    auto said = wholeLineBack(hearing, line);
    said.offers =
        filtered(completionsOf(hearing, line), [&](const std::string& word) { return !line.ends_with(word); });
    // A word that is only half typed is no fault yet.
    if (!said.trouble.empty() && !said.offers.empty()) {
        auto offers = std::move(said.offers);
        said = wholeLineBack(hearing, line.substr(0, line.rfind(' ') + 1));
        said.offers = std::move(offers);
    }
    return said;
}

Message readBack(const Draft& draft, const Action& action) {
    const auto* verb = tableVerbNamed(action.is<act::Skip>() ? "skip" : "do");
    return withNamesakesApart(actionInWords(draft, *verb, action), draft);
}

} // namespace brevet
