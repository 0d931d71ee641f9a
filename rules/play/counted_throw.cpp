#include "rules/play/counted_throw.h"

#include "rules/core/lists.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

Throw amongThose(const Throw& first, int dice, int reached, int score) {
    Pool pool{.count = dice, .hitsOn = score};
    for (int place = 0; place < first.pools.front().sides; ++place) {
        if (const int face = first.pools.front().faceAt(place); face >= reached) {
            pool.faces.push_back(face);
        }
    }
    pool.sides = static_cast<int>(pool.faces.size());
    return {.key = fmt::format("{}/from{}", first.key, score),
            .side = first.side,
            .label =
                listOf({first.label, phrase("of the {count} at {score}+").with("count", dice).with("score", reached)}),
            .pools = {std::move(pool)},
            .isSequel = true};
}

Gathered followCounts(DiceCup& cup, const Handful& dice, const Throw& first) {
    const auto& scores = *dice.scores;
    Gathered hand{.source = first.source};
    hand.faces.assign(static_cast<std::size_t>(dice.pool.count), dice.pool.lowestFace());
    std::vector<Message> counts;
    auto cast = first;
    for (std::size_t next = 1; cast.dieCount() > 0; ++next) {
        const int score = scores[next - 1];
        counts.push_back(phrase("{count} at {score}+").with("count", cast.total).with("score", score));
        if (!cast.faces.empty()) {
            std::ranges::copy(cast.pools.front().kept(cast.faces), hand.faces.begin());
            break;
        }
        std::fill_n(hand.faces.begin(), cast.total, score);
        if (next == scores.size()) {
            break;
        }
        cast = cup.cast(amongThose(first, cast.total, score, scores[next]));
    }
    if (!cast.faces.empty() && cast.source == Throw::Source::Rolled) {
        hand.source = Throw::Source::PartlyCalled;
        cup.addCaveat(phrase("How many reach {score} was not called, so Brevet rolled for that.")
                          .with("score", *cast.pools.front().hitsOn));
    }
    hand.shown = listOf(std::move(counts));
    return hand;
}

} // namespace

Gathered castHandful(DiceCup& cup, const Handful& dice, Throw asked) {
    asked.pools = {dice.pool};
    asked.needsFaces = !dice.scores || dice.scores->empty() || dice.pool.explodes || dice.pool.keeps;
    if (!asked.needsFaces) {
        asked.pools.front().hitsOn = dice.scores->front();
    }
    const auto cast = cup.cast(std::move(asked));
    if (cast.fallen.empty()) {
        return followCounts(cup, dice, cast);
    }
    return {.faces = dice.pool.kept(cast.fallen.front()), .shown = cast.facesShown(), .source = cast.source};
}

} // namespace brevet
