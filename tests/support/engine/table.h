#pragma once

#include "rules/play/odds.h"
#include "rules/play/transition.h"
#include "tests/support/registry.h"

namespace brevet::tests {

/// A tiny rule set and scenario with this text added. Blue has a1, a2 (first-brigade, under smith) and a3
/// (second-brigade); Red has b1 and b2. Units have `figures` (6), and turns run from 09:00, "move" then "fire".
BookTexts tinyBook(const std::string& more = "");
/// Every problem of tinyBook(more), one a line. `more` starts on line 2 of more.toml.
QString problemsOf(const std::string& more);

/// A game on the engine alone, with no file.
class Table {
public:
    explicit Table(const std::string& more, const Inputs& options = {});

    Entry act(const Action& action, const std::vector<std::optional<int>>& faces = {});
    Entry resolve(const std::string& procedure, const Inputs& inputs = {},
                  const std::vector<std::optional<int>>& faces = {});
    Entry set(const std::string& subject, const Inputs& fields);
    Entry next(Owed owed = Owed::Refuse);
    Entry nextTurn(Owed owed = Owed::Skip);

    /// A formula's value as it would be typed: "4.5", "yes", "a1,a2".
    [[nodiscard]] QString ask(const std::string& formula) const;
    /// Each due item as "rule:subject".
    [[nodiscard]] QStringList due() const;
    /// The chance of each outcome, or of each value of `name`, as "1/6".
    [[nodiscard]] QMap<QString, QString> odds(const std::string& procedure, const Inputs& inputs = {},
                                              const std::string& name = "") const;

    BookPtr book;
    State state;
    DiceStream stream{1};
};

QString valueOf(const Entry& entry, const std::string& name);
QString summaryOf(const Entry& entry, const std::string& side = "");

} // namespace brevet::tests
