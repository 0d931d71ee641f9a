#include "app/server/asked_throw.h"

#include "rules/core/lists.h"
#include "rules/play/status.h"

namespace brevet {
namespace {

bool namesOnlyTheSeen(const Message& message, const Knowledge& known) {
    return (message.kind != Message::Kind::Name ||
            known.sees(subjectAt(static_cast<std::size_t>(message.number.floor())))) &&
           std::ranges::all_of(message.parts, [&](const Message& part) { return namesOnlyTheSeen(part, known); });
}

/// Only a finished entry says who may read each line, so it is played out with dice that are not the game's.
bool willBeTold(const Game& game, const Declaration& declaration, const Throw& asked, const Viewer& side) {
    const auto trial = performOrRefuse(*game.book(), game.state(), declaration.action,
                                       {.typed = declaration.called, .stream = DiceStream{}});
    const auto lines = filtered(trial.lines, [](const Line& line) { return line.kind == Line::Kind::Roll; });
    const auto throws = filtered(trial.throws, [](const Throw& each) { return !each.isSequel; });
    for (std::size_t index = 0; index < std::min(lines.size(), throws.size()); ++index) {
        if (asked.key == throws[index].key || (asked.isSequel && asked.key.starts_with(throws[index].key))) {
            return lines[index].isFor(side);
        }
    }
    return false;
}

std::optional<FormModel> blindForm(const Game& game, const SideRights& rights, const Declaration& declaration,
                                   const Called& all) {
    const auto& side = rights.viewer();
    const auto boxes = Rehearsal(*game.book(), game.state(), declaration.action, declaration.called).boxes;
    const auto* next = firstWhere(boxes, &ThrowBox::isOpen);
    if (next == nullptr || next->asked.side != side.sideId() || !willBeTold(game, declaration, next->asked, side)) {
        return std::nullopt;
    }
    const auto& procedure = game.book()->procedure(declaration.action.as<act::Do>()->procedure);
    // It is made empty and given its boxes, so that nothing else of the whole game gets into it.
    FormModel form(rights.scene(), procedure, FormEntries());
    form.parties.clear();
    form.refusal.reset();
    form.isUnfinished = false;
    form.question = {};
    form.toWeigh.reset();
    form.throws =
        filtered(Rehearsal(*game.book(), game.state(), declaration.action, all).boxes, [&](const ThrowBox& box) {
            return box.asked.key.starts_with(next->asked.key) &&
                   (box.asked.isSequel || box.asked.key == next->asked.key);
        });
    const Knowledge known(game.draft(), side);
    for (auto& box : form.throws) {
        box.asked.label =
            namesOnlyTheSeen(box.asked.label, known) ? withoutPositions(box.asked.label) : bookPhrase(procedure.label);
    }
    return form;
}

} // namespace

std::optional<FormModel> throwAskedOf(const Game& game, const SideRights& rights, const Declaration& declaration,
                                      const Called& calls) {
    if (!declaration.accepted || !declaration.action.is<act::Do>()) {
        return std::nullopt;
    }
    auto all = declaration.called;
    all.throws.insert(calls.throws.begin(), calls.throws.end());
    std::optional<FormModel> form;
    if (rights.throwsNextIn(declaration)) {
        form = rights.censored(FormModel(rights.scene(), declaration.action, all), calls);
    } else if (declaration.side() != rights.viewer().sideId()) {
        form = orNothing([&] { return blindForm(game, rights, declaration, all); });
    }
    if (form) {
        form->rows.clear();
        form->skip.reset();
        std::erase_if(form->throws,
                      [&](const ThrowBox& box) { return declaration.called.throws.contains(box.asked.key); });
    }
    return form && !form->throws.empty() ? form : std::nullopt;
}

} // namespace brevet
