#include "rules/book/loaders.h"

#include "rules/book/stages.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

void allowProcedureKeys(const Block& block, std::initializer_list<const char*> more) {
    std::vector<std::string> keys{"id",   "label", "hint", "basis",  "when",      "secret", "public",
                                  "step", "roll",  "read", "wants",  "rolled_by", "by",     "result",
                                  "then", "do",    "say",  "remind", "better",    "explain"};
    keys.insert(keys.end(), more.begin(), more.end());
    block.allowOnly(keys);
}

void loadRole(const Block& block, Input& input, Compiler& compiler) {
    const auto fieldIn = [&](const Node& item) { return &block.book().fieldOf(input.type, Block::singleText(item)); };
    block.eachItem("shows", [&](const Node& item) { input.shows.push_back(fieldIn(item)); });
    block.eachItem("shows_more", [&](const Node& item) { input.showsMore.push_back(fieldIn(item)); });
    if (!block.has("presence")) {
        input.presences = {Presence::OnTable};
    }
    block.eachItem("presence", [&](const Node& item) {
        if (item.text != "any") {
            input.presences.push_back(*presenceOf(block.valueOf(item, block.book().typeNamed("presence"))));
        }
    });
    input.among = block.formula("among", compiler, input.type.list());
}

Input loadInput(const Block& block, Compiler& compiler) {
    block.allowOnly({"id", "label", "hint", "type", "default", "start", "min", "max", "only_if", "required", "asked",
                     "more", "shows", "shows_more", "presence", "among", "confirm", "counter"});
    Input input{block.formulaName(), block.label(), block.words("hint"), block.type("type", Type::flag())};
    input.fallback = block.has("default") ? block.value("default", input.type) : input.type.blank();
    input.start = block.formula("start", compiler, input.type);
    input.least = block.formula("min", compiler, Type::number());
    input.most = block.formula("max", compiler, Type::number());
    input.onlyIf = block.formula("only_if", compiler, Type::flag());
    input.confirm = block.formula("confirm", compiler, Type::flag());
    input.required =
        block.flag("required", input.type.is(Type::Base::Subject) && !block.has("start") && !block.has("default"));
    input.asked = block.flag("asked", true);
    input.more = block.flag("more");
    if (input.isRole()) {
        loadRole(block, input, compiler);
    }
    if (block.text("counter") == "only") {
        input.counters = Input::Counters::Only;
    } else if (block.flag("counter")) {
        input.counters = Input::Counters::Too;
    }
    const bool isOneUnit = input.type.is(Type::Base::Subject) && input.type.kinds == only(Kind::Unit);
    if (input.counters != Input::Counters::Never && !isOneUnit) {
        block.report("counter", phrase("A counter can only take the role of a single unit."));
    }
    if (findById(compiler.locals, input.id) != nullptr) {
        block.reportUsedTwice("id", input.id);
    }
    compiler.locals.push_back({input.id, input.type});
    return input;
}

void loadHeading(const Block& block, Procedure& procedure) {
    procedure.id = block.id();
    procedure.label = block.label();
    procedure.hint = block.words("hint");
    procedure.basis = block.basis();
    Compiler withoutInputs(block.book());
    procedure.explanation = block.wording("explain", withoutInputs);
}

void loadAudience(const Block& block, Procedure& procedure, Compiler& compiler) {
    const auto side = Type::subject(only(Kind::Side));
    const bool namesASide = block.book().subjectIds.contains(block.text("secret"));
    procedure.secretTo =
        namesASide ? constant(block.value("secret", side), side) : block.formula("secret", compiler, side);
    procedure.publicWording = block.wording("public", compiler);
}

void loadPictures(const Block& block, Procedure& procedure) {
    const auto nameIn = [&](const Block& owner, const std::string& key) {
        auto name = owner.text(key);
        owner.guarded(key, [&](const Node&) {
            auto complaint = phrase("“{name}” works out no “{value}”.").with("name", procedure.id).with("value", name);
            needById(procedure.locals, name, std::move(complaint));
        });
        return name;
    };
    procedure.oddsOf = nameIn(block, "odds");
    for (const auto& profile : block.blocks("profile")) {
        profile.allowOnly({"observer", "target", "range", "ground", "top", "beyond", "shadow", "limit"});
        for (const auto& measure : profile.node().children) {
            procedure.profile[measure.key] = nameIn(profile, measure.key);
        }
    }
}

std::size_t slotOfInput(const Procedure& procedure, const Node& name) {
    auto complaint = phrase("“{name}” takes no “{input}”.").with("name", procedure.id).with("input", name.text);
    const auto& input = needById(procedure.inputs, Block::singleText(name), std::move(complaint));
    return static_cast<std::size_t>(&input - procedure.inputs.data());
}

void declareProcedure(const Block& block, bool isRule) {
    auto& book = block.book();
    if (findById(book.procedures, block.text("id")) != nullptr) {
        block.reportUsedTwice("id", block.text("id"));
    }
    auto& procedure = book.procedures.emplace_back();
    loadHeading(block, procedure);
    if (isRule) {
        allowProcedureKeys(block, {"inputs", "key", "quick", "choice", "offered", "calculator", "odds", "profile",
                                   "for", "phase", "ending", "from", "until", "at", "every", "on", "once", "one_a_turn",
                                   "needed_by"});
        loadTrigger(block, procedure);
    } else {
        allowProcedureKeys(block, {"inputs", "key", "quick", "choice", "offered", "calculator", "odds", "profile",
                                   "phase", "stage_of", "passes_on", "each_time", "at_counter", "needed_by"});
        procedure.stageOf = block.text("stage_of");
        block.eachItem("phase", [&](const Node& item) {
            procedure.usualPhases.push_back(block.valueOf(item, book.typeNamed("phase")).text());
        });
    }
    procedure.key = block.text("key");
    procedure.offered = block.flag("offered", !procedure.trigger.isScheduled());
    procedure.inCalculator = block.flag("calculator", !isRule && procedure.offered);
    procedure.playersChoice = block.flag("choice");
    procedure.eachTime = block.flag("each_time");
    Compiler compiler(book, localsOf(procedure.parameters()));
    // A scheduled rule's condition is tested before anyone has been asked anything.
    if (procedure.trigger.isScheduled()) {
        procedure.when = block.formula("when", compiler, Type::flag());
    }
    for (const auto& input : block.blocks("inputs")) {
        if (procedure.inputs.size() < limits::options) {
            procedure.inputs.push_back(loadInput(input, compiler));
        }
    }
    if (!procedure.trigger.isScheduled()) {
        procedure.when = block.formula("when", compiler, Type::flag());
    }
    loadAudience(block, procedure, compiler);
    Compiler withoutInputs(book);
    auto subjects = Type::subject(everyKind);
    subjects.isList = true;
    procedure.neededBy = block.formula("needed_by", withoutInputs, subjects);
    if (procedure.neededBy && !procedure.leadRole()) {
        block.report("needed_by",
                     phrase("“needed_by” is for a procedure whose first input is a unit or another subject."));
    }
    procedure.atCounter = block.wording("at_counter", compiler);
    block.eachItem("quick", [&](const Node& item) { procedure.quick.push_back(slotOfInput(procedure, item)); });
    block.eachItem("passes_on", [&](const Node& item) { slotOfInput(procedure, item); });
    procedure.check.defer([block, &procedure] {
        Compiler body(block.book(), localsOf(procedure.parameters()));
        loadBody(block, procedure, body);
        block.guarded("id", [&](const Node&) { handOnInputs(procedure, block.book()); });
        loadPictures(block, procedure);
    });
}

void loadHook(const Block& block, const char* key) {
    auto& book = block.book();
    const bool before = std::string_view(key) == "before";
    allowProcedureKeys(block, {key});
    block.eachItem(key, [&](const Node& item) {
        auto& host = *findById(book.procedures, book.procedure(Block::singleText(item)).id);
        if (book.hooks.size() >= limits::blocksOfAKind) {
            throw Refusal(phrase("A list is too long."));
        }
        auto& hook = book.hooks.emplace_back();
        loadHeading(block, hook);
        Compiler compiler(book, before ? localsOf(host.parameters()) : host.locals);
        hook.when = block.formula("when", compiler, Type::flag());
        loadAudience(block, hook, compiler);
        loadBody(block, hook, compiler);
        auto& hooks = before ? host.before : host.after;
        hooks.push_back(&hook);
    });
}

} // namespace

void loadProcedures(const Block& root) {
    const auto rules = root.blocks("rule");
    for (const auto& block : root.blocks("procedure")) {
        declareProcedure(block, false);
    }
    for (const auto& block : rules) {
        if (!block.has("before") && !block.has("after")) {
            declareProcedure(block, true);
        }
    }
    for (const auto& procedure : root.book().procedures) {
        procedure.check.ensure(procedure.id, root.book());
    }
    for (const auto& block : rules) {
        if (block.has("before") || block.has("after")) {
            loadHook(block, block.has("before") ? "before" : "after");
        }
    }
    for (auto& procedure : root.book().procedures) {
        procedure.rollsDice = std::ranges::any_of(procedure.reach(), &Procedure::rollsDice);
    }
}

} // namespace brevet
