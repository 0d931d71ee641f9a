#pragma once

#include "rules/formula/syntax.h"
#include "rules/formula/vocabulary.h"

#include <set>

namespace brevet {

/// An input, parameter or worked-out value. Its position is its slot in Context::locals.
struct Local {
    std::string id;
    Type type;
};

/// Checks the names and types of formulas against a vocabulary and makes them ready to evaluate.
/// Every fault is thrown as a Refusal.
class Compiler {
public:
    explicit Compiler(const Vocabulary& vocabulary, std::vector<Local> known = {});

    Formula formula(std::string_view source, const Type& wanted = {});
    Formula checked(const Syntax& syntax, const Type& wanted = {});
    Roll roll(std::string_view source);
    Wording wording(std::string_view text);
    /// One formula for each parameter, in their order; absent where the call leaves it out.
    std::vector<Formula> arguments(const Syntax& call, const std::vector<Parameter>& parameters);
    /// The field of a subject of this type, or a refusal that suggests one.
    [[nodiscard]] const Field& fieldOf(const Type& owner, const std::string& id) const;

    /// While it lives, formulas see one more item. An item named "it" also lends its fields as bare names.
    class ItemScope {
    public:
        ItemScope(Compiler& compiler, std::string name, const Type& type) : items_(compiler.items_) {
            items_.push_back({std::move(name), type});
        }
        ~ItemScope() { items_.pop_back(); }
        ItemScope(const ItemScope&) = delete;
        ItemScope& operator=(const ItemScope&) = delete;

    private:
        std::vector<Local>& items_;
    };

    std::vector<Local> locals;
    /// The slots of the locals read since this was last cleared.
    std::set<std::size_t> reads;

private:
    /// `hint` only tells what a quoted id stands for; it is not enforced.
    Formula compile(const Syntax& syntax, const Type& hint);
    Formula quoted(const std::string& text, const Type& hint) const;
    Formula name(const std::string& id);
    std::optional<Formula> local(const std::string& id);
    std::optional<Formula> item(const std::string& id) const;
    std::optional<Formula> global(const std::string& id);
    Formula member(const Syntax& syntax);
    Formula fieldRead(Formula owner, const std::string& id) const;

    Formula operation(const Syntax& syntax, const Type& hint);
    Formula logic(const Syntax& syntax);
    Formula equality(const Syntax& syntax);
    Formula arithmetic(const Syntax& syntax, const Type& hint);
    Formula conditional(const Syntax& syntax, const Type& hint);
    Formula listLiteral(const Syntax& syntax, const Type& hint);
    Formula overItems(const Syntax& syntax, const Type& hint);
    Formula checkedList(const Syntax& syntax, const Type& hint = {});
    std::pair<Formula, Formula> alike(const Syntax& left, const Syntax& right, const Type& hint);

    Formula call(const Syntax& syntax, const Type& hint);
    Formula definitionCall(const Definition& definition, const Syntax& syntax);
    Formula chartLookUp(const Chart& chart, const Syntax& syntax, const std::string& columnName);
    Formula dice(const Syntax& syntax);
    Formula extreme(const Syntax& syntax);
    Formula numberFunction(const Syntax& syntax);
    Formula listFunction(const Syntax& syntax, const Type& hint);

    const Vocabulary& vocabulary_;
    std::vector<Local> items_;
    /// Where the dice of a roll are gathered; null wherever dice are not allowed.
    std::vector<PoolFormula>* pools_ = nullptr;
};

Formula constant(Value value, const Type& type);

} // namespace brevet
