#include "app/server/side_rights.h"

#include "app/server/refusals.h"
#include "app/table/observation.h"
#include "app/table/quick_line.h"
#include "app/table/verbs.h"
#include "rules/core/spelling.h"
#include "rules/play/in_play.h"
#include "rules/play/known_state.h"
#include "rules/play/open_roles.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

Rebuff notTheirsToDeclare() {
    return forbidden(phrase("That is not something that your side can declare now."));
}

Rebuff notTheirThrow() {
    return forbidden(phrase("That throw is not yours to enter."));
}

Binding boundIn(const Scene& scene, const act::Do& deed) {
    auto draft = scene.draft();
    return bindInputs(draft, scene.book()->procedure(deed.procedure), deed.inputs);
}

/// Whom the words for the first role could mean, where the role itself did not take them: a whole command or a counter.
std::vector<SubjectRef> meantAsActor(const Draft& draft, const Procedure& procedure, const Inputs& inputs) {
    const auto& role = procedure.inputs[*procedure.leadRole()];
    const auto text = inputs.find(role.id);
    return text == inputs.end()
               ? std::vector<SubjectRef>()
               : matchSubjects(draft, text->second, role.type.kinds | only(Kind::Command) | only(Kind::Marker));
}

/// The working of an entry as far as its last throw, which is all that a form tells.
std::span<const Line> upToTheLastThrow(const std::vector<Line>& lines) {
    const auto lastThrow = std::ranges::find(lines.rbegin(), lines.rend(), Line::Kind::Roll, &Line::kind);
    return {lines.begin(),
            lastThrow != lines.rend() ? lastThrow.base() : std::ranges::find(lines, Line::Kind::Result, &Line::kind)};
}

bool hasPart(const Message& whole, const Message& part) {
    return whole == part || std::ranges::any_of(whole.parts, [&](const Message& each) { return hasPart(each, part); });
}

/// In the side's own state such a counter is a dummy, whose fields are only the defaults.
void markUnknown(FormModel& form, const Counter& counter) {
    for (auto& row : form.rows) {
        if (!row.entered && !row.isQuestion && row.name.starts_with(form.procedure->inputs[counter.slot].id + ".")) {
            row.value.clear();
            row.words = phrase("unknown");
        }
    }
}

} // namespace

SideRights::SideRights(const Game& game, Viewer side)
    : side_(std::move(side)), known_(game.book(), stateKnownTo(*game.book(), game.state(), side_)) {}

bool SideRights::owns(const Value& subject) const {
    const auto draft = known_.draft();
    const auto items = subject.items();
    return !items.empty() &&
           std::ranges::all_of(items, [&](const Value& each) { return draft.sideOf(each) == side_.sideId(); });
}

bool SideRights::mayBegin(const Procedure& procedure) const {
    const auto lead = procedure.leadRole();
    const auto draft = known_.draft();
    if (!procedure.offered || !lead || !isInPlay(procedure, draft)) {
        return false;
    }
    const auto& role = procedure.inputs[*lead];
    return std::ranges::any_of(draft.everyOne(role.type.kinds), [&](SubjectRef subject) {
        return draft.sideOf(subject) == side_.sideId() && orNothing([&] {
                   const auto fresh = draft.renewed();
                   std::vector<Value> inputs(procedure.inputs.size());
                   inputs[*lead] = role.type.isList ? Value(Value::List{subject}) : Value(subject);
                   // A condition that reads other inputs cannot be tested before they are given.
                   const bool canTest =
                       std::ranges::all_of(procedure.when.reads.locals, [&](auto slot) { return slot == *lead; });
                   return !objectionTo(fresh, role, subject, inputs) &&
                          (!canTest || fresh.holds(procedure.when, inputs)) &&
                          audienceOf(procedure, fresh, inputs).includes(side_);
               });
    });
}

std::vector<const Procedure*> SideRights::offered() const {
    return filtered(offeredProcedures(*known_.book(), false), [&](const Procedure* each) { return mayBegin(*each); });
}

bool SideRights::answers(const DueItem& item) const {
    return orNothing([&] {
        const auto draft = known_.draft();
        if (leavesSubjectOpen(draft.book(), item)) {
            return std::ranges::any_of(candidatesFor(draft, item), [&](SubjectRef each) { return owns(each); });
        }
        const auto boxes = Rehearsal(draft.book(), known_.state(), actionFor(draft, item), {}).boxes;
        return boxes.empty() ? owns(item.subject) : boxes.front().asked.side == side_.sideId();
    });
}

bool SideRights::isOpen(const Procedure& procedure) const {
    return mayBegin(procedure) || std::ranges::any_of(known_.state().due, [&](const DueItem& item) {
               return item.procedure == procedure.id && answers(item);
           });
}

bool SideRights::throwsNextIn(const Declaration& declaration) const {
    const auto* deed = declaration.action.as<act::Do>();
    return declaration.accepted && deed != nullptr && orNothing([&] {
               const auto binding = boundIn(known_, *deed);
               const auto boxes = Rehearsal(*known_.book(), known_.state(), *deed, declaration.called).boxes;
               const auto* next = firstWhere(boxes, &ThrowBox::isOpen);
               return next != nullptr && next->asked.side == side_.sideId() &&
                      (binding.due || declaration.due.empty()) &&
                      audienceOf(*binding.procedure, known_.draft(), binding.inputs).includes(side_);
           });
}

TypedThrow SideRights::hear(const std::string& line, const Speech& speech) const {
    Hearing hearing(known_.draft(), speech, Hearing::From::Umpire);
    // What is said of an unknown first word would name procedures that are the other side's secret.
    const auto opensWell = [&](const std::string& words) {
        return orNothing([&] {
            const auto command = quickCommand(hearing, words);
            const auto* named = firstWhere(known_.book()->procedures, [&](const Procedure& each) {
                return command.verb == "do" && !command.words.empty() &&
                       (each.id == command.words.front() || each.key == command.words.front()) && isOpen(each);
            });
            return named != nullptr;
        });
    };
    if (!opensWell(line) && !opensWell(line.substr(0, line.find(' ')))) {
        throw notTheirsToDeclare();
    }
    const auto command = quickCommand(hearing, line);
    if (command.flags.size() != command.flags.count(flags::dice.name)) {
        throw forbidden(phrase("Only the umpire may overrule, or add to what the rules give."));
    }
    const auto action = actionOf(hearing, command).value();
    checkActor(*action.as<act::Do>());
    return {action, callsOf(command, *known_.book(), known_.state(), action)};
}

void SideRights::checkActor(const act::Do& deed) const {
    const auto* procedure = findById(known_.book()->procedures, deed.procedure);
    if (procedure == nullptr || !isOpen(*procedure)) {
        throw notTheirsToDeclare();
    }
    const auto binding = boundIn(known_, deed);
    const auto draft = known_.draft();
    if (binding.due) {
        const auto& item = draft.dueItem(*binding.due);
        if (!answers(item)) {
            throw forbidden(phrase("That is not for your side to answer."));
        }
        if (!leavesSubjectOpen(draft.book(), item)) {
            return;
        }
    } else if (!mayBegin(*procedure)) {
        throw Refusal(phrase("This is not due now: {what}.").with("what", bookPhrase(procedure->label)));
    }
    const auto meant = meantAsActor(draft, *procedure, deed.inputs);
    const bool isOthers =
        binding.lead().items().empty()
            ? !meant.empty() && std::ranges::none_of(meant, [&](SubjectRef each) { return owns(each); })
            : !owns(binding.lead());
    if (isOthers) {
        throw forbidden(phrase("You can declare only for your own side’s units."));
    }
}

void SideRights::checkInputs(const act::Do& deed) const {
    auto draft = known_.draft();
    const auto binding = bindInputs(draft, draft.book().procedure(deed.procedure), deed.inputs);
    const auto rows = inputRows(draft, binding, deed.inputs, true);
    const auto owed = binding.due ? actionFor(known_.draft(), draft.dueItem(*binding.due)).inputs : Inputs();
    for (const auto& [name, text] : deed.inputs) {
        if (std::ranges::count(rows, name, &FormRow::name) == 0 && (!owed.contains(name) || owed.at(name) != text)) {
            throw forbidden(
                phrase("“{name}” is not on this form. Only the umpire may change that.").with("name", name));
        }
    }
}

FormModel SideRights::formFor(const TypedThrow& typed) const {
    checkActor(*typed.action.as<act::Do>());
    checkInputs(*typed.action.as<act::Do>());
    return censored(FormModel(known_, typed.action, typed.called), typed.called);
}

FormModel SideRights::censored(FormModel form, const Called& calls) const {
    const auto isOthers = [&](const ThrowBox& box) { return box.asked.side != side_.sideId(); };
    if (std::ranges::any_of(
            form.throws, [&](const ThrowBox& box) { return isOthers(box) && calls.throws.contains(box.asked.key); })) {
        throw notTheirThrow();
    }
    // What comes after another's throw is not known until that has been thrown.
    form.throws.erase(
        std::ranges::find_if(form.throws, [&](const ThrowBox& box) { return isOthers(box) && box.isOpen(); }),
        form.throws.end());
    std::erase_if(form.throws, isOthers);
    // A formula may fail only because the troops that it names are unseen. The umpire's check decides.
    if (form.refusal && !form.refusal->rule.empty()) {
        form.refusal.reset();
    }
    // Only a finished entry says who may read each line, so it is played out with dice that are not the game's.
    const auto lines = orNothing([&] {
        const Dice dice{.typed = form.soundCalls, .stream = DiceStream{}};
        return form.toWeigh ? performOrRefuse(*known_.book(), known_.state(), *form.toWeigh, dice).lines
                            : std::vector<Line>();
    });
    const auto isReadable = [&](const Line& line) { return line.isFor(side_); };
    const auto warnings = filtered(lines, [&](const Line& line) {
        return line.kind == Line::Kind::Warning && isReadable(line) && hasPart(form.caution, line.label);
    });
    form.caution = sentences(mapped(warnings, &Line::label));
    const auto enemysCounters =
        filtered(orNothing([&] { return boundIn(known_, {form.procedure->id, form.entries.inputs}).counters; }),
                 [&](const Counter& counter) { return !owns(counter.marker); });
    for (const auto& counter : enemysCounters) {
        markUnknown(form, counter);
    }
    // Odds and scores that were worked out from stand-ins for the secrets would be wrong, and sound right.
    if (lines.empty() || !std::ranges::all_of(upToTheLastThrow(lines), isReadable) || !enemysCounters.empty()) {
        form.toWeigh.reset();
        form.working.clear();
        form.opposing.clear();
        for (auto& box : form.throws) {
            box.needs = {};
            box.asked.label = bookPhrase(form.procedure->label);
        }
    }
    return form;
}

void SideRights::enterCalls(const FormModel& form, const Called& calls, Declaration& declaration) const {
    for (const auto& [key, call] : calls.throws) {
        const auto* box = firstWhere(form.throws, [&key = key](const ThrowBox& each) { return each.asked.key == key; });
        if (box == nullptr) {
            throw Refusal(phrase("“{text}” was not used: that throw did not come up.").with("text", call.text));
        }
        if (!box->fault.empty()) {
            throw Refusal(box->fault);
        }
        declaration.called.throws[key] = call;
        declaration.askedDice[key] = render(box->asked.diceName());
        declaration.action.hands.throwers.insert(side_.sideId());
    }
}

Declaration SideRights::declarationOf(const FormModel& form) const {
    if (form.refusal) {
        throw Refusal(form.refusal->reason);
    }
    auto deed = *form.action().as<act::Do>();
    // What the player left as it stood is part of what he declares, so the umpire is to read it.
    for (const auto slot : form.procedure->quick) {
        const auto* row =
            firstWhere(form.rows, [&](const FormRow& each) { return each.name == form.procedure->inputs[slot].id; });
        if (row != nullptr && row->applies && !row->isQuestion && !form.skip && row->type.is(Type::Base::Choice)) {
            deed.inputs.try_emplace(row->name, row->value);
        }
    }
    const auto binding = boundIn(known_, deed);
    const auto draft = known_.draft();
    // A name or a number might mean another subject in the whole game. An id does not.
    for (const auto& [name, text] : binding.typed) {
        deed.inputs[name] = text;
    }
    if (const auto lead = form.procedure->leadRole(); lead && !binding.due && binding.lead().items().empty()) {
        const auto meant = meantAsActor(draft, *form.procedure, deed.inputs);
        if (meant.size() != 1) {
            throw forbidden(phrase("You can declare only for your own side’s units."));
        }
        deed.inputs[form.procedure->inputs[*lead].id] = draft.idOf(meant.front());
    }
    Declaration declaration{.action = deed};
    declaration.action.hands.declarer = side_.sideId();
    enterCalls(form, form.entries.called, declaration);
    return declaration;
}

Declaration SideRights::skippingOf(const FormModel& form) const {
    if (!form.skip || !form.procedure->playersChoice) {
        throw forbidden(phrase("Only the umpire may skip this."));
    }
    Declaration declaration{.action = *form.skip};
    declaration.action.hands.declarer = side_.sideId();
    return declaration;
}

} // namespace brevet
