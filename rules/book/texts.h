#pragma once

#include "rules/core/message.h"

#include <string>
#include <vector>

namespace brevet {

/// Later layers add to earlier ones, and replace what has the same id.
enum class Layer { Rules, Scenario, Overlay };

struct SourceFile {
    Layer layer = Layer::Rules;
    /// Within its book's folder. A file in a subfolder, such as texts/de.toml, travels along but defines nothing.
    std::string name;
    /// UTF-8 with LF line ends.
    std::string text;

    bool operator==(const SourceFile&) const = default;
};

/// A rule set, with or without a scenario, as its authors wrote it.
using BookTexts = std::vector<SourceFile>;

struct Problem {
    /// Those that have a usual remedy. The cause of a missing key has that key as its only part.
    enum class Kind { Other, MissingKey, IdUsedTwice, UnquotedText, FailsInPlay };

    std::string file;
    int line = 0;
    Message cause;
    Kind kind = Kind::Other;

    /// "file:line: cause"
    [[nodiscard]] Message message() const;
};

using Problems = std::vector<Problem>;

} // namespace brevet
