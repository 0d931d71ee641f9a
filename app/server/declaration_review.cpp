#include "app/server/declaration_review.h"

#include "app/server/asked_throw.h"
#include "app/table/form_briefs.h"
#include "app/table/observation.h"
#include "rules/core/lists.h"
#include "rules/play/schedule.h"

namespace brevet {
namespace {

Message briefOf(Draft draft, const Action& action) {
    const auto* procedure = procedureOf(draft.book(), action);
    if (procedure == nullptr) {
        return phrase("Sealed order");
    }
    const auto actor = orNothing([&] { return bindInputs(draft, *procedure, action.typedInputs()).lead(); });
    return describe(draft, DueItem{.procedure = procedure->id, .subject = actor});
}

struct Reviewer {
    const Game& game;
    Declaration declaration;
    OwnDice ownDice;
    Overview overview = overviewOf(game.draft(), Viewer::umpire());
    DeclarationReview review;

    [[nodiscard]] Message nameOf(const std::string& side) const {
        return side.empty() ? phrase("Umpire") : overview.nameOf(side);
    }

    void tellOfOpenThrow(const ThrowBox& box, std::vector<Message>& said) {
        const auto& side = box.asked.side;
        const bool waits =
            declaration.accepted || declaration.ownDiceWith(ownDice).given(declaration.called).includes(side);
        said.push_back((waits ? phrase("Still to be thrown by {side}: {dice}.").with("side", nameOf(side))
                              : phrase("If you accept, Brevet rolls {dice}."))
                           .with("dice", box.asked.diceName()));
        said.push_back(box.heading());
        if (!declaration.accepted) {
            return;
        }
        review.heading = phrase("{side} is to throw").with("side", nameOf(side));
        if (!side.empty() && !throwAskedOf(game, SideRights(game, Viewer::side(side)), declaration, {})) {
            review.caution =
                sentences({review.caution, phrase("No phone can be asked for it without telling a secret.")});
        }
    }

    void weigh() {
        const Scene scene(game.book(), game.state());
        FormModel form(scene, declaration.action, declaration.called);
        if (form.toWeigh) {
            const auto outlook = outlookOf(scene, *form.toWeigh, {}, {}, form.soundCalls);
            form.heed(outlook);
            review.odds = oddsInBrief(outlook.bars);
            review.oddsTitle = outlook.title;
        }
        // With every die thrown there is a result, and that comes once he accepts.
        if (review.odds.size() < 2) {
            review.odds.clear();
        }
        std::vector<Message> dice;
        for (const auto& box : form.throws) {
            if (box.isOpen()) {
                tellOfOpenThrow(box, dice);
                break;
            }
            dice.push_back(labelled(box.heading(), box.readBack()));
        }
        review.dice = linesOf(std::move(dice));
        review.caution = sentences({review.caution, form.caution});
        review.obstacle = form.refusal ? form.refusal->reason : questionLeftOpen(form);
    }

    DeclarationReview write() {
        const auto& side = declaration.side();
        const auto overtaking = whatHasOvertaken(game, declaration);
        review = {.id = declaration.id,
                  .side = side,
                  .colour = overview.colourOf(side),
                  .line = declaration.line,
                  .accepted = declaration.accepted,
                  .due = serialAnsweredBy(game.draft(), declaration.action),
                  .brief = briefOf(game.draft(), declaration.action),
                  .heading = declaration.lastThrower.empty()
                                 ? phrase("{side} declares").with("side", nameOf(side))
                                 : phrase("{side} has thrown").with("side", nameOf(declaration.lastThrower)),
                  .readBack = wordsOfDeclared(game.draft(), declaration.action),
                  .caution = overtaking,
                  .isOvertaken = !overtaking.empty(),
                  .canBeMended = declaration.action.is<act::Do>()};
        try {
            if (review.canBeMended) {
                review.caution = sentences({review.caution, dropStaleCalls(game, declaration)});
                weigh();
            }
        } catch (const Refusal& refusal) {
            review.obstacle = refusal.reason;
        }
        return review;
    }
};

} // namespace

DeclarationReview reviewOf(const Game& game, const Declaration& declaration, const OwnDice& atTheDesk) {
    return Reviewer{game, declaration, atTheDesk}.write();
}

SentByPhone sentByPhone(const std::vector<DeclarationReview>& reviews) {
    return {mapped(reviews,
                   [](const DeclarationReview& each) { return SentByPhone::Item{each.id, each.brief, each.due}; })};
}

} // namespace brevet
