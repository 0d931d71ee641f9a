#pragma once

#include "rules/play/witness.h"

namespace brevet {

/// How far a run goes.
enum class Extent {
    Whole,
    /// It ends as soon as the outermost procedure has its result, and makes due only what a formula asks after.
    UpToTheResult,
};

/// Carries out `do` lists.
class Statements {
public:
    Statements(Luck& luck, Witness& witness, Extent extent) : luck_(luck), witness_(witness), extent_(extent) {}

    /// Adds the worlds that come of it to `results`, one for each way that its deals go, and returns those.
    /// `key` names the place, for the faces that a shuffle draws.
    std::span<World> carryOut(const std::vector<Statement>& statements, const std::string& key, World&& world,
                              Worlds& results);

private:
    /// These change the world at `index`, and add any others that it splits into at the end.
    void carryOutOnce(const Statement& statement, const Value& item, const std::string& key, std::size_t index,
                      Worlds& worlds);
    void deal(const Statement& statement, Context& context, const std::string& key, std::size_t index, Worlds& worlds);

    Luck& luck_;
    Witness& witness_;
    Extent extent_;
};

} // namespace brevet
