#include "app/table/clerk.h"

#include "app/game/set_up_options.h"
#include "app/table/action_words.h"
#include "app/table/card_call.h"
#include "app/table/form_entries.h"
#include "app/table/moving_on.h"
#include "app/table/observation.h"
#include "app/table/quick_line.h"
#include "app/table/throws.h"
#include "app/table/verbs.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/assumptions.h"
#include "rules/play/schedule.h"

namespace brevet {
namespace {

/// A stage of a sequence, such as a charge: it is never started by the umpire, nor brought up by the clock.
bool isStage(const Book& book, const std::string& id) {
    const auto& procedure = book.procedure(id);
    return !procedure.offered && !procedure.trigger.isScheduled();
}

std::set<int> entriesNamed(const Command& command, const Flag& flag) {
    std::set<int> numbers;
    for (const auto& list : command.all(flag)) {
        for (const auto& number : split(list, ',')) {
            numbers.insert(countFrom(number, "--" + std::string(flag.name)));
        }
    }
    return numbers;
}

Correction correctionOf(const Game& game, Hearing& hearing, Command& command) {
    const int entry = countFrom(command.takeWord("ENTRY"), "ENTRY");
    const auto changes = changesTo(mendedAction(game, entry, {}), hearing, command);
    Correction correction{.entry = entry,
                          .mended = mendedAction(game, entry, changes),
                          .keep = entriesNamed(command, flags::keep),
                          .drop = entriesNamed(command, flags::drop)};
    applyAdjustments(hearing, command, correction.mended);
    if (hearing.from == Hearing::From::Umpire && !command.dice().empty()) {
        const auto scene = sceneBefore(game, entry);
        correction.typed = callsOf(command, *scene.book(), scene.state(), correction.mended);
    } else {
        correction.typed = command.called();
    }
    return correction;
}

Correction strikeOf(const Game& game, Command& command) {
    auto correction = striking(game, countFrom(command.takeWord("ENTRY"), "ENTRY"));
    command.expectNoMoreWords();
    correction.keep = entriesNamed(command, flags::keep);
    correction.drop = entriesNamed(command, flags::drop);
    return correction;
}

/// A FormModel would say the same, but only by trying the whole action.
bool stopsShort(Draft draft, const act::Do& deed) {
    const auto faults = bindInputs(draft, draft.book().procedure(deed.procedure), deed.inputs).faults;
    return !faults.empty() && !deed.inputs.contains(faults.front().input);
}

} // namespace

Response Clerk::obey(Command command, const Speech& speech) {
    Hearing hearing(game_.draft(), speech);
    auto response = carryOut(std::move(command), hearing);
    response.warnings = std::move(hearing.warnings);
    return response;
}

Response Clerk::carryOut(Command command, Hearing& hearing) {
    if (const auto action = actionOf(hearing, command)) {
        return command.has(flags::odds) ? Response{.next = *action} : act(*action, command.called());
    }
    const auto errand = std::get<TableVerb::Errand>(tableVerbNamed(command.verb)->meaning);
    if (errand == TableVerb::Errand::RollPlainDice) {
        return {.next = PlainDice{command.takeProse("EXPR"), command.called()}};
    }
    if (errand == TableVerb::Errand::ChangeOptions) {
        return setOptions(optionsIn(hearing, command));
    }
    if (errand == TableVerb::Errand::Correct || errand == TableVerb::Errand::Strike) {
        const auto correction =
            errand == TableVerb::Errand::Strike ? strikeOf(game_, command) : correctionOf(game_, hearing, command);
        return command.has(flags::preview) ? Response{.next = correction} : correct(correction);
    }
    command.expectNoMoreWords();
    return errand == TableVerb::Errand::Undo ? undo() : redo();
}

Response Clerk::hear(std::string_view line, bool overrule, int entryOnShow, const Speech& speech) {
    if (trimmed(line).empty()) {
        return resolveFirstDue();
    }
    Hearing hearing(game_.draft(), speech, Hearing::From::Umpire);
    if (isBareCall(line) || isCardCall(hearing, line)) {
        return callFirstDue(line);
    }
    auto command = quickCommand(hearing, line);
    if (overrule) {
        command.flags.emplace(flags::overrule.name, "");
    }
    auto action = actionOf(hearing, command);
    if (!action) {
        if (command.verb == "correct" && (command.words.empty() || command.words.front().starts_with('+') ||
                                          !Number::parse(command.words.front()))) {
            command.words.insert(command.words.begin(), std::to_string(entryOnShow));
        }
        if (command.verb == "strike" && command.words.empty()) {
            command.words.push_back(std::to_string(entryOnShow));
        }
        command.flags.emplace(flags::preview.name, "");
        return carryOut(command, hearing);
    }
    action->asks = true;
    if (auto* next = action->as<act::Next>()) {
        next->meant = overrule;
    }
    if (auto owed = action->is<act::End>() && !overrule ? checksPassedOver(*game_.book(), game_.state()) : Message();
        !owed.empty()) {
        throw Obstacle(Refusal(std::move(owed)), *action, {});
    }
    // A "/" with nothing after it says that real dice are coming.
    const bool isUnfinished =
        action->is<act::Do>() && command.dice().empty() && !command.has(flags::totals) &&
        (command.words.size() == 1 || command.has(flags::dice) || stopsShort(game_.draft(), *action->as<act::Do>()));
    if (isUnfinished || command.has(flags::odds)) {
        return {.next = *action};
    }
    return take({*action, callsOf(command, *game_.book(), game_.state(), *action)});
}

Response Clerk::play(Action action, const Called& called) {
    action.hands.umpiresPhone = action.hands.umpiresPhone || servesPhone_;
    const auto ownDice = ownDice_.given(called);
    const auto* deed = action.as<act::Do>();
    waiting_.follow(game_.state());
    // Only a procedure has a form to stop in.
    auto played = game_.attempt(action, called, deed != nullptr ? ownDice : OwnDice());
    const auto* stop = std::get_if<NeedsDice>(&played);
    Response response;
    if (auto warning = deed != nullptr ? waiting_.takeUp(game_.draft(), *deed, stop != nullptr) : Message();
        !warning.empty()) {
        response.warnings.push_back(std::move(warning));
    }
    if (stop != nullptr) {
        response.next = action;
        response.called = withRolled(called, *stop);
        hold({action, response.called});
        return response;
    }
    response.record = std::get<Record>(std::move(played));
    waiting_.follow(game_.state());
    if (action.is<act::Next>()) {
        cancel();
    }
    if (isInSequence(action) || (game_.state().clock.called && !game_.state().due.empty())) {
        response.next = firstDue();
    } else if (auto next = ownThrowAfter(response.record->entry, ownDice)) {
        response.next = std::move(*next);
    }
    return response;
}

std::optional<Action> Clerk::ownThrowAfter(const Entry& done, const OwnDice& ownDice) const {
    // What was due before and has been left waiting is not brought up after every other action.
    const auto* item = firstWhere(game_.state().due, [&](const DueItem& each) {
        return !done.changes.dueRemoved.empty() || std::ranges::count(done.changes.dueAdded, each) > 0;
    });
    if (item == nullptr || ownDice.isNobody()) {
        return {};
    }
    auto deed = actionFor(game_.draft(), *item);
    const auto isOwn = [&](const ThrowBox& box) { return ownDice.includes(box.asked.side); };
    if (std::ranges::none_of(Rehearsal(*game_.book(), game_.state(), deed, {}).boxes, isOwn)) {
        return {};
    }
    return deed;
}

Response Clerk::act(const Action& action, const Called& called) {
    if (sent_) {
        sent_->check(game_.draft(), action);
    }
    querySurprise(action, called);
    try {
        return play(action, called);
    } catch (const Refusal& refusal) {
        auto wayOut = action;
        if (auto* deed = wayOut.as<act::Do>(); deed != nullptr && refusal.overrulable) {
            deed->overrule = true;
            throw Obstacle(refusal, wayOut, called);
        }
        if (auto* next = wayOut.as<act::Next>();
            next != nullptr && next->owed != Owed::Skip && !game_.state().due.empty()) {
            next->owed = Owed::Skip;
            next->meant = false;
            throw Obstacle(refusal, wayOut, called);
        }
        throw;
    }
}

void Clerk::querySurprise(Action action, const Called& called) const {
    auto* next = action.as<act::Next>();
    if (next == nullptr || !action.asks || next->meant) {
        return;
    }
    // Where what is due will stop it anyway, the phones are asked about afterwards, and so only once.
    const bool mayGoOn = next->owed != Owed::Refuse || game_.state().due.empty();
    const auto surprises = filtered(std::vector{waiting_.unmade(), sent_ && mayGoOn ? sent_->leftBehind() : Message(),
                                                surpriseIn(*game_.book(), game_.state(), *next)},
                                    std::not_fn(&Message::empty));
    if (!surprises.empty()) {
        next->meant = true;
        throw Obstacle(Refusal(sentences(surprises)), action, called);
    }
}

Response Clerk::take(const TypedThrow& typed) {
    if (const auto* deed = typed.action.as<act::Do>();
        deed != nullptr && (hasOpenQuestion(game_.draft(), *deed) || resume(typed).called != typed.called)) {
        return {.next = typed.action, .called = typed.called};
    }
    return act(typed.action, typed.called);
}

Response Clerk::rollAll(const std::vector<TypedThrow>& typed) {
    // All are read first, so that a slip in the last leaves the others still typed and not half taken.
    for (const auto& each : typed) {
        for (const auto& box : Rehearsal(*game_.book(), game_.state(), each.action, each.called).boxes) {
            if (!box.fault.empty()) {
                throw Refusal(labelled(box.asked.label, box.fault));
            }
        }
    }
    Response response;
    const auto goesThrough = [&](const Action& action, const Called& called) {
        auto last = std::exchange(response, act(action, called)).record;
        const bool isDone = response.record.has_value();
        if (!isDone) {
            response.record = std::move(last);
        }
        return isDone;
    };
    for (const auto& each : typed) {
        if (!goesThrough(each.action, each.called)) {
            return response;
        }
    }
    // Each is an entry of its own here, since any of them may have to wait for a player.
    while ((!ownDice_.isNobody() || waiting_.holdsAny()) && !game_.state().due.empty() && !awaitsChoice()) {
        if (!goesThrough(firstDue(), {})) {
            return response;
        }
    }
    if (!awaitsChoice() && (!response.record || !game_.state().due.empty())) {
        response = act(asking(act::RollAll{}));
    }
    if (awaitsChoice()) {
        response.next = firstDue();
    }
    return response;
}

Response Clerk::repeatLast() {
    for (int number = game_.history().count(); number >= 1; --number) {
        if (!game_.history().isActionInForce(number)) {
            continue;
        }
        const auto entry = game_.record(number).entry;
        const auto* last = entry.action.as<act::Do>();
        if (last != nullptr &&
            std::ranges::count(entry.changes.dueRemoved, last->procedure, &DueItem::procedure) == 0) {
            return act(onceMore(*last));
        }
    }
    throw Refusal(phrase("There is no action to repeat."));
}

Response Clerk::beginCorrection(int entry) const {
    return {.next = Correction{entry, mendedAction(game_, entry, {})}};
}

Response Clerk::setOptions(const Inputs& options) {
    checkOptionsCanChange(game_);
    return options.empty() ? Response{.next = SetUpOptions{}} : Response{changeOptions(game_, options)};
}

Response Clerk::resolveFirstDue() {
    if (game_.state().due.empty()) {
        return {};
    }
    return awaitsChoice() ? Response{.next = firstDue()} : act(firstDue());
}

Response Clerk::callFirstDue(std::string_view call) {
    const auto noThrow = [] {
        return Refusal(phrase("No throw is due. Say first what it is for, and put it after a “/”."));
    };
    if (game_.state().due.empty()) {
        throw noThrow();
    }
    auto typed = resume({firstDue()});
    const Rehearsal rehearsal(*game_.book(), game_.state(), typed.action, typed.called);
    const auto* box = firstWhere(rehearsal.boxes, &ThrowBox::isOpen);
    if (box == nullptr && rehearsal.boxes.empty()) {
        throw noThrow();
    }
    // With every box filled there is no telling which it is for, so they are shown.
    if (box == nullptr) {
        return {.next = typed.action, .called = typed.called};
    }
    typed.called.throws[box->asked.key] = {std::string(trimmed(replaced(std::string(call), "/", " ")))};
    if (!canRollUnasked(*game_.book(), game_.state().due.front())) {
        return {.next = typed.action, .called = typed.called};
    }
    return take(typed);
}

bool Clerk::awaitsChoice() const {
    const auto& due = game_.state().due;
    return !due.empty() && (awaitsAnswer(game_.draft(), due.front()) || waiting_.holds(due.front()));
}

Action Clerk::firstDue() const {
    return actionFor(game_.draft(), game_.state().due.front());
}

bool Clerk::isInSequence(const Action& done) const {
    const auto* deed = done.as<act::Do>();
    const auto& due = game_.state().due;
    const auto& book = *game_.book();
    return deed != nullptr && !due.empty() &&
           (isStage(book, deed->procedure) ||
            std::ranges::any_of(due, [&](const DueItem& item) { return isStage(book, item.procedure); }));
}

} // namespace brevet
