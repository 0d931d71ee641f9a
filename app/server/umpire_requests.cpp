#include "app/server/requests.h"

#include "app/report/json.h"
#include "app/server/form_json.h"
#include "app/server/invitation.h"
#include "app/server/refusals.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

using Unthrown = DeclarationQueue::Unthrown;

/// What stands on the umpire's form. With "mends" it keeps all of that declaration that the page does not hold.
TypedThrow typedByUmpire(const Visit& visit, const Posted& posted) {
    auto typed = posted.form();
    if (posted.has(u"mends")) {
        const auto declared = formOfDeclared(visit.table.game(), visit.table.queue().withId(posted.text(u"mends")));
        const auto inputs = typed.action.typedInputs();
        typed.action = declared.action;
        *typed.action.inputs() = inputs;
        for (const auto& [key, call] : declared.called.throws) {
            if (call.rolled) {
                typed.called.throws[key] = call;
            }
        }
        typed.action.hands = afterMending(declared.action.hands, declared.called, typed.called);
    }
    return typed;
}

Response playForm(const Visit& visit, const Posted& posted, Clerk& clerk) {
    auto& game = visit.table.game();
    const auto typed = typedByUmpire(visit, posted);
    const FormModel form(Scene(game.book(), game.state()), typed.action, typed.called);
    if ((posted.flag(u"due") || posted.flag(u"skip")) && !form.skip) {
        throw Refusal(phrase("This is not due now: {what}.").with("what", bookPhrase(form.procedure->label)));
    }
    if (posted.flag(u"skip")) {
        return clerk.act(asking(*form.skip));
    }
    if (auto question = questionLeftOpen(form); !question.empty()) {
        throw Refusal(std::move(question));
    }
    TypedThrow sound{asking(form.action()), typed.called};
    sound.action.as<act::Do>()->overrule = form.entries.overrule || posted.flag(u"overrule");
    if (posted.flag(u"roll")) {
        return rollTheRest(clerk, game, sound);
    }
    clerk.setOwnDice({.everyone = true});
    return clerk.take(sound);
}

Response playLine(const Visit& visit, const Posted& posted, Clerk& clerk) {
    clerk.setOwnDice(visit.table.habits().ownDice);
    if (posted.text(u"line").empty()) {
        throw malformed();
    }
    const auto hear = [&] {
        // This one stops at each throw that is a player's own, where the verb would roll it.
        return posted.text(u"line") == "roll-all"
                   ? clerk.rollAll({})
                   : clerk.hear(posted.text(u"line"), posted.flag(u"overrule"), 0, visit.speech);
    };
    std::function<Response()> attempt = hear;
    for (int insisted = 0;; ++insisted) {
        try {
            return attempt();
        } catch (const Obstacle& obstacle) {
            constexpr int mostObstacles = 4;
            if (insisted >= std::min(posted.count(u"insist"), mostObstacles)) {
                throw;
            }
            attempt = [&clerk, obstacle] { return clerk.act(obstacle.wayOut, obstacle.called); };
        }
    }
}

QJsonObject playedJson(const Visit& visit, const Response& response) {
    auto object = response.record ? recordJson(visit.table.game(), *response.record, visit.speech) : QJsonObject();
    if (const auto* next = std::get_if<Action>(&response.next); next != nullptr && next->is<act::Do>()) {
        object["next"] = openingJson(*next->as<act::Do>(), response.called);
    }
    return object;
}

/// A procedure that has stopped for a player's dice waits in the queue, where his phone finds it.
QJsonObject awaitDice(const Visit& visit, const Response& response) {
    auto& game = visit.table.game();
    auto action = std::get<Action>(response.next);
    auto draft = game.draft();
    for (const auto& [name, text] :
         bindInputs(draft, draft.book().procedure(action.as<act::Do>()->procedure), action.typedInputs()).typed) {
        (*action.inputs())[name] = text;
    }
    const auto& waiting =
        visit.table.queue().add(game, {.action = action, .called = response.called, .ownDice = true, .accepted = true});
    return {{"waits", qt(waiting.id)}};
}

QJsonObject playAtTheTable(const Visit& visit, const Posted& posted) {
    auto& table = visit.table;
    // A second tap must not undo a second action, nor a late one end a phase that he has not seen.
    if (posted.has(u"after") && posted.count(u"after") != table.game().history().count()) {
        throw Rebuff(Rebuff::Status::Overtaken,
                     phrase("The game has moved on in the meantime. Look at the latest result, then try again."));
    }
    Clerk clerk(table.game());
    clerk.serveUmpiresPhone();
    clerk.mindPhones(sentByPhone(table.news().declarations));
    const bool isLine = posted.has(u"line");
    const auto response = isLine ? playLine(visit, posted, clerk) : playForm(visit, posted, clerk);
    if (posted.has(u"mends") && !isLine) {
        table.queue().remove(posted.text(u"mends"));
    }
    table.setNotice({});
    table.noteChange();
    if (response.record) {
        return playedJson(visit, response);
    }
    const auto* next = std::get_if<Action>(&response.next);
    if (next == nullptr) {
        throw Refusal(phrase("That can be done only at the desk."));
    }
    // A line that stopped short has not been through the Clerk's hands, and is only a form.
    return next->hands.umpiresPhone ? awaitDice(visit, response) : playedJson(visit, response);
}

} // namespace

QJsonObject umpiresForm(const Visit& visit, const Posted& posted) {
    const auto& game = visit.table.game();
    const Scene scene(game.book(), game.state());
    const auto typed = typedByUmpire(visit, posted);
    return formJson(scene, FormModel(scene, typed.action, typed.called), Viewer::umpire(), visit.speech);
}

QJsonObject takeUmpiresAct(const Visit& visit, const Posted& posted) {
    auto& table = visit.table;
    if (posted.has(u"accept")) {
        const auto id = posted.text(u"accept");
        const auto response = table.accept(id, posted.flag(u"roll") ? Unthrown::RolledByBrevet : Unthrown::AsDeclared);
        return response.record ? recordJson(table.game(), *response.record, visit.speech)
                               : QJsonObject{{"waits", qt(id)}};
    }
    if (posted.has(u"line") || posted.has(u"procedure")) {
        return playAtTheTable(visit, posted);
    }
    if (posted.has(u"decline")) {
        table.decline(posted.text(u"decline"));
    } else if (posted.has(u"revoke")) {
        table.revoke(posted.text(u"revoke"));
    } else if (posted.has(u"throws_count")) {
        table.letThrowsCount(posted.text(u"seat"), posted.flag(u"throws_count"));
    } else {
        throw malformed();
    }
    return {};
}

QJsonObject invitationJson(const Visit& visit, const Posted& posted, const std::string& host) {
    constexpr qsizetype longestHost = 255;
    const auto address = seatAddress(qt(host).section(':', 0, 0).left(longestHost), visit.table.port(),
                                     visit.table.seat(posted.text(u"seat")).secret);
    const auto rowText = [](const std::vector<bool>& row) {
        return qt(join(mapped(row, [](bool isDark) { return std::string(isDark ? "1" : "0"); }), ""));
    };
    return {{"address", address}, {"code", arrayOf(qrCodeOf(address), rowText)}};
}

} // namespace brevet
