#pragma once

#include "rules/book/book.h"

#include <QString>

namespace brevet {
struct Syntax;
}

namespace brevet::paper {

/// Puts a book's formulas into words for a reader who has no program at hand: labels stand for ids, signs for
/// operators.
class FormulaWords {
public:
    explicit FormulaWords(const Book& book, const Procedure* within = nullptr) : book_(book), within_(within) {}

    [[nodiscard]] QString of(const Formula& formula) const;
    /// With each placeholder shown as what goes there, in ‹angle marks›.
    [[nodiscard]] QString of(const Wording& wording) const;

private:
    [[nodiscard]] Message say(const Syntax& syntax, int tightness = 0) const;
    [[nodiscard]] Message sayName(const std::string& id) const;
    [[nodiscard]] Message sayCall(const Syntax& call) const;
    [[nodiscard]] Message sayOperation(const Syntax& operation) const;
    [[nodiscard]] Message sayAll(const std::vector<Syntax>& items) const;

    const Book& book_;
    const Procedure* within_;
};

} // namespace brevet::paper
