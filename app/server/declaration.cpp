#include "app/server/declaration.h"

#include "app/table/form_briefs.h"
#include "app/table/form_model.h"
#include "app/table/observation.h"
#include "app/table/read_back.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"

#include <QCryptographicHash>

namespace brevet {
namespace {

const Procedure* procedureOf(const Book& book, const Action& action) {
    const auto* deed = action.as<act::Do>();
    const auto* skip = action.as<act::Skip>();
    if (deed == nullptr && skip == nullptr) {
        return nullptr;
    }
    return findById(book.procedures, deed != nullptr ? deed->procedure : skip->procedure);
}

std::optional<Binding> bindingOf(Draft draft, const Action& action) {
    const auto* procedure = procedureOf(draft.book(), action);
    return orNothing([&] {
        return procedure != nullptr ? std::optional(bindInputs(draft, *procedure, action.typedInputs())) : std::nullopt;
    });
}

Message diceInWords(const FormModel& form, const Overview& overview, const Declaration& declaration) {
    std::vector<Message> said;
    for (const auto& box : form.throws) {
        if (!box.isOpen()) {
            said.push_back(labelled(box.heading(), box.readBack()));
            continue;
        }
        const auto thrower = overview.nameOf(box.asked.side);
        const bool waits = declaration.accepted || declaration.ownDice || declaration.called.hasCalls();
        auto next = thrower.empty() ? phrase("Still to be thrown: {dice}.")
                                    : phrase("Still to be thrown by {side}: {dice}.").with("side", thrower);
        said.push_back(
            (waits ? std::move(next) : phrase("No dice came with it: {dice}.")).with("dice", box.asked.diceName()));
        said.push_back(box.heading());
        break;
    }
    return linesOf(std::move(said));
}

void weigh(const Game& game, const Overview& overview, const Declaration& declaration, DeclarationReview& review) {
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
    review.dice = diceInWords(form, overview, declaration);
    review.caution = sentences({review.caution, form.caution});
    if (form.refusal) {
        review.obstacle = form.refusal->reason;
    } else if (const auto* question = firstWhere(form.rows, &FormRow::isQuestion)) {
        review.obstacle = phrase("It leaves a question open: {what}. Mend it.").with("what", question->label);
    }
}

} // namespace

std::string dueAnsweredBy(const Game& game, const Action& action) {
    const auto binding = bindingOf(game.draft(), action);
    if (!binding || !binding->due) {
        return {};
    }
    // A serial is used again once its item has gone.
    const auto cause = game.causeOf(game.draft().dueItem(*binding->due));
    return std::to_string(cause.value_or(0)) + "/" + std::to_string(*binding->due);
}

std::string circumstancesOf(const Game& game, const Action& action) {
    const auto draft = game.draft();
    const auto binding = bindingOf(draft, action);
    auto text = join(
        {std::to_string(draft.clock.turn), std::to_string(draft.clock.phase), std::to_string(draft.clock.order.pass)},
        " ");
    for (const auto& input : binding ? binding->inputs : std::vector<Value>()) {
        for (const auto& named : filtered(input.items(), &Value::isSubject)) {
            for (const auto& field : draft.book().fields) {
                text += '\n' + typedText(draft, draft.stored(named.subject(), field.slot), field.type);
            }
        }
    }
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex().toStdString();
}

Message wordsOfDeclared(const Draft& draft, const Action& action) {
    if (action.is<act::Note>()) {
        return phrase("Sealed order: “{order}”").with("order", action.note);
    }
    const auto words = orNothing([&] { return readBack(draft, action); });
    const auto* procedure = procedureOf(draft.book(), action);
    return words.empty() && procedure != nullptr ? bookPhrase(procedure->label) : words;
}

Message dropStaleCalls(const Game& game, Declaration& declaration) {
    if (declaration.askedDice.empty()) {
        return {};
    }
    std::vector<Message> said;
    for (const auto& box : Rehearsal(*game.book(), game.state(), declaration.action, declaration.called).boxes) {
        const auto asked = declaration.askedDice.find(box.asked.key);
        if (asked != declaration.askedDice.end() &&
            (asked->second != render(box.asked.diceName()) || !box.fault.empty())) {
            said.push_back(phrase("“{call}” was called for {before}, but the throw is now {after}.")
                               .with("call", box.call.text)
                               .with("before", asked->second)
                               .with("after", box.asked.diceName()));
            declaration.called.throws.erase(box.asked.key);
            declaration.askedDice.erase(asked);
            declaration.ownDice = true;
        }
        // Those after a throw that is open are listed only on a guess.
        if (!declaration.called.throws.contains(box.asked.key)) {
            break;
        }
    }
    return sentences(std::move(said));
}

DeclarationReview reviewOf(const Game& game, const Declaration& declaration) {
    const auto overview = overviewOf(game.draft(), Viewer::umpire());
    const auto& side = declaration.side();
    DeclarationReview review{.id = declaration.id,
                             .side = side,
                             .from = side.empty() ? phrase("Umpire") : overview.nameOf(side),
                             .colour = overview.colourOf(side),
                             .line = declaration.line,
                             .accepted = declaration.accepted,
                             .readBack = wordsOfDeclared(game.draft(), declaration.action),
                             .canBeMended = declaration.action.is<act::Do>()};
    if (declaration.circumstances != circumstancesOf(game, declaration.action)) {
        review.caution = phrase("The phase or these units have changed since it was declared.");
    }
    try {
        if (review.canBeMended) {
            auto sound = declaration;
            review.caution = sentences({review.caution, dropStaleCalls(game, sound)});
            weigh(game, overview, sound, review);
        }
    } catch (const Refusal& refusal) {
        review.obstacle = refusal.reason;
    }
    return review;
}

} // namespace brevet
