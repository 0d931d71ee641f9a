#include "app/table/passings.h"

#include "rules/play/status.h"

#include <set>

namespace brevet {
namespace {

std::optional<Number> menToAPoint(const Passing& action, SubjectRef subject, const Field& field) {
    const std::vector locals{Value(subject)};
    if (!field.men || !Readership{action.after, locals}.add(field.men).audience.includes(action.known.viewer())) {
        return std::nullopt;
    }
    const auto men = orNothing([&] { return evaluateOn(subject, field.men, action.after.renewed()); });
    return men.isNumber() && men.number() > 0 ? std::optional(men.number()) : std::nullopt;
}

} // namespace

void rewindGame(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress,
                const std::function<void(const Passing&)>& visit) {
    const auto& history = game.history();
    auto after = game.state();
    auto before = after;
    // They last from action to action, since a new draft would index all the subjects again.
    Draft afterDraft(*game.book(), after);
    Draft beforeDraft(*game.book(), before);
    for (int number = history.count(); number >= 1; --number) {
        progress.reach(history.count() - number, history.count());
        if (!history.isActionInForce(number)) {
            continue;
        }
        if (history[number].turn < firstTurn) {
            return;
        }
        const auto record = game.record(number);
        const auto back = record.entry.changes.inverse();
        back.applyTo(before);
        beforeDraft.follow(back);
        const auto then = afterDraft.renewed();
        visit({record.entry, beforeDraft.renewed(), then, Knowledge(then, viewer)});
        back.applyTo(after);
        afterDraft.follow(back);
    }
}

Message nameOfMeasure(const Book& book, std::size_t measure) {
    return measure == measureOfMen ? phrase("Men") : bookPhrase(book.fields[measure].label);
}

std::optional<Strength> strengthOf(const Passing& action, SubjectRef subject, const Field& field, Reckoning reckoning) {
    if (!field.strength) {
        return std::nullopt;
    }
    action.known.renew();
    const auto points = action.known.read(subject, field).value_or(Value());
    if (!points.isNumber()) {
        return std::nullopt;
    }
    const auto men = reckoning == Reckoning::Men ? menToAPoint(action, subject, field) : std::nullopt;
    return Strength{men ? measureOfMen : field.slot, points.number() * men.value_or(1)};
}

std::vector<SubjectRef> troopsChangedIn(const Passing& action) {
    const auto& [entry, before, after, known] = action;
    // A split shares strength out, and an edit in set-up changes the order of battle: neither is a loss.
    if (entry.action.is<act::Split>() || (entry.action.is<act::Set>() && entry.turn == 0)) {
        return {};
    }
    std::set<SubjectRef> troops;
    for (const auto& change : entry.changes.fields) {
        if (includes(only(Kind::Unit) | only(Kind::Leader), after.kindOf(change.subject)) &&
            after.stored(change.subject, slot::side).isSubject() && known.sees(change.subject)) {
            troops.insert(change.subject);
        }
    }
    return {troops.begin(), troops.end()};
}

std::vector<Loss> lossesIn(const Passing& action, Reckoning reckoning) {
    std::vector<Loss> losses;
    for (const auto subject : troopsChangedIn(action)) {
        for (const auto& field : action.after.book().fields) {
            const auto points = strengthOf(action, subject, field, Reckoning::Points);
            const auto had = points ? field.of(subject, action.before.renewed()) : Value();
            if (!points || !had.isNumber() || had.number() == points->amount) {
                continue;
            }
            const auto men = reckoning == Reckoning::Men ? menToAPoint(action, subject, field) : std::nullopt;
            losses.push_back({subject, men ? measureOfMen : field.slot,
                              (had.number() - points->amount) * men.value_or(1), points->amount * men.value_or(1)});
        }
    }
    return losses;
}

} // namespace brevet
