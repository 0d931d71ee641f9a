#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace brevet {

/// An exact fraction in 64 bits. Overflow and division by zero throw a Refusal.
class Number {
public:
    constexpr Number() = default;
    constexpr Number(std::int64_t whole) : numerator_(whole) {}

    static Number fraction(std::int64_t numerator, std::int64_t denominator);
    /// Reads "3", "-4.5" and "1/3": everything that toString() writes.
    static std::optional<Number> parse(std::string_view text);

    [[nodiscard]] std::int64_t numerator() const { return numerator_; }
    [[nodiscard]] std::int64_t denominator() const { return denominator_; }
    [[nodiscard]] bool isWhole() const { return denominator_ == 1; }
    [[nodiscard]] std::int64_t floor() const;
    [[nodiscard]] std::int64_t ceil() const;
    /// Halves round up.
    [[nodiscard]] std::int64_t round() const;
    [[nodiscard]] double toDouble() const;
    /// A decimal where three places are exact, else a fraction.
    [[nodiscard]] std::string toString() const;

    friend Number operator+(Number left, Number right);
    friend Number operator-(Number left, Number right);
    friend Number operator*(Number left, Number right);
    friend Number operator/(Number left, Number right);
    friend Number operator-(Number number) { return Number(0) - number; }
    friend bool operator==(Number left, Number right) = default;
    friend std::strong_ordering operator<=>(Number left, Number right);

private:
    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;
};

} // namespace brevet
