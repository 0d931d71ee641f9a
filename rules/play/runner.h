#pragma once

#include "rules/play/journal.h"
#include "rules/play/world.h"

namespace brevet {

/// Runs procedures. With a journal it throws the dice and writes the working; without one it follows every way
/// that the dice can fall. It is one piece of code, so odds and results cannot disagree.
class Runner {
public:
    /// Told of each value of the outermost procedure, in each world, once it is final.
    using Tally = std::function<void(std::size_t slot, const Value&, const Chance&)>;

    /// `action` brings the umpire's modifiers, results and overruling, which apply to the outermost procedure.
    Runner(const act::Do& action, Journal& journal) : action_(action), journal_(&journal) {}
    Runner(const act::Do& action, Tally tally) : action_(action), tally_(std::move(tally)) {}

    /// The start's locals are the inputs. `key` starts the keys of its dice.
    Worlds run(const Procedure& procedure, World start, const std::string& key);

private:
    /// Where in which procedure the runner stands.
    struct Frame {
        const Procedure& procedure;
        std::string key;
        /// Whose dice these are, unless a step says otherwise.
        Value roller;
        bool outermost = false;
        bool quiet = false;
    };
    /// What a call gave, kept for other worlds that make the same call.
    struct KnownCall {
        World start;
        Worlds ends;
    };

    Worlds runFrame(const Frame& frame, World start);
    void writeHeading(const Frame& frame, const World& start);
    void runBody(const Frame& frame, Worlds& worlds);
    void runHooks(const Frame& frame, bool before, Worlds& worlds);
    void runSteps(const Frame& frame, const std::vector<Step>& steps, char letter, Worlds& worlds);
    void runStep(const Frame& frame, const Step& step, World world, Worlds& results);
    void runOnce(const Frame& frame, const Step& step, World world, Worlds& results);
    void check(const Step& step, const World& world);
    void runTotals(const Frame& frame, const Step& step, World& world);
    void runRoll(const Frame& frame, const Step& step, World world, Worlds& results);
    void runCall(const Frame& frame, const Step& step, const World& world, Worlds& results);
    void finishStep(const Frame& frame, const Step& step, Value value, World world, Worlds& results);
    void pickResult(const Frame& frame, World& world);
    void apply(const Frame& frame, const Effects& effects, World& world, Basis basis = Basis::Unstated);
    void spend(const std::vector<std::size_t>& slots, const Procedure& procedure, Worlds& worlds);

    [[nodiscard]] std::vector<ExtraModifier> extrasFor(const Frame& frame, std::size_t slot) const;
    /// The umpire's own value for this slot, if one was entered.
    std::optional<Value> entered(const Frame& frame, std::size_t slot, const Draft& draft);
    [[nodiscard]] bool onlyWeighing(const Frame& frame) const { return journal_ == nullptr && frame.outermost; }

    const act::Do& action_;
    Journal* journal_ = nullptr;
    Tally tally_;
    std::map<const Step*, std::deque<KnownCall>> knownCalls_;
    int depth_ = 0;
};

/// Refuses a modifier or result of the umpire's that names nothing in the procedure.
void checkAdjustments(const Procedure& procedure, const act::Do& action);
/// The slots of the rolls and totals that can take a one-off modifier, in the order of the steps.
std::vector<std::size_t> modifiableSlots(const Procedure& procedure);

} // namespace brevet
