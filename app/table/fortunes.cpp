#include "app/table/fortunes.h"

#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/play/status.h"

#include <algorithm>

namespace brevet {
namespace {

/// One action, with the game before and after it, and what the viewer then knew.
struct Passing {
    const Entry& entry;
    const Draft before;
    const Draft after;
    const Knowledge known;
};

/// Hands over the actions in force, newest first, down to those of `firstTurn`.
void rewindGame(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress,
                const std::function<void(const Passing&)>& visit) {
    const auto& history = game.history();
    auto after = game.state();
    auto before = after;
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
        const Draft then(*game.book(), after);
        visit({record.entry, Draft(*game.book(), before), then, Knowledge(then, viewer)});
        back.applyTo(after);
    }
}

Value strengthOf(const Knowledge& known, SubjectRef subject, const Field& field) {
    if (!field.strength) {
        return {};
    }
    known.renew();
    return known.read(subject, field).value_or(Value());
}

bool isOutOfTheFight(const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject);
    return presence == Presence::Removed || presence == Presence::Routed;
}

/// Takes actions newest first.
class LossCount {
public:
    void add(const Passing& action) {
        const auto& [entry, before, after, known] = action;
        // A split shares strength out, and an edit in set-up changes the order of battle: neither is a loss.
        if (entry.action.is<act::Split>() || (entry.action.is<act::Set>() && entry.turn == 0)) {
            return;
        }
        std::set<SubjectRef> changed;
        for (const auto& change : entry.changes.fields) {
            changed.insert(change.subject);
        }
        for (const auto subject : changed) {
            const auto& side = after.stored(subject, slot::side);
            if (includes(only(Kind::Unit) | only(Kind::Leader), after.kindOf(subject)) && side.isSubject() &&
                known.sees(subject)) {
                add(action, side.subject(), subject);
            }
        }
    }

    [[nodiscard]] Losses losses(const Game& game) const {
        Losses losses;
        for (const auto& [side, casualties] : sides_) {
            Losses::OfSide own{withoutPositions(game.draft().nameOf(side))};
            for (auto [subject, casualty] : casualties) {
                std::erase_if(casualty.counts, [](const auto& count) { return count.second.lost <= 0; });
                for (const auto& [measure, count] : casualty.counts) {
                    losses.measures[measure] = bookPhrase(game.book()->fields[measure].label);
                }
                if (!casualty.counts.empty() || !casualty.fate.value_or(Message()).empty()) {
                    own.casualties.push_back(std::move(casualty));
                }
            }
            if (!own.casualties.empty()) {
                losses.sides.push_back(std::move(own));
            }
        }
        return losses;
    }

private:
    void add(const Passing& action, SubjectRef side, SubjectRef subject) {
        const auto casualty = [&]() -> Casualty& {
            return sides_[side].try_emplace(subject, Casualty{action.known.describe(subject)}).first->second;
        };
        const auto& [entry, before, after, known] = action;
        const auto& fields = after.book().fields;
        for (const auto& field : fields) {
            const auto left = strengthOf(known, subject, field);
            const auto had = left.isNumber() ? field.of(subject, before.renewed()) : Value();
            if (had.isNumber() && had != left) {
                auto& count =
                    casualty().counts.try_emplace(field.slot, Casualty::Count{0, left.number()}).first->second;
                count.lost = count.lost + had.number() - left.number();
            }
        }
        const bool isOut = isOutOfTheFight(after, subject);
        if (isOut != isOutOfTheFight(before, subject) && !casualty().fate) {
            const auto& presence = after.stored(subject, slot::presence);
            casualty().fate = isOut ? known.describe(presence, fields[slot::presence].type) : Message();
        }
    }

    std::map<SubjectRef, std::map<SubjectRef, Casualty>> sides_;
};

bool isKeyEvent(const Passing& action) {
    if (action.entry.action.is<act::Note>() || action.after.clock.ended != action.before.clock.ended) {
        return true;
    }
    const auto matters = [&](const FieldChange& change) {
        const auto kind = action.after.kindOf(change.subject);
        const auto& field = action.after.book().fields[change.slot];
        return action.known.sees(change.subject) && kind != Kind::Marker &&
               (change.slot == slot::presence ||
                (kind == Kind::Objective && !field.internal && action.known.read(change.subject, field)));
    };
    return action.entry.turn > 0 && std::ranges::any_of(action.entry.changes.fields, matters);
}

void addStrengths(Review& review, const Passing& action, const std::vector<SubjectRef>& sides) {
    const auto& draft = action.after;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        const auto unit = subjectAt(index);
        const auto presence = presenceOf(draft, unit);
        const auto side = std::ranges::find(sides, draft.stored(unit, slot::side), [](auto ref) { return Value(ref); });
        if (draft.kindOf(unit) != Kind::Unit || side == sides.end() ||
            (presence != Presence::OnTable && presence != Presence::Held) || !action.known.sees(unit)) {
            continue;
        }
        for (const auto& field : draft.book().fields) {
            if (const auto value = strengthOf(action.known, unit, field); value.isNumber() && value.number() > 0) {
                auto& strengths =
                    review.strengths.try_emplace(field.slot, Review::Strengths{bookPhrase(field.label)}).first->second;
                auto& bySide = strengths.bySideInTurn.try_emplace(action.entry.turn, sides.size()).first->second;
                bySide[static_cast<std::size_t>(side - sides.begin())] += value.number().toDouble();
            }
        }
    }
}

} // namespace

std::map<int, Losses> lossesByTurn(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress) {
    std::map<int, LossCount> counts;
    rewindGame(game, viewer, firstTurn, progress,
               [&](const Passing& action) { counts[action.entry.turn].add(action); });
    std::map<int, Losses> losses;
    for (const auto& [turn, count] : counts) {
        losses[turn] = count.losses(game);
    }
    return losses;
}

Review reviewOf(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    const auto draft = game.draft();
    const auto sides = sidesOf(game.state());
    Review review{mapped(sides, [&](SubjectRef side) { return withoutPositions(draft.nameOf(side)); })};
    LossCount count;
    std::set<int> turns;
    rewindGame(game, viewer, 0, progress, [&](const Passing& action) {
        count.add(action);
        if (turns.insert(action.entry.turn).second) {
            addStrengths(review, action, sides);
        }
        if (auto item = isKeyEvent(action) ? logItemOf(action.entry, viewer) : LogItem(); !item.summary.empty()) {
            item.time = clockText(timeOfTurn(draft.book(), item.turn));
            review.keyEvents.push_back(std::move(item));
        }
    });
    std::ranges::reverse(review.keyEvents);
    review.losses = count.losses(game);
    for (auto& [measure, strengths] : review.strengths) {
        for (const int turn : turns) {
            strengths.bySideInTurn.try_emplace(turn, sides.size());
        }
    }
    if (const auto* verdict = viewer.isUmpire() && !draft.clock.ended ? verdictOf(draft) : nullptr) {
        review.prospect = draft.say(verdict->label);
    }
    return review;
}

} // namespace brevet
