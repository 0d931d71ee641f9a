#pragma once

#include "app/text/speech.h"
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
    /// Each of the book's definitions that it names is added to `mentioned`, once.
    FormulaWords(const Book& book, std::vector<const Definition*>& mentioned, const Speech& speech)
        : book_(book), mentioned_(mentioned), speech_(speech) {}

    /// For formulas that see the procedure's inputs and values.
    [[nodiscard]] FormulaWords within(const Procedure& procedure) const;
    [[nodiscard]] QString nameOf(const std::string& id) const;

    [[nodiscard]] QString of(const Formula& formula) const;
    /// With each placeholder shown as what goes there, in ‹angle marks›.
    [[nodiscard]] QString of(const Wording& wording) const;

private:
    [[nodiscard]] Message say(const Syntax& syntax, int tightness = 0) const;
    [[nodiscard]] Message sayName(const std::string& id) const;
    void mention(const std::string& id) const;
    [[nodiscard]] Message sayCall(const Syntax& call) const;
    [[nodiscard]] Message sayOperation(const Syntax& operation) const;
    [[nodiscard]] Message sayAll(const std::vector<Syntax>& items) const;

    const Book& book_;
    std::vector<const Definition*>& mentioned_;
    const Speech& speech_;
    const Procedure* within_ = nullptr;
};

} // namespace brevet::paper
