#include "rules/formula/tokens.h"

#include "rules/core/limits.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

constexpr std::string_view digitLetters = "0123456789";
constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

std::optional<Token> diceToken(const std::string& word) {
    const auto mark = word.find_first_of("dD");
    if (mark == std::string::npos) {
        return std::nullopt;
    }
    const auto count = mark == 0 ? Number(1) : Number::parse(word.substr(0, mark));
    const auto sides = Number::parse(word.substr(mark + 1));
    if (!count || !sides) {
        return std::nullopt;
    }
    return Token{Token::Form::Dice, word, *count, *sides};
}

Token numericToken(std::string_view rest) {
    const std::string word(rest.substr(0, rest.find_first_not_of(std::string(wordLetters) + ".:")));
    if (const auto dice = diceToken(word)) {
        return *dice;
    }
    if (const auto number = Number::parse(word)) {
        return {Token::Form::Number, word, *number};
    }
    if (const auto time = parseTime(word)) {
        return {Token::Form::Time, word, *time};
    }
    throw Refusal(phrase("“{word}” is not a number, a time or dice. An id needs single quotes.").with("word", word));
}

Token nextToken(std::string_view rest) {
    const char first = rest.front();
    if (digitLetters.find(first) != std::string_view::npos) {
        return numericToken(rest);
    }
    if (wordLetters.find(first) != std::string_view::npos) {
        const std::string word(rest.substr(0, rest.find_first_not_of(wordLetters)));
        return diceToken(word).value_or(Token{Token::Form::Word, word});
    }
    if (first == '\'' || first == '"') {
        const auto close = rest.find(first, 1);
        if (close == std::string_view::npos) {
            throw Refusal(phrase("A quote is not closed: {text}").with("text", rest));
        }
        return {Token::Form::Quoted, std::string(rest.substr(0, close + 1))};
    }
    for (const std::string_view symbol :
         {"==", "!=", "<=", ">=", "+=", "-=", "<", ">", "=", "+", "-", "*", "/", "(", ")", "[", "]", ",", "."}) {
        if (rest.starts_with(symbol)) {
            return {Token::Form::Symbol, std::string(symbol)};
        }
    }
    throw Refusal(phrase("A formula cannot contain “{text}”.").with("text", rest.substr(0, rest.find(' '))));
}

} // namespace

std::vector<Token> tokenise(std::string_view source) {
    const auto tooLong = [] {
        return Refusal(phrase("The formula is too long. Give a part of it a name of its own."));
    };
    if (source.size() > limits::formulaBytes) {
        throw tooLong();
    }
    const auto plain = plainPunctuation(source);
    std::vector<Token> tokens;
    for (auto rest = trimmed(plain); !rest.empty(); rest = trimmed(rest.substr(tokens.back().text.size()))) {
        tokens.push_back(nextToken(rest));
    }
    if (tokens.size() > limits::formulaTokens) {
        throw tooLong();
    }
    tokens.emplace_back();
    return tokens;
}

} // namespace brevet
