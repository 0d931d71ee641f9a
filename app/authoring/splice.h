#pragma once

#include "rules/book/node.h"

namespace brevet {

// Edits to TOML text that leave every other byte, and so every comment, as it was. They take UTF-8 with LF line ends,
// and refuse a text that does not parse or an edit that would not.

/// The keys and array positions that lead from the top of a file to a value: {"command", "2", "units", "0"}.
using TomlPath = std::vector<std::string>;

TomlPath extended(TomlPath path, std::string step);
const Node* nodeAt(const Node& root, const TomlPath& path);

/// Sets a key of a table to a value that is already written as TOML.
std::string withValue(const std::string& text, const TomlPath& table, const std::string& key, const std::string& value);
/// Takes out a key, an item of an array, or a block with its sub-blocks.
std::string without(const std::string& text, const TomlPath& path);
/// Adds an inline table at the end of an array that is written in brackets. Nothing, if there is no such array.
std::optional<std::string> withItem(const std::string& text, const TomlPath& array, const std::string& item);
/// Adds whole blocks at the end, or before the [[block]] at `before` and the comments on top of it.
std::string withBlocks(const std::string& text, const std::string& blocks, const TomlPath& before = {});

/// Keys with their values as TOML. Those with an empty value are left out.
using TomlKeys = std::vector<std::pair<std::string, std::string>>;
/// A heading such as [[rule]] and its keys, lined up and indented like the heading.
std::string tomlBlock(const std::string& heading, const TomlKeys& keys);
std::string tomlList(const std::vector<std::string>& texts);
/// A whole number as it is, and anything else in quotes. Nothing for an empty text.
std::string tomlPlain(std::string_view text);

} // namespace brevet
