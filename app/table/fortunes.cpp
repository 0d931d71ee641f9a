#include "app/table/fortunes.h"

#include "app/table/roster_states.h"
#include "rules/core/spelling.h"
#include "rules/play/status.h"

#include <algorithm>
#include <set>

namespace brevet {
namespace {

bool isOutOfTheFight(const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject);
    return presence == Presence::Removed || presence == Presence::Routed;
}

Message markersSeenOn(const Passing& action, SubjectRef subject) {
    std::vector<Message> markers;
    for (const auto& field : action.after.book().fields) {
        const bool mayShow = field.badge != Badge::None || field.type.is(Type::Base::Choice);
        if (!mayShow || field.internal || !field.lasting) {
            continue;
        }
        action.known.renew();
        if (const auto value = action.known.read(subject, field); value && wearsBadge(field, *value)) {
            markers.push_back(stateWords(field, *value, action.after));
        }
    }
    return listOf(std::move(markers));
}

/// Takes actions newest first.
class LossCount {
public:
    void add(const Passing& action, const std::vector<Loss>& losses) {
        for (const auto& loss : losses) {
            auto& counts = casualty(action, loss.subject).counts;
            auto& count = counts.try_emplace(loss.measure, Casualty::Count{0, loss.left}).first->second;
            count.lost = count.lost + loss.lost;
        }
        const auto& presenceType = action.after.book().fields[slot::presence].type;
        for (const auto subject : troopsChangedIn(action)) {
            if (!markers_.contains(subject)) {
                markers_[subject] = markersSeenOn(action, subject);
            }
            const bool isOut = isOutOfTheFight(action.after, subject);
            if (isOut != isOutOfTheFight(action.before, subject) && !casualty(action, subject).fate) {
                const auto& presence = action.after.stored(subject, slot::presence);
                casualty(action, subject).fate = isOut ? action.known.describe(presence, presenceType) : Message();
            }
        }
    }

    [[nodiscard]] Losses losses(const Game& game, const std::vector<SeenSide>& sides) const {
        Losses losses;
        for (const auto& [side, casualties] : sides_) {
            Losses::OfSide own{*findById(sides, game.state()[side].id)};
            for (auto [subject, casualty] : casualties) {
                casualty.markers = markers_.at(subject);
                std::erase_if(casualty.counts, [](const auto& count) { return count.second.lost <= 0; });
                for (const auto& [measure, count] : casualty.counts) {
                    losses.measures[measure] = nameOfMeasure(*game.book(), measure);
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
    Casualty& casualty(const Passing& action, SubjectRef subject) {
        const Casualty fresh{action.known.describe(subject), action.after.kindOf(subject) == Kind::Leader};
        return sides_[action.after.stored(subject, slot::side).subject()].try_emplace(subject, fresh).first->second;
    }

    std::map<SubjectRef, std::map<SubjectRef, Casualty>> sides_;
    std::map<SubjectRef, Message> markers_;
};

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
            if (const auto strength = strengthOf(action, unit, field, Reckoning::Men);
                strength && strength->amount > 0) {
                auto& strengths = review.strengths[strength->measure];
                strengths.measure = nameOfMeasure(draft.book(), strength->measure);
                auto& bySide = strengths.bySideInTurn.try_emplace(action.entry.turn, sides.size()).first->second;
                bySide[static_cast<std::size_t>(side - sides.begin())] += strength->amount.toDouble();
            }
        }
    }
}

std::vector<std::pair<Message, Message>> tollOf(const Losses& losses, const std::string& side) {
    std::vector<std::pair<Message, Message>> toll;
    for (const auto& [measure, name] : losses.measures) {
        if (const auto total = losses.total(side, measure); total > 0 || measure == losses.measures.begin()->first) {
            toll.emplace_back(phrase("{what} lost").with("what", name), plainNumber(total));
        }
    }
    std::vector<Message> leaders;
    std::int64_t units = 0;
    for (const auto& own : losses.sides) {
        for (const auto& casualty : own.casualties) {
            if (own.side.id != side || casualty.fate.value_or(Message()).empty()) {
                continue;
            }
            if (casualty.isLeader) {
                leaders.push_back(casualty.name);
            } else {
                ++units;
            }
        }
    }
    if (units > 0) {
        toll.emplace_back(phrase("Units out of action"), plainNumber(units));
    }
    if (!leaders.empty()) {
        toll.emplace_back(phrase("Leaders out of action"), listOf(std::move(leaders)));
    }
    return toll;
}

} // namespace

Number Losses::OfSide::total(std::size_t measure) const {
    Number sum;
    for (const auto& casualty : casualties) {
        sum = sum + (casualty.counts.contains(measure) ? casualty.counts.at(measure).lost : 0);
    }
    return sum;
}

Number Losses::total(const std::string& side, std::size_t measure) const {
    const auto own = std::ranges::find_if(sides, [&](const OfSide& each) { return each.side.id == side; });
    return own != sides.end() ? own->total(measure) : 0;
}

std::map<int, Losses> lossesByTurn(const Game& game, const Viewer& viewer, int firstTurn, const JobProgress& progress) {
    std::map<int, LossCount> counts;
    rewindGame(game, viewer, firstTurn, progress, [&](const Passing& action) {
        counts[action.entry.turn].add(action, lossesIn(action, Reckoning::Points));
    });
    const auto sides = overviewOf(game.draft(), viewer).sides;
    std::map<int, Losses> losses;
    for (const auto& [turn, count] : counts) {
        losses[turn] = count.losses(game, sides);
    }
    return losses;
}

Review reviewOf(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    const auto draft = game.draft();
    const auto sides = sidesOf(game.state());
    Review review;
    LossCount whole;
    std::map<int, LossCount> inTurn;
    HonourRoll honours;
    rewindGame(game, viewer, 0, progress, [&](const Passing& action) {
        if (!inTurn.contains(action.entry.turn)) {
            addStrengths(review, action, sides);
        }
        const auto losses = lossesIn(action, Reckoning::Men);
        whole.add(action, losses);
        inTurn[action.entry.turn].add(action, losses);
        honours.add(action, losses);
    });
    const auto seen = overviewOf(draft, viewer).sides;
    review.losses = whole.losses(game, seen);
    for (const auto& [turn, count] : inTurn) {
        review.lossesInTurn[turn] = count.losses(game, seen);
        for (auto& [measure, strengths] : review.strengths) {
            strengths.bySideInTurn.try_emplace(turn, sides.size());
        }
    }
    for (const auto side : sides) {
        const auto& id = game.state()[side].id;
        review.fortunes.push_back(
            {*findById(seen, id), tollOf(review.losses, id), honours.finestOf(side, draft.book())});
    }
    if (const auto* verdict = viewer.isUmpire() && !draft.clock.ended ? verdictOf(draft) : nullptr) {
        review.prospect = draft.say(verdict->label);
    }
    return review;
}

} // namespace brevet
