#include "rules/core/number.h"

#include "rules/core/message.h"

#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace brevet {
namespace {

constexpr std::int64_t largestWhole = std::numeric_limits<std::int64_t>::max();

[[noreturn]] void refuseOverflow() {
    throw Refusal(phrase("A number is too large to work with."));
}

std::int64_t magnitude(std::int64_t value) {
    if (value < -largestWhole) {
        refuseOverflow();
    }
    return std::abs(value);
}

std::int64_t checkedSum(std::int64_t left, std::int64_t right) {
    if (right > 0 ? left > largestWhole - right : left < -largestWhole - right) {
        refuseOverflow();
    }
    return left + right;
}

std::int64_t checkedProduct(std::int64_t left, std::int64_t right) {
    if (right != 0 && magnitude(left) > largestWhole / magnitude(right)) {
        refuseOverflow();
    }
    return left * right;
}

std::optional<std::int64_t> parseDigits(std::string_view text) {
    std::int64_t value = 0;
    if (text.empty() || text.size() > 18 || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::optional<Number> parseUnsigned(std::string_view text) {
    const auto mark = text.find_first_of("./");
    if (mark == std::string_view::npos) {
        return parseDigits(text);
    }
    const auto before = text.substr(0, mark);
    const auto after = text.substr(mark + 1);
    if (text[mark] == '/') {
        const auto top = parseDigits(before);
        const auto bottom = parseDigits(after);
        if (!top || !bottom || *bottom == 0) {
            return std::nullopt;
        }
        return Number::fraction(*top, *bottom);
    }
    const auto digits = parseDigits(std::string(before) + std::string(after));
    if (!digits || after.empty()) {
        return std::nullopt;
    }
    return Number::fraction(*digits, checkedProduct(10, *parseDigits("1" + std::string(after.size() - 1, '0'))));
}

} // namespace

Number Number::fraction(std::int64_t numerator, std::int64_t denominator) {
    if (denominator == 0) {
        throw Refusal(phrase("A number is divided by zero."));
    }
    const auto common = std::gcd(magnitude(numerator), magnitude(denominator)) * (denominator < 0 ? -1 : 1);
    Number result;
    result.numerator_ = numerator / common;
    result.denominator_ = denominator / common;
    return result;
}

std::optional<Number> Number::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    const auto value = parseUnsigned(text);
    return value && negative ? -*value : value;
}

std::int64_t Number::floor() const {
    return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0);
}

std::int64_t Number::ceil() const {
    return -(-*this).floor();
}

std::int64_t Number::round() const {
    return (*this + fraction(1, 2)).floor();
}

double Number::toDouble() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
}

std::string Number::toString() const {
    if (isWhole()) {
        return std::to_string(numerator_);
    }
    if (1000 % denominator_ != 0) {
        return fmt::format("{}/{}", numerator_, denominator_);
    }
    const auto size = magnitude(numerator_);
    auto text = fmt::format("{}{}.{:03}", numerator_ < 0 ? "-" : "", size / denominator_,
                            size % denominator_ * (1000 / denominator_));
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

Number operator+(Number left, Number right) {
    if (left.isWhole() && right.isWhole()) {
        return checkedSum(left.numerator_, right.numerator_);
    }
    return Number::fraction(checkedSum(checkedProduct(left.numerator_, right.denominator_),
                                       checkedProduct(right.numerator_, left.denominator_)),
                            checkedProduct(left.denominator_, right.denominator_));
}

Number operator-(Number left, Number right) {
    right.numerator_ = checkedProduct(right.numerator_, -1);
    return left + right;
}

Number operator*(Number left, Number right) {
    return Number::fraction(checkedProduct(left.numerator_, right.numerator_),
                            checkedProduct(left.denominator_, right.denominator_));
}

Number operator/(Number left, Number right) {
    return left * Number::fraction(right.denominator_, right.numerator_);
}

std::strong_ordering operator<=>(Number left, Number right) {
    if (left.denominator_ == right.denominator_) {
        return left.numerator_ <=> right.numerator_;
    }
    return checkedProduct(left.numerator_, right.denominator_) <=> checkedProduct(right.numerator_, left.denominator_);
}

} // namespace brevet
