#include "rules/play/transition.h"

#include "rules/book/reading.h"
#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/play/assumptions.h"
#include "rules/play/delays.h"
#include "rules/play/edits.h"
#include "rules/play/hands.h"
#include "rules/play/in_play.h"
#include "rules/play/open_roles.h"
#include "rules/play/rulings.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {
namespace {

void listSubjects(Draft& draft) {
    for (const auto& listing : draft.book().listings) {
        draft.create(listing.id, listing.kind, listing.fields);
    }
}

class Performance {
public:
    Performance(const Book& book, const State& state, Action action, Journal& journal)
        : book_(book), draft_(book, state), journal_(journal), action_(std::move(action)), schedule_(draft_, journal) {}

    void perform(RuleObserver* observer) {
        draft_.observer = observer;
        const bool wasOver = draft_.clock.ended;
        std::visit([this](auto& deed) { carryOut(deed); }, action_.deed);
        if (!action_.note.empty()) {
            journal_.add(lineOfNote(action_, draft_));
        }
        // With a throw still to come there is no entry, and a form need not wait for rules that nobody will see.
        if (journal_.cup.isShort()) {
            return;
        }
        if (!draft_.isCalculator()) {
            schedule_.settle();
        }
        endOnceAnswered();
        if (draft_.clock.ended && !wasOver) {
            giveVerdict();
        }
        journal_.cup.refuseSpare();
        for (const auto& text : journal_.cup.spareCalls()) {
            auto spare = phrase("“{text}” was not used: that throw did not come up.").with("text", text);
            if (!action_.is<act::Do>()) {
                throw Refusal(std::move(spare));
            }
            journal_.add({.kind = Line::Kind::Warning, .label = std::move(spare), .audience = Audience::umpire()});
        }
    }

    Entry finish() {
        journal_.settleAudiences(draft_);
        auto entry = std::move(journal_.entry);
        entry.action = action_;
        tellHands(entry, draft_);
        entry.turn = draft_.clock.turn;
        entry.dice = journal_.cup.thrown();
        entry.throws = journal_.cup.throws();
        entry.changes = draft_.changes();
        entry.streamPosition = journal_.cup.streamPosition();
        return entry;
    }

private:
    void carryOut(act::Set& edit) { setFields(edit, draft_, journal_); }
    void carryOut(act::Add& edit) { addSubject(edit, draft_, journal_); }
    void carryOut(act::Split& edit) { splitUnit(edit, draft_, journal_); }

    void carryOut(const act::Revise& revise) {
        draft_.clock.revision = revise.revision;
        journal_.say(phrase("The game takes up the changed charts."));
    }

    void carryOut(const act::Note& /*note*/) const {
        if (trimmed(action_.note).empty()) {
            throw Refusal(phrase("The note is empty."));
        }
    }

    void carryOut(const act::RollAll& /*rollAll*/) {
        if (schedule_.rollAll(action_.asks) == 0) {
            throw draft_.due().empty() ? Refusal(phrase("Nothing is due.")) : choiceIsOwed(draft_.due().front());
        }
    }

    void carryOut(const act::End& /*end*/) {
        refuseIfOver();
        callGame();
    }

    /// What play still owed lapses, and the rules for the game's end come up.
    void callGame() {
        if (!std::exchange(draft_.clock.called, true)) {
            dropWhatIsDue();
        }
        schedule_.settle();
        if (!action_.asks) {
            schedule_.takeDefaults();
        }
        endOnceAnswered();
        if (draft_.clock.called) {
            journal_.say(phrase("The game is ending: the verdict follows once what is due is answered."));
        }
    }

    void endOnceAnswered() {
        auto& clock = draft_.clock;
        if (clock.called && (clock.ended || draft_.due().empty())) {
            clock.called = false;
            clock.ended = true;
        }
    }

    void dropWhatIsDue() {
        for (const auto& item : std::vector(draft_.due())) {
            draft_.removeDue(item.serial);
        }
    }

    void object(const Refusal& refusal) {
        const auto* deed = action_.as<act::Do>();
        if (deed == nullptr || !deed->overrule) {
            throw refusal;
        }
        journal_.warn(refusal.reason, true);
    }

    void refuseIfOver() {
        if (draft_.clock.ended) {
            object(Refusal(phrase("The game is over. Undo its end to play on."), action_.is<act::Do>()));
        }
    }

    [[nodiscard]] Refusal choiceIsOwed(const DueItem& item) const {
        return Refusal(
            phrase("This needs an answer, so it is not rolled unasked: {what}.").with("what", describe(draft_, item)));
    }

    void carryOut(const act::Start& /*start*/) {
        if (!book_.scenario) {
            throw Refusal(phrase("“{name}” is a rule set. A game needs a scenario.").with("name", book_.rules.id));
        }
        listSubjects(draft_);
        journal_.say(phrase("{name}: set-up begins.").with("name", bookPhrase(book_.scenario->name)));
        const auto scale = book_.typeNamed("scale");
        journal_.add(
            {Line::Kind::Input, bookPhrase(scale.choice->label), describe(draft_.fact(Fact::Scale), scale, draft_)});
        for (const auto& option : book_.options) {
            if (!isInPlay(option, draft_)) {
                continue;
            }
            journal_.add({Line::Kind::Input, bookPhrase(option.label),
                          describe(draft_.option(option.id), option.type, draft_), Basis::Unstated, option.id,
                          Audience::keptBy(option.secretTo)});
        }
    }

    /// The units of the command that was named where the procedure takes one unit, if that is what was typed.
    [[nodiscard]] std::vector<SubjectRef> wholeCommand(const Procedure& procedure, const Inputs& inputs) const {
        const auto lead = procedure.leadRole();
        const auto* role = lead ? &procedure.inputs[*lead] : nullptr;
        if (role == nullptr || role->type.kinds != only(Kind::Unit) || !inputs.contains(role->id)) {
            return {};
        }
        const auto& text = inputs.at(role->id);
        if (matchSubjects(draft_, text, only(Kind::Unit)).size() == 1) {
            return {};
        }
        const auto commands = matchSubjects(draft_, text, only(Kind::Command));
        if (commands.size() != 1) {
            return {};
        }
        auto units = membersOf(draft_, commands.front(), only(Kind::Unit));
        const std::vector<Value> noInputs(procedure.inputs.size());
        std::erase_if(units, [&](SubjectRef unit) {
            const auto isOwed = [&](const DueItem& item) {
                return item.procedure == procedure.id && item.subject == unit;
            };
            return procedure.offered ? objectionTo(draft_, *role, unit, noInputs).has_value()
                                     : std::ranges::none_of(draft_.due(), isOwed);
        });
        if (units.empty()) {
            throw Refusal(phrase("No unit of {name} can do this now.").with("name", draft_.nameOf(commands.front())));
        }
        return units;
    }

    void carryOut(act::Do& deed) {
        const auto& procedure = book_.procedure(deed.procedure);
        deed.procedure = procedure.id;
        refuseIfOver();
        checkAdjustments(procedure, deed);
        // New business reopens a phase that was ending.
        if (!draft_.isDue(procedure.id)) {
            draft_.clock.closing = false;
        }
        const auto units = wholeCommand(procedure, deed.inputs);
        if (units.empty()) {
            deed.inputs = doOnce(procedure, deed, procedure.id);
            return;
        }
        auto forOne = deed;
        for (const auto unit : units) {
            forOne.inputs[procedure.inputs[*procedure.leadRole()].id] = draft_.idOf(unit);
            const auto typed = doOnce(procedure, forOne, procedure.id + "@" + draft_.idOf(unit));
            if (!draft_.isCalculator()) {
                schedule_.settle();
            }
            // A counter's number may mean something else once the first unit has had it revealed.
            for (const auto& role : procedure.inputs) {
                if (role.counters == Input::Counters::Never || !typed.contains(role.id)) {
                    continue;
                }
                forOne.inputs[role.id] = typed.at(role.id);
                if (isUnmaskedDummy(draft_, readTyped(draft_, typed.at(role.id), role.typeAsTyped(), role.id))) {
                    return;
                }
            }
        }
    }

    Inputs doOnce(const Procedure& procedure, const act::Do& deed, const std::string& diceKey) {
        const auto binding = bindInputs(draft_, procedure, deed.inputs);
        if (!binding.faults.empty()) {
            throw Refusal(binding.faults.front());
        }
        const auto first = journal_.position();
        for (const auto& objection : binding.objections) {
            object(objection);
        }
        if (!draft_.isCalculator() && !binding.due) {
            checkOccasion(binding);
        } else if (binding.due && leavesSubjectOpen(book_, draft_.dueItem(*binding.due))) {
            checkApplies(binding);
        }
        const auto values = schedule_.resolve(binding, deed, diceKey);
        journal_.widenLastPassage(first);
        auto& entry = journal_.entry;
        entry.outcome = values[procedure.outcomeSlot].text();
        entry.values.clear();
        for (const auto slot : procedure.published) {
            const auto& value = values[slot];
            const auto& local = procedure.locals[slot];
            if (value.isSubject() || value.isList()) {
                entry.values.emplace_back(local.id, typedText(draft_, value, local.type));
            } else if (!value.isNone()) {
                entry.values.emplace_back(local.id, value);
            }
        }
        const auto written = std::span(entry.lines).subspan(first);
        if (std::ranges::count(written, Line::Kind::Result, &Line::kind) == 0) {
            journal_.say(phrase("Done: {what}.").with("what", whatIs(binding)), Audience::umpire());
        }
        return binding.typed;
    }

    [[nodiscard]] Message whatIs(const Binding& binding) const {
        return describe(draft_, DueItem{.procedure = binding.procedure->id, .subject = binding.lead()});
    }

    void checkApplies(const Binding& binding) {
        if (!draft_.holds(binding.procedure->when, binding.inputs)) {
            object(Refusal(phrase("This does not apply now: {what}.").with("what", whatIs(binding)), true));
        }
    }

    void checkOccasion(const Binding& binding) {
        const auto& procedure = *binding.procedure;
        if (!isInPlay(procedure, draft_)) {
            throw Refusal(phrase("This game was set up without the option that this belongs to: {what}.")
                              .with("what", whatIs(binding)));
        }
        if (procedure.offered) {
            checkApplies(binding);
        } else {
            object(Refusal(phrase("This is not due now: {what}.").with("what", whatIs(binding)), true));
        }
        const auto& usual = procedure.usualPhases;
        if (!usual.empty() && std::ranges::count(usual, book_.phases[draft_.clock.phase].id) == 0) {
            journal_.warn(phrase("This is not its usual phase."));
        }
    }

    void carryOut(const act::Skip& skip) {
        auto probe = draft_;
        const auto& procedure = book_.procedure(skip.procedure);
        const auto binding = bindInputs(probe, procedure, skip.inputs);
        const auto serial = binding.due;
        if (!serial && draft_.isDue(procedure.id) && !binding.faults.empty() && binding.lead().isNone()) {
            throw Refusal(binding.faults.front());
        }
        if (!serial) {
            throw Refusal(phrase("This is not due now: {what}.").with("what", bookPhrase(procedure.label)));
        }
        schedule_.skip(DueItem(draft_.dueItem(*serial)));
    }

    void clearWhatIsDue(Owed owed) {
        const auto& due = draft_.due();
        if (due.empty()) {
            return;
        }
        if (owed == Owed::Refuse) {
            auto items = mapped(due, [&](const DueItem& item) { return describe(draft_, item); });
            throw Refusal(phrase("Still due: {what}. Roll or skip first.").with("what", listOf(std::move(items))));
        }
        if (owed == Owed::Roll) {
            const auto isAsked = [&](const DueItem& item) {
                return action_.asks ? awaitsAnswer(draft_, item) : !canRollUnasked(book_, item);
            };
            if (const auto* choice = firstWhere(due, isAsked)) {
                throw choiceIsOwed(*choice);
            }
            schedule_.rollAll(action_.asks);
            return;
        }
        while (!draft_.due().empty() && !draft_.clock.ended) {
            for (const auto& item : std::vector(draft_.due())) {
                schedule_.skip(item);
            }
            schedule_.settle();
        }
    }

    void carryOut(const act::Next& next) {
        refuseIfOver();
        clearWhatIsDue(next.owed);
        auto& clock = draft_.clock;
        const auto first = clock;
        while (!clock.ended && !clock.called && draft_.due().empty()) {
            clock.closing = true;
            schedule_.settle();
            if (next.owed == Owed::Roll) {
                schedule_.rollAll(action_.asks);
            }
            if (clock.ended || (next.stopsAtTurnEnd && turnEndsNext(book_, clock) && draft_.due().empty())) {
                return;
            }
            if (!draft_.due().empty()) {
                break;
            }
            advance(next.wholeTurn);
            if (!next.wholeTurn || clock.turn != first.turn) {
                return;
            }
        }
        // Of the phases that a whole turn passes through, only the one that it stops in is named.
        if ((clock.phase != first.phase || clock.order.pass != first.order.pass) && !clock.called) {
            sayPhase();
        }
        if (clock.closing && !draft_.due().empty()) {
            journal_.say(phrase("The phase is ending: resolve what is due, then move on."), Audience::umpire());
        }
    }

    void sayPhase() {
        journal_.say(phrase("Turn {turn}, {time}: {phase}.")
                         .with("turn", draft_.clock.turn)
                         .with("time", clockText(draft_.timeOf(draft_.clock.turn)))
                         .with("phase", phaseName(draft_, Viewer::onlookers())));
    }

    void advance(bool wholeTurn) {
        auto& clock = draft_.clock;
        const bool turnEnds = turnEndsNext(book_, clock);
        if (turnEnds && clock.turn > 0 && book_.lastTurn && draft_.evaluate(book_.lastTurn).number() <= clock.turn) {
            clock.closing = false;
            return callGame();
        }
        clock = movedOn(book_, clock);
        if (turnEnds || !wholeTurn) {
            sayPhase();
        }
        endDelays(draft_, journal_);
        schedule_.settle();
    }

    void giveVerdict() {
        dropWhatIsDue();
        journal_.say(phrase("The game is over."));
        if (const auto* verdict = verdictOf(draft_)) {
            draft_.clock.verdict = verdict->id;
            journal_.entry.outcome = action_.is<act::Do>() ? journal_.entry.outcome : verdict->id;
            journal_.add({.kind = Line::Kind::Result,
                          .label = verdict->say ? draft_.say(verdict->say)
                                                : phrase("{what}.").with("what", draft_.say(verdict->label)),
                          .basis = verdict->basis});
        }
    }

    const Book& book_;
    Draft draft_;
    Journal& journal_;
    Action action_;
    Schedule schedule_;
};

} // namespace

Answer perform(const Book& book, const State& state, const Action& action, Dice dice, RuleObserver* observer) {
    Journal journal(std::move(dice));
    Performance performance(book, state, action, journal);
    try {
        performance.perform(observer);
        if (!journal.cup.isShort()) {
            return performance.finish();
        }
    } catch (const Refusal& refusal) {
        // A refusal that follows a stand-in face says nothing about the real dice.
        if (!journal.cup.isShort()) {
            return refusal;
        }
    }
    return NeedsDice{journal.cup.thrown(), journal.cup.throws(), journal.knownLines(), journal.cup.streamPosition()};
}

Entry performOrRefuse(const Book& book, const State& state, const Action& action, Dice dice, RuleObserver* observer) {
    auto answer = perform(book, state, action, std::move(dice), observer);
    if (auto* entry = std::get_if<Entry>(&answer)) {
        return std::move(*entry);
    }
    const auto* refusal = std::get_if<Refusal>(&answer);
    throw refusal != nullptr ? *refusal : Refusal(phrase("More dice are needed."));
}

State stateBeforeStart(const Book& book, const std::string& scale, const Inputs& options) {
    State listed;
    listed.setup.scale =
        scale.empty() ? book.defaultScale : readValue(scale, book.typeNamed("scale"), "scale", {}).text();
    State state = listed;
    // An option may name a subject.
    Draft draft(book, listed);
    listSubjects(draft);
    for (const auto& option : book.options) {
        state.setup.options[option.id] = option.fallback;
    }
    for (const auto& [id, text] : options) {
        const auto& option = needById(book.options, id, phrase("There is no set-up option “{id}”.").with("id", id));
        state.setup.options[id] = readTyped(draft, text, option.type, id);
        checkBounds(state.setup.options[id], option.least, option.most, id);
    }
    return state;
}

State calculatorState(const Book& book, const std::string& scale, Number time, const Inputs& options) {
    auto state = stateBeforeStart(book, scale, options);
    state.setup.fixedTime = time;
    state.clock = {
        .turn = static_cast<int>(std::max<std::int64_t>(0, ((time - book.startTime) / book.turnMinutes).floor())) + 1,
        .phase = 1};
    Draft draft(book, state);
    listSubjects(draft);
    draft.changes().applyTo(state);
    return state;
}

} // namespace brevet
