#pragma once

#include "rules/core/number.h"

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace brevet {

/// A subject's position in the game's list, which only ever grows at its end.
enum class SubjectRef : std::uint32_t {};

constexpr std::size_t indexOf(SubjectRef subject) {
    return static_cast<std::size_t>(subject);
}
constexpr SubjectRef subjectAt(std::size_t index) {
    return static_cast<SubjectRef>(index);
}

/// What a formula gives and a field holds. A choice is held as its id, a time as minutes after midnight.
class Value {
public:
    using List = std::vector<Value>;

    Value() = default;
    explicit Value(bool flag) : held_(flag) {}
    Value(Number number) : held_(number) {}
    Value(std::string text) : held_(std::move(text)) {}
    Value(const char* text) : held_(std::string(text)) {}
    Value(SubjectRef subject) : held_(subject) {}
    explicit Value(List items) : held_(std::move(items)) {}
    explicit Value(const std::vector<SubjectRef>& subjects) : held_(List(subjects.begin(), subjects.end())) {}

    [[nodiscard]] bool isNone() const { return std::holds_alternative<std::monostate>(held_); }
    [[nodiscard]] bool isFlag() const { return std::holds_alternative<bool>(held_); }
    [[nodiscard]] bool isNumber() const { return std::holds_alternative<Number>(held_); }
    [[nodiscard]] bool isText() const { return std::holds_alternative<std::string>(held_); }
    [[nodiscard]] bool isSubject() const { return std::holds_alternative<SubjectRef>(held_); }
    [[nodiscard]] bool isList() const { return std::holds_alternative<List>(held_); }

    /// None reads as no, as empty text and as an empty list; asked for a number or a subject, it refuses.
    [[nodiscard]] bool flag() const { return isFlag() && std::get<bool>(held_); }
    [[nodiscard]] Number number() const;
    [[nodiscard]] std::optional<Number> ifNumber() const { return isNumber() ? std::optional(number()) : std::nullopt; }
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] SubjectRef subject() const;
    [[nodiscard]] const List& list() const;
    /// The items of a list, or else the value itself unless it is none.
    [[nodiscard]] List items() const;

    [[nodiscard]] std::size_t hash() const;
    bool operator==(const Value& other) const;
    /// Any total order: numbers by size, texts by their bytes.
    bool operator<(const Value& other) const;

private:
    std::variant<std::monostate, bool, Number, std::string, SubjectRef, List> held_;
};

} // namespace brevet
