#include "app/server/requests.h"

#include "app/server/asked_throw.h"
#include "app/server/form_json.h"
#include "app/server/refusals.h"
#include "app/server/server_limits.h"
#include "app/work/background.h"
#include "rules/core/lists.h"
#include "rules/play/assumptions.h"
#include "rules/play/status.h"

#include <QMessageAuthenticationCode>

namespace brevet {
namespace {

std::pair<Declaration*, FormModel> throwMeant(const Visit& visit, const SideRights& rights, const Posted& posted) {
    auto* found = firstWhere(visit.table.queue().waiting,
                             [&](const Declaration& each) { return handleOf(visit, each) == posted.text(u"answers"); });
    auto form = found != nullptr ? throwAskedOf(visit.table.game(), rights, *found, posted.calls()) : std::nullopt;
    if (!form) {
        throw Refusal(phrase("That throw is no longer wanted."));
    }
    return {found, std::move(*form)};
}

Declaration sealedOrder(const Visit& visit, const std::string& text) {
    if (text.empty()) {
        throw Refusal(phrase("The order is empty."));
    }
    if (std::cmp_greater(qt(text).size(), serverLimits::sealedOrderLetters)) {
        throw Refusal(phrase("An order may have {count} letters at most.")
                          .with("count", std::to_string(serverLimits::sealedOrderLetters)));
    }
    Declaration declaration{.action = {act::Note{}, text}};
    declaration.action.hands.declarer = visit.seat.viewer.sideId();
    return declaration;
}

Declaration declared(const Visit& visit, const SideRights& rights, const Posted& posted) {
    if (posted.has(u"order")) {
        return sealedOrder(visit, posted.text(u"order"));
    }
    if (!posted.has(u"line") && !posted.has(u"procedure")) {
        throw malformed();
    }
    const auto form =
        rights.formFor(posted.has(u"line") ? rights.hear(posted.text(u"line"), visit.speech) : posted.form());
    auto declaration = posted.flag(u"skip") ? rights.skippingOf(form) : rights.declarationOf(form);
    declaration.line = posted.text(u"line");
    declaration.ownDice = posted.flag(u"own_dice");
    // A form that was opened for something due must not become a second check once the umpire has made the first.
    if (posted.flag(u"due") && !form.skip) {
        throw Refusal(phrase("That throw is no longer wanted."));
    }
    return declaration;
}

/// Whether it is nothing but dice for a roll that is due, so that it leaves the umpire nothing to judge.
bool isMereThrow(const Game& game, const Declaration& declaration) {
    const auto* deed = declaration.action.as<act::Do>();
    if (deed == nullptr || declaration.due.empty() || !declaration.called.hasCalls()) {
        return false;
    }
    auto draft = game.draft();
    const auto binding = bindInputs(draft, draft.book().procedure(deed->procedure), deed->inputs);
    const auto& item = draft.dueItem(binding.due.value());
    auto untouched = game.draft();
    const auto owed = bindInputs(untouched, *binding.procedure, actionFor(untouched, item).inputs);
    return !awaitsAnswer(game.draft(), item) && binding.inputs == owed.inputs && draft.answersAlike(untouched);
}

/// Whatever stands in the way is for the umpire to read, and so the throw is left waiting for him.
void countAtOnce(const Visit& visit, Declaration& declaration) {
    auto& game = visit.table.game();
    auto sound = declaration;
    declaration.accepted = false;
    if (visit.seat.throwsCountAtOnce && dropStaleCalls(game, sound).empty() &&
        whatHasOvertaken(game, declaration).empty()) {
        failureOf([&] { visit.table.queue().accept(game, sound.id, visit.table.habits().ownDice); });
    }
}

} // namespace

std::string handleOf(const Visit& visit, const Declaration& declaration) {
    if (declaration.side() == visit.seat.viewer.sideId()) {
        return declaration.id;
    }
    const auto key = QByteArray::fromStdString(visit.table.seat("umpire").secret);
    return QMessageAuthenticationCode::hash(QByteArray::fromStdString(declaration.id), key, QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

QJsonObject sidesForm(const Visit& visit, const Posted& posted) {
    const SideRights rights(visit.table.game(), visit.seat.viewer);
    auto form = posted.has(u"answers") ? throwMeant(visit, rights, posted).second : rights.formFor(posted.form());
    return formJson(rights.scene(), std::move(form), visit.seat.viewer, visit.speech);
}

QJsonObject takeDeclaration(const Visit& visit, const Posted& posted) {
    auto& queue = visit.table.queue();
    const auto& game = visit.table.game();
    const SideRights rights(game, visit.seat.viewer);
    if (posted.flag(u"overrule") || posted.has(u"insist")) {
        throw forbidden(phrase("Only the umpire may overrule, or add to what the rules give."));
    }
    if (posted.has(u"withdraw")) {
        const auto* own = firstWhere(queue.waiting, [&](const Declaration& each) {
            return each.id == posted.text(u"withdraw") && each.side() == visit.seat.viewer.sideId() && !each.accepted &&
                   !each.called.hasCalls();
        });
        if (own == nullptr) {
            throw Refusal(phrase("That can no longer be taken back. Ask the umpire."));
        }
        queue.remove(own->id);
        visit.table.noteChange();
        return {};
    }
    if (posted.has(u"answers")) {
        const auto [awaiting, form] = throwMeant(visit, rights, posted);
        if (!posted.calls().hasCalls()) {
            throw Refusal(phrase("Enter the throw first."));
        }
        auto thrown = *awaiting;
        rights.enterCalls(form, posted.calls(), thrown);
        thrown.lastThrower = visit.seat.viewer.sideId();
        thrown.lastCall = posted.calls().throws.begin()->second.text;
        *awaiting = std::move(thrown);
        countAtOnce(visit, *awaiting);
        visit.table.noteChange();
        return {};
    }
    auto& declaration = queue.add(game, declared(visit, rights, posted));
    const QJsonObject answer{
        {"id", qt(declaration.id)},
        {"read_back", visit.speech.text(wordsOfDeclared(rights.scene().draft(), declaration.action))}};
    if (!declaration.accepted && orNothing([&] { return isMereThrow(game, declaration); })) {
        countAtOnce(visit, declaration);
    }
    visit.table.noteChange();
    return answer;
}

} // namespace brevet
