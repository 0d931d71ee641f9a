#include "app/table/form_model.h"

#include "app/table/form_working.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/input_words.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace brevet {
namespace {

/// Drops what is said of a list's members beyond this many, such as "supports.3.engaged".
void keepMembers(Inputs& inputs, const Input& role, std::int64_t count) {
    std::erase_if(inputs, [&](const auto& entry) {
        return entry.first.starts_with(role.id + ".") &&
               QString::fromStdString(entry.first).section('.', 1, 1).toInt() > count;
    });
}

/// The engine makes a blank subject for each member that is described, so each that is counted gets one plain field.
Inputs withCountsDescribed(const Procedure& procedure, Inputs inputs) {
    for (const auto& role : procedure.inputs) {
        if (!isCounted(role) || !inputs.contains(role.id)) {
            continue;
        }
        const int count = std::clamp(QString::fromStdString(inputs.extract(role.id).mapped()).toInt(), 0, mostCounted);
        for (int member = 1; member <= count; ++member) {
            inputs.try_emplace(role.id + "." + std::to_string(member) + ".hidden", "no");
        }
        keepMembers(inputs, role, count);
    }
    return inputs;
}

Inputs thoseThatApply(Inputs inputs, const Binding& binding, const std::vector<FormRow>& rows) {
    for (const auto& row : rows) {
        if (!row.applies) {
            inputs.erase(row.name);
        }
    }
    for (std::size_t slot = 0; const auto& input : binding.procedure->inputs) {
        const auto& members = binding.inputs[slot++];
        // A list that the game fills in may have shrunk.
        if (input.isRole() && input.type.isList && !inputs.contains(input.id)) {
            keepMembers(inputs, input, std::ssize(members.items()));
        }
    }
    return inputs;
}

/// The cursor goes to a question unbidden, so a player's call may have been typed into it.
Message countsLikeAThrow(const Draft& draft, const FormModel& form, const act::Do& deed) {
    if (form.throws.empty() || draft.isCalculator()) {
        return {};
    }
    const auto& first = form.throws.front().asked;
    std::vector<Message> doubts;
    for (const auto& row : form.rows) {
        const auto* input = findById(form.procedure->inputs, row.name);
        const auto count = row.entered && row.type.is(Type::Base::Number) ? Number::parse(row.value) : std::nullopt;
        if (input != nullptr && input->confirm && count && *count >= first.least() && *count <= first.most()) {
            doubts.push_back(phrase("“{what}” is taken as {count}. If that was a throw, it belongs in a dice box.")
                                 .with("what", inputInWords(draft, deed, row.name))
                                 .with("count", *count));
        }
    }
    return doubts.empty() ? Message() : sentences(std::move(doubts));
}

} // namespace

FormModel::FormModel(const Scene& scene, const Procedure& asked, FormEntries entered)
    : procedure(&asked), entries(std::move(entered)),
      applying_{.procedure = asked.id, .inputs = entries.inputs, .overrule = entries.overrule} {
    try {
        listRows(scene);
        followDeclaration();
        preview(scene);
    } catch (const Refusal& why) {
        refuse(why);
    }
    keepSpareCalls();
    if (entries.setAside) {
        caution = sentences({phrase("This is for another unit, so the phone’s declaration and its dice go on waiting. "
                                    "Decline it if it was a slip."),
                             caution});
    }
}

FormModel::FormModel(const Scene& scene, const Action& action, const Called& called)
    : FormModel(scene, scene.book()->procedure(std::get<act::Do>(action.deed).procedure), FormEntries(action, called)) {
}

void FormModel::listRows(const Scene& scene) {
    const auto before = scene.draft();
    const auto all = before.isCalculator() ? withCountsDescribed(*procedure, entries.inputs) : entries.inputs;
    applying_.inputs = all;
    // Leaving a row out drops what was entered in it, which can change the defaults of others.
    for (int pass = 0; pass < 3; ++pass) {
        auto draft = before.renewed();
        const auto binding = bindInputs(draft, *procedure, applying_.inputs);
        rows = inputRows(draft, binding, entries.inputs, entries.showsMore);
        parties = partiesOf(draft, binding);
        skip.reset();
        if (binding.due) {
            skip = {procedure->id, actionFor(before, before.dueItem(*binding.due)).inputs};
        }
        auto kept = thoseThatApply(all, binding, rows);
        if (kept == applying_.inputs) {
            break;
        }
        applying_.inputs = std::move(kept);
    }
    if (entries.hasOwnSay) {
        std::ranges::move(entries.ownRows(*procedure), std::back_inserter(rows));
    }
}

void FormModel::preview(const Scene& scene) {
    auto deed = applying_;
    try {
        entries.adjust(deed);
    } catch (const Refusal& unreadable) {
        refuse(unreadable);
    }
    // The form asks these, so it does not warn that they were assumed.
    const auto questions = filtered(rows, &FormRow::isQuestion);
    for (const auto& row : questions) {
        deed.inputs[row.name] = row.value;
    }
    Rehearsal rehearsal(*scene.book(), scene.state(), deed, entries.called, entries.recorded);
    if (const auto& refused = rehearsal.refusal; refused && !refusal) {
        refuse(*refused);
        isUnfinished = !refused->input.empty() && !refused->overrulable && !deed.inputs.contains(refused->input);
    }
    rehearsal.findNeeds(*scene.book(), scene.state(), deed);
    throws = std::move(rehearsal.boxes);
    if (rehearsal.isPlayable && !(refusal && refusal->overrulable)) {
        takeLines(rehearsal.lines);
        soundCalls = std::move(rehearsal.sound);
        toWeigh = deed;
    }
    if (auto doubt = countsLikeAThrow(scene.draft(), *this, deed); !doubt.empty() && entries.recorded.empty()) {
        caution = sentences({std::move(doubt), caution});
    }
    if (newThrow() != nullptr) {
        // Enter rolls them all, so each is named.
        std::vector<Message> cautions;
        for (const auto& box : throws) {
            if (!box.isSpare && box.asked.source == Throw::Source::Missing) {
                cautions.push_back(phrase("This throw is new: {what}.").with("what", box.asked.label));
            }
        }
        cautions.push_back(phrase("Type what was thrown. Enter in an empty box has Brevet roll the rest."));
        caution = sentences({sentences(std::move(cautions)), caution});
    }
    if (!questions.empty()) {
        const auto& row = questions.front();
        const auto answer = row.value == "none" ? phrase("None") : row.words;
        // The tick and the pad both name it already.
        question = row.type.is(Type::Base::Flag)
                       ? phrase("Please answer: click, or type yes or no, then Enter.")
                       : phrase("Please answer “{what}”, or press Resolve if this is right: {answer}.")
                             .with("answer", answer)
                             .with("what", inputInWords(scene.draft(), deed, row.name));
    }
}

const ThrowBox* FormModel::newThrow() const {
    if (std::ranges::none_of(entries.recorded, &Die::typed)) {
        return nullptr;
    }
    return firstWhere(throws,
                      [](const ThrowBox& box) { return !box.isSpare && box.asked.source == Throw::Source::Missing; });
}

std::vector<ThrowBox> FormModel::doubtedThrows() const {
    return filtered(throws, [this](const ThrowBox& box) {
        return box.fault.empty() && !box.asked.isNamed() &&
               entries.calledFor.at(box.asked.key).sides() != box.asked.sides();
    });
}

Message FormModel::doubts() const {
    const auto said = mapped(doubtedThrows(), [this](const ThrowBox& box) {
        return phrase("“{call}” was called for {before}, but the throw is now {after}.")
            .with("call", box.call.text)
            .with("before", entries.calledFor.at(box.asked.key).diceName())
            .with("after", box.asked.diceName());
    });
    return said.empty() ? Message() : sentences(said);
}

/// Clicking other units is also how a new action is begun, which must use up neither the declaration nor its dice.
void FormModel::followDeclaration() {
    const auto lead = procedure->leadRole();
    const auto* actor =
        firstWhere(rows, [&](const FormRow& row) { return lead && row.name == procedure->inputs[*lead].id; });
    if (entries.hands.declaration.empty() || actor == nullptr) {
        return;
    }
    entries.declaredActor = entries.declaredActor.value_or(actor->value);
    const bool isAnother = actor->value != entries.declaredActor;
    if (isAnother && !entries.setAside) {
        entries.setAside.emplace(std::exchange(entries.called, {}), std::exchange(entries.calledFor, {}));
    } else if (!isAnother && entries.setAside) {
        std::tie(entries.called, entries.calledFor) = *entries.setAside;
        entries.setAside.reset();
    }
}

void FormModel::keepSpareCalls() {
    for (const auto& box : throws) {
        if (box.call.text.empty() || !entries.calledFor.contains(box.asked.key)) {
            entries.calledFor[box.asked.key] = box.asked;
        }
    }
    if (auto doubt = doubts(); !doubt.empty()) {
        caution = sentences({std::move(doubt), caution});
    }
    for (const auto& [key, call] : entries.called.throws) {
        const auto isAsked = [&key = key](const ThrowBox& box) { return box.asked.key == key; };
        if (!call.text.empty() && entries.calledFor.contains(key) && std::ranges::none_of(throws, isAsked)) {
            throws.push_back({.asked = entries.calledFor.at(key), .call = call, .isSpare = true});
        }
    }
}

void FormModel::takeLines(const std::vector<Line>& lines) {
    takeWorking(*this, lines);
    const auto warnings = filtered(lines, [](const Line& line) { return line.kind == Line::Kind::Warning; });
    caution = sentences(mapped(warnings, &Line::label));
}

void FormModel::refuse(const Refusal& why) {
    refusal = why;
    isUnfinished = false;
    for (auto& row : rows) {
        row.atFault = row.name == why.input;
    }
}

void FormModel::heed(const Outlook& outlook) {
    if (outlook.refusal && outlook.refusal->overrulable) {
        refuse(*outlook.refusal);
    } else if (outlook.refusal && outlook.refusal->input.empty() && caution.empty()) {
        caution = outlook.refusal->reason;
    }
}

Action FormModel::action() const {
    auto deed = applying_;
    entries.adjust(deed);
    Action action(deed, entries.note);
    action.hands = entries.setAside ? Hands() : afterMending(entries.hands, entries.declaredCalls, entries.called);
    return action;
}

std::string FormModel::nextRow(bool dwells) const {
    auto row = std::ranges::find_if(rows, &FormRow::isGap);
    if (row == rows.end() && (dwells || (procedure->playersChoice && throws.empty()))) {
        row = std::ranges::find_if(rows, [](const FormRow& each) {
            return each.shown && each.enabled && each.place != FormRow::Place::Essential && !each.isOwnSay();
        });
    }
    return row == rows.end() ? "" : row->name;
}

std::vector<Alternative> FormModel::alternatives() const {
    std::vector<Alternative> found;
    for (const auto& row : rows) {
        if (!row.shown || row.isOwnSay() || row.type.isList) {
            continue;
        }
        if (row.type.is(Type::Base::Flag)) {
            found.emplace_back(row.name, row.value == "yes" ? "no" : "yes");
        }
        if (const auto count = Number::parse(row.value); count && row.type.measure == Type::Measure::Whole) {
            found.emplace_back(row.name, (*count + 1).toString());
        }
        for (const auto& choice : row.choices) {
            if (choice.id != row.value) {
                found.emplace_back(row.name, choice.id);
            }
        }
    }
    return found;
}

} // namespace brevet
