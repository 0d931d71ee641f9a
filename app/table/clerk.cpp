#include "app/table/clerk.h"

#include "app/game/set_up_options.h"
#include "app/table/action_words.h"
#include "app/table/form_entries.h"
#include "app/table/moving_on.h"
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
    Correction correction{entry, mendedAction(game, entry, changes), command.faces(),
                          entriesNamed(command, flags::keep), entriesNamed(command, flags::drop)};
    applyAdjustments(command, correction.mended);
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
        return command.has(flags::odds) ? Response{.next = *action} : act(*action, command.faces());
    }
    const auto errand = std::get<TableVerb::Errand>(tableVerbNamed(command.verb)->meaning);
    if (errand == TableVerb::Errand::RollPlainDice) {
        return {.next = PlainDice{command.takeProse("EXPR"), command.faces()}};
    }
    if (errand == TableVerb::Errand::ChangeOptions) {
        return setOptions(command.inputs());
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
    const bool isUnfinished = action->is<act::Do>() && command.dice().empty() &&
                              (command.words.size() == 1 || stopsShort(game_.draft(), *action->as<act::Do>()));
    return isUnfinished || command.has(flags::odds) ? Response{.next = *action} : take({*action, command.dice()});
}

Response Clerk::act(const Action& action, const Faces& faces) {
    querySurprise(action, faces);
    try {
        Response response{game_.act(action, faces)};
        if (isInSequence(action) || (game_.state().clock.called && !game_.state().due.empty())) {
            response.next = firstDue();
        }
        return response;
    } catch (const Refusal& refusal) {
        auto wayOut = action;
        if (auto* deed = wayOut.as<act::Do>(); deed != nullptr && refusal.overrulable) {
            deed->overrule = true;
            throw Obstacle(refusal, wayOut, faces);
        }
        if (auto* next = wayOut.as<act::Next>();
            next != nullptr && next->owed != Owed::Skip && !game_.state().due.empty()) {
            next->owed = Owed::Skip;
            next->meant = false;
            throw Obstacle(refusal, wayOut, faces);
        }
        throw;
    }
}

void Clerk::querySurprise(Action action, const Faces& faces) const {
    auto* next = action.as<act::Next>();
    if (next == nullptr || !action.asks || next->meant) {
        return;
    }
    if (auto surprise = surpriseIn(*game_.book(), game_.state(), *next); !surprise.empty()) {
        next->meant = true;
        throw Obstacle(Refusal(std::move(surprise)), action, faces);
    }
}

Response Clerk::take(const TypedThrow& typed) {
    if (const auto* deed = typed.action.as<act::Do>(); deed != nullptr && hasOpenQuestion(game_.draft(), *deed)) {
        return {.next = typed.action, .dice = typed.dice};
    }
    return act(typed.action, facesOf(typed));
}

Response Clerk::rollAll(const std::vector<TypedThrow>& typed) {
    // All are read first, so that a slip in the last leaves the others still typed and not half taken.
    const auto faces = mapped(typed, [this](const TypedThrow& each) { return facesOf(each); });
    Response response;
    for (std::size_t index = 0; index < typed.size(); ++index) {
        response = act(typed[index].action, faces[index]);
    }
    if (!awaitsChoice() && (typed.empty() || !game_.state().due.empty())) {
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

Faces Clerk::facesOf(const TypedThrow& typed) const {
    return typed.dice.empty() ? Faces() : facesFor(diceOf(*game_.book(), game_.state(), typed.action), typed.dice);
}

bool Clerk::awaitsChoice() const {
    const auto& due = game_.state().due;
    return !due.empty() && awaitsAnswer(game_.draft(), due.front());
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
