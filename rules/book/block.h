#pragma once

#include "rules/book/book.h"
#include "rules/book/node.h"

namespace brevet {

/// A book while it is being loaded, and what is wrong with it so far.
struct Loading {
    Book& book;
    Problems& problems;

    void report(const Node& where, Message cause, Problem::Kind kind = Problem::Kind::Other) const;
};

/// Reads one table of a data file. A faulty key is reported and read as absent, so that loading finds every problem.
class Block {
public:
    Block(const Node& node, Loading loading) : node_(&node), loading_(loading) {}

    [[nodiscard]] const Node& node() const { return *node_; }
    [[nodiscard]] Book& book() const { return loading_.book; }
    [[nodiscard]] Block blockOf(const Node& other) const { return {other, loading_}; }
    [[nodiscard]] bool has(std::string_view key) const { return node_->find(key) != nullptr; }
    /// Reports each key that is not among these, with a suggestion.
    void allowOnly(const std::vector<std::string>& keys) const;
    /// Reports at the key's line, or at the block's if there is no such key.
    void report(std::string_view key, Message cause, Problem::Kind kind = Problem::Kind::Other) const;
    void reportMissing(std::string_view key) const;
    void reportUsedTwice(std::string_view key, std::string_view id) const;
    void require(std::string_view key) const;
    /// Runs `read` if the key is there, and reports a refusal at its line.
    void guarded(std::string_view key, const std::function<void(const Node&)>& read) const;
    /// The same for each item of an array, or for a single value written without brackets.
    void eachItem(std::string_view key, const std::function<void(const Node&)>& read) const;

    [[nodiscard]] std::string id() const;
    /// An id that formulas can write without quotes.
    [[nodiscard]] std::string formulaName(std::string_view key = "id") const;
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    /// A text that players read, noted for translation.
    [[nodiscard]] std::string words(std::string_view key, const std::string& otherwise = "") const;
    /// Its label, or else its id in plain words.
    [[nodiscard]] std::string label() const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise = false) const;
    [[nodiscard]] std::optional<Number> number(std::string_view key) const;
    [[nodiscard]] Type type(std::string_view key, const Type& otherwise = {}) const;
    [[nodiscard]] Value value(std::string_view key, const Type& type) const;
    [[nodiscard]] Basis basis(Basis otherwise = Basis::Unstated) const;
    /// The position of its text among `options`, or 0.
    [[nodiscard]] std::size_t oneOf(std::string_view key, const std::vector<std::string>& options) const;
    [[nodiscard]] std::vector<Block> blocks(std::string_view key) const;
    [[nodiscard]] Formula formula(std::string_view key, Compiler& compiler, const Type& wanted = {}) const;
    [[nodiscard]] Wording wording(std::string_view key, Compiler& compiler) const;
    /// Reads "name: type" and "name: type = default".
    [[nodiscard]] std::vector<Parameter> parameters(std::string_view key) const;

    /// These two refuse, for use inside guarded().
    [[nodiscard]] Value valueOf(const Node& node, const Type& type) const;
    static const std::string& singleText(const Node& node);

private:
    const Node* node_;
    Loading loading_;
};

std::vector<Local> localsOf(const std::vector<Parameter>& parameters);

} // namespace brevet
