#pragma once

#include "rules/play/step_runner.h"

namespace brevet {

/// Takes a procedure through its course: the rules before it, its steps, its result, the steps and rules after that.
///
/// It always follows a list of worlds, and does not know whether it is resolving or working out odds, so the two
/// cannot disagree. Wherever chance comes in it asks `Luck` and follows every answer: one when dice are thrown, all
/// when they are weighed. The chances of the worlds that it returns add up to that of the start. A formula that fails
/// is refused in its rule's name, and after any refusal the runner is spent.
class Runner {
public:
    Runner(const act::Do& action, Luck& luck, Witness& witness, Extent extent);

    /// The start's locals are the inputs. `key` starts the keys of its dice.
    Worlds run(const Procedure& procedure, World start, const std::string& key);
    Worlds run(const Frame& frame, World start);

private:
    void runBody(const Frame& frame, Worlds& worlds);
    void runHooks(const Frame& frame, bool before, Worlds& worlds);
    void runSteps(const Frame& frame, const std::vector<Step>& steps, const char* letter, Worlds& worlds);
    const Result& pickResult(const Frame& frame, World& world);
    void conclude(const Frame& frame, World world, Worlds& results);

    Witness& witness_;
    Extent extent_;
    Rulings rulings_;
    Statements statements_;
    StepRunner steps_;
    int depth_ = 0;
};

} // namespace brevet
