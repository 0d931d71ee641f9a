// The statements of a `do` list.
#include "rules/book/loaders.h"

namespace brevet {
namespace {

void compileTarget(const Syntax& target, const Book& book, Compiler& compiler, Statement& statement) {
    if (target.form != Syntax::Form::Member) {
        throw Refusal(phrase("Only a field can be changed, as in subject.presence = 'on-table'."));
    }
    const auto& owner = target.operands.front();
    const bool quotedIds = owner.form == Syntax::Form::Quoted || owner.form == Syntax::Form::List;
    const auto subjects = owner.form == Syntax::Form::List ? Type::subject().list() : Type::subject();
    statement.target = compiler.checked(owner, quotedIds ? subjects : Type{});
    statement.field = &book.fieldOf(statement.target.type, target.text);
    if (!statement.field->lasting) {
        throw Refusal(phrase("“{field}” is worked out, or holds for one roll only, so it cannot be set.")
                          .with("field", target.text));
    }
}

void compileCreate(const Syntax& call, const Book& book, Compiler& compiler, Statement& statement) {
    const auto kind = kindNamed(call.text);
    if (!kind || *kind == Kind::Side) {
        throw Refusal(phrase("A rule can create a marker, unit, leader, command or objective."));
    }
    statement.creates = *kind;
    statement.arguments.resize(book.fields.size());
    for (const auto& argument : call.operands) {
        if (argument.form != Syntax::Form::Argument) {
            throw Refusal(phrase("Name each field, as in create marker(name = 'Dummy')."));
        }
        const auto& field = book.field(argument.text, *kind);
        statement.arguments[field.slot] = compiler.checked(argument.operands.front(), field.type);
    }
    if (!statement.arguments[slot::name]) {
        throw Refusal(phrase("Name each field, as in create marker(name = 'Dummy')."));
    }
}

void compileVerb(const StatementSyntax& syntax, const Book& book, Compiler& compiler, Statement& statement) {
    using Verb = Statement::Verb;
    static const std::map<std::string, Verb> verbs{
        {"=", Verb::Assign},      {"+=", Verb::Add},    {"-=", Verb::Subtract}, {"due", Verb::Due},
        {"create", Verb::Create}, {"deal", Verb::Deal}, {"stop", Verb::Stop},   {"end", Verb::End}};
    statement.verb = verbs.at(syntax.verb);
    if (statement.verb == Verb::Due) {
        statement.procedure = &book.procedure(syntax.operands.front().text);
        // What a due item leaves out, the umpire enters when it is resolved.
        auto parameters = statement.procedure->parameters();
        for (auto& parameter : parameters) {
            parameter.fallback = Value();
        }
        statement.arguments = compiler.arguments(syntax.operands.front(), parameters);
    } else if (statement.verb == Verb::Create) {
        compileCreate(syntax.operands.front(), book, compiler, statement);
    } else if (statement.verb == Verb::Deal) {
        compileTarget(syntax.operands.back(), book, compiler, statement);
        statement.value = compiler.checked(syntax.operands.front(), statement.field->type.list());
    } else if (!syntax.operands.empty()) {
        compileTarget(syntax.operands.front(), book, compiler, statement);
        statement.value = compiler.checked(syntax.operands.back(), statement.field->type);
        if (statement.verb != Verb::Assign && !Type::number().accepts(statement.field->type)) {
            throw Refusal(phrase("“{name}” works on numbers.").with("name", syntax.verb));
        }
    }
}

Statement compileStatement(const std::string& source, const Book& book, Compiler& compiler) {
    const auto syntax = parseStatement(source);
    Statement statement;
    std::optional<Compiler::ItemScope> loopItem;
    if (syntax.loopList) {
        const bool quotedIds = syntax.loopList->form == Syntax::Form::List && !syntax.loopList->operands.empty() &&
                               syntax.loopList->operands.front().form == Syntax::Form::Quoted;
        statement.loop = compiler.checked(*syntax.loopList, quotedIds ? Type::subject().list() : Type{}.list());
        loopItem.emplace(compiler, syntax.loopName, statement.loop.type.item());
    }
    if (syntax.condition) {
        statement.condition = compiler.checked(*syntax.condition, Type::flag());
    }
    compileVerb(syntax, book, compiler, statement);
    return statement;
}

} // namespace

Effects loadEffects(const Block& block, Compiler& compiler) {
    Effects effects{.say = block.wording("say", compiler), .remind = block.wording("remind", compiler)};
    block.eachItem("do", [&](const Node& item) {
        effects.statements.push_back(compileStatement(Block::singleText(item), block.book(), compiler));
    });
    return effects;
}

} // namespace brevet
