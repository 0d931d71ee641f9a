#pragma once

#include <QStringList>

#include <array>
#include <map>

namespace brevet::tests {

/// What is secret in a scenario, as its source and the rule set's text have it. Nothing here is asked of Brevet.
struct Secrets {
    QString scenario;
    std::string keeper;
    /// For each twin, its options and its first lines.
    std::array<QString, 2> options;
    std::array<QString, 2> openings;
    /// The keeper's units that stay out of sight throughout, and others who must not come into play.
    QStringList unseen;
    QStringList offstage;
    /// What the keeper may do unobserved. UNIT is an unseen unit and ANY any of its units, N is from 1 to 4, NAME is a
    /// new name, and COUNTER is a dummy or the counter of an unseen unit.
    QStringList doings;
    /// The procedures by which a secret comes out.
    QStringList reveals;
};

std::map<QString, Secrets> secretsOfScenarios();

} // namespace brevet::tests
