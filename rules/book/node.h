#pragma once

#include "rules/book/texts.h"

#include <optional>

namespace brevet {

/// A value in a data file, with its place. Tables keep the order in which their keys were written.
struct Node {
    enum class Form { Table, Array, Text, Number, Flag };

    Form form = Form::Table;
    /// Its key in the table that holds it.
    std::string key;
    /// Any single value as text: 4.5, yes, 05:30.
    std::string text;
    std::vector<Node> children;
    std::string file;
    int line = 0;

    [[nodiscard]] const Node* find(std::string_view childKey) const;
    [[nodiscard]] Node* find(std::string_view childKey);
    /// The text under a key, or nothing.
    [[nodiscard]] std::string textOf(std::string_view childKey) const;
};

/// Reads TOML. A fault is added to `problems`, in plain words where it is a common one.
std::optional<Node> parseToml(const SourceFile& file, Problems& problems);
/// Any text as a TOML string, quotes included.
std::string tomlString(std::string_view text);

} // namespace brevet
