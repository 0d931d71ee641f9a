#pragma once

#include "app/game/correction.h"
#include "app/table/command.h"
#include "app/table/hearing.h"
#include "app/table/sent_by_phone.h"
#include "app/table/waiting_throws.h"

namespace brevet {

/// Dice that belong to no game.
struct PlainDice {
    std::string expression;
    Called called;
};

/// The form of the set-up options.
struct SetUpOptions {};

/// What the Clerk says.
struct Response {
    /// What happened, if anything did.
    std::optional<Record> record;
    /// What to put before the umpire next: a procedure's form, a correction to look over, dice for the tray, or the
    /// options.
    std::variant<std::monostate, Action, Correction, PlainDice, SetUpOptions> next;
    /// The throws of that form so far, where it had to stop for an answer or a player's dice.
    Called called;
    /// About the words of a script's command, or a declaration that was left without dice.
    std::vector<Message> warnings;
};

/// A refusal on which the umpire has the last word: he may do this instead.
class Obstacle : public Refusal {
public:
    Obstacle(const Refusal& refusal, Action instead, Called typed)
        : Refusal(refusal), wayOut(std::move(instead)), called(std::move(typed)) {}

    Action wayOut;
    Called called;
};

/// The table's workflow. A line, a click or a throw comes in; what happened and what to ask next go out. The window
/// and the command line only carry these to and fro.
///
/// It keeps only who throws their own dice and what waits for them, so any number of clerks may serve one game. It
/// throws each Refusal, and then has changed nothing, except that rollAll() keeps the throws before the refused one.
class Clerk {
public:
    explicit Clerk(Game& game) : game_(game) {}

    /// A procedure stops at each uncalled throw of theirs, and comes back as `next`.
    void setOwnDice(OwnDice ownDice) { ownDice_ = std::move(ownDice); }
    /// Each action is then logged as entered on the umpire's phone.
    void serveUmpiresPhone() { servesPhone_ = true; }
    /// Nothing while no phones are served and nothing waits.
    void mindPhones(std::optional<SentByPhone> sent) { sent_ = std::move(sent); }

    /// A script's command, which is carried out or refused. Only --odds and --preview hold it back as `next`.
    Response obey(Command command, const Speech& speech = {});
    /// An umpire's line. One that stops short carries on in the form, a correction is shown first, and an empty one
    /// takes the first thing due. `entryOnShow` is the one that "correct" means if it names none.
    Response hear(std::string_view line, bool overrule = false, int entryOnShow = 0, const Speech& speech = {});

    Response act(const Action& action, const Called& called = {});
    Response take(const TypedThrow& typed);
    /// A form as it is being filled in. Its dice are kept, and resume() gives them back when it is opened again.
    void hold(const TypedThrow& typed) { waiting_.hold(game_.draft(), typed); }
    [[nodiscard]] TypedThrow resume(const TypedThrow& asked) const { return waiting_.resume(game_.draft(), asked); }
    /// Gives up a declaration that waits for its dice.
    void cancel() { waiting_.dropDeclaration(); }
    /// Takes the throws that were typed, then rolls the rest of what is due up to the first player's choice or own
    /// throw.
    Response rollAll(const std::vector<TypedThrow>& typed);
    /// The umpire's own last procedure again, passing over what came due in between.
    Response repeatLast();
    Response undo() { return {game_.undo()}; }
    Response redo() { return {game_.redo()}; }
    [[nodiscard]] Response beginCorrection(int entry) const;
    [[nodiscard]] Response beginStrike(int entry) const { return {.next = striking(game_, entry)}; }
    Response correct(const Correction& correction) { return {applyCorrection(game_, correction)}; }
    /// With none to change, it asks for their form.
    Response setOptions(const Inputs& options);

private:
    Response carryOut(Command command, Hearing& hearing);
    Response resolveFirstDue();
    /// A call with nothing to say what it is for is the next throw of the first thing due.
    Response callFirstDue(std::string_view call);
    /// Throws an Obstacle where an umpire's moving on would skip a side's phase or end the game.
    void querySurprise(Action action, const Called& called) const;
    Response play(Action action, const Called& called);
    /// What the entry leads on to, if a player is to throw for it.
    [[nodiscard]] std::optional<Action> ownThrowAfter(const Entry& done, const OwnDice& ownDice) const;
    [[nodiscard]] bool awaitsChoice() const;
    [[nodiscard]] Action firstDue() const;
    [[nodiscard]] bool isInSequence(const Action& done) const;

    Game& game_;
    OwnDice ownDice_;
    bool servesPhone_ = false;
    std::optional<SentByPhone> sent_;
    WaitingThrows waiting_;
};

} // namespace brevet
