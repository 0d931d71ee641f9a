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

/// The lines of a procedure up to its last throw, when it is played with dice that are not the game's. Only a finished
/// entry says who may read each.
std::vector<Line> linesOfTrial(const Scene& scene, const act::Do& deed, const Called& called) {
    auto lines = performOrRefuse(*scene.book(), scene.state(), deed, {.typed = called, .stream = DiceStream{}}).lines;
    const auto lastThrow = std::ranges::find(lines.rbegin(), lines.rend(), Line::Kind::Roll, &Line::kind);
    lines.erase(lastThrow != lines.rend() ? lastThrow.base()
                                          : std::ranges::find(lines, Line::Kind::Result, &Line::kind),
                lines.end());
    return lines;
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

FormModel SideRights::formFor(const Declaration& declaration, const Called& calls) const {
    auto called = declaration.called;
    for (const auto& [key, call] : calls.throws) {
        if (!called.throws.emplace(key, call).second) {
            throw notTheirThrow();
        }
    }
    auto form = censored(FormModel(known_, declaration.action, called), calls);
    form.rows.clear();
    form.skip.reset();
    std::erase_if(form.throws, [&](const ThrowBox& box) { return declaration.called.throws.contains(box.asked.key); });
    return form;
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
    const auto lines = orNothing([&] {
        return form.toWeigh ? std::optional(linesOfTrial(known_, *form.toWeigh, form.soundCalls)) : std::nullopt;
    });
    const auto isReadable = [&](const Line& line) { return line.isFor(side_); };
    const auto isEnemys = [&](const Counter& counter) { return !owns(counter.marker); };
    const auto warnings = filtered(lines.value_or(std::vector<Line>()), [&](const Line& line) {
        return line.kind == Line::Kind::Warning && isReadable(line);
    });
    form.caution = sentences(mapped(warnings, &Line::label));
    // Odds and scores that were worked out from stand-ins for the secrets would be wrong, and sound right.
    if (!lines || !std::ranges::all_of(*lines, isReadable) ||
        std::ranges::any_of(boundIn(known_, *form.toWeigh).counters, isEnemys)) {
        form.toWeigh.reset();
        form.working.clear();
        form.opposing.clear();
        for (auto& box : form.throws) {
            box.needs = {};
            box.asked.label = phrase("Your throw");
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
