#include "rules/dice/dice_cup.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"
#include "rules/dice/face_names.h"
#include "rules/dice/sequels.h"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace brevet {
namespace {

/// A total is of use only for the very dice that it was called for.
std::string totalKey(const Throw& asked) {
    auto key = asked.key + "/=";
    for (const auto& pool : asked.pools) {
        key += fmt::format("{}d{}>{},", pool.count, pool.sides, pool.hitsOn.value_or(0));
        if (!pool.isPlain()) {
            key += fmt::format("{}-{}r{},", pool.least(), pool.most(), pool.rerollsUpTo.value_or(0));
        }
    }
    return key;
}

/// 14 on 2d6 is a 1 and a 4, but it is also what a player calls who has added a modifier or thrown a die too many.
bool isNearlyATotal(const Throw& asked, std::string_view text) {
    const auto number =
        text.find_first_of(",;") == std::string_view::npos ? Number::parse(trimmed(text)) : std::nullopt;
    return number && !asked.needsFaces && !asked.countsHits() && !asked.isNamed() && *number > asked.most() &&
           *number <= asked.most() + asked.sides().front();
}

Die::Kind kindOfDie(const Pool& pool) {
    if (!pool.names.empty()) {
        return Die::Kind::Named;
    }
    return pool.faces.empty() ? Die::Kind::Numbered : Die::Kind::OwnFaces;
}

std::int64_t countGiven(const Faces& typed) {
    return typed.rend() - std::find_if(typed.rbegin(), typed.rend(), [](const auto& each) { return each.has_value(); });
}

} // namespace

struct DiceCup::Generator {
    boost::random::mt19937 engine;
};

DiceStream DiceStream::fromEntropy() {
    std::random_device entropy;
    return {.seed = std::uint64_t{entropy()} << 32U | entropy()};
}

DiceCup::DiceCup(Dice dice) : dice_(std::move(dice)) {}

DiceCup::~DiceCup() = default;

Throw DiceCup::cast(Throw asked) {
    if (asked.dieCount() == 0) {
        asked.source = Throw::Source::Rolled;
        asked.fallen.resize(asked.pools.size());
        return asked;
    }
    checkRoomFor(asked.sides().size());
    try {
        auto heard = hear(asked);
        if (!heard.total && countGiven(heard.faces) == 0) {
            heard.total = recordedTotal(asked);
        }
        if (heard.total) {
            takeTotal(asked, *heard.total);
        } else {
            takeFaces(asked, heard.faces);
        }
    } catch (Refusal& refusal) {
        refusal.input = asked.key;
        throw;
    }
    const auto place = throws_.size();
    throws_.push_back(asked);
    if (!asked.faces.empty()) {
        castSequels(*this, asked);
        throws_[place] = asked;
    }
    return asked;
}

Heard DiceCup::hear(const Throw& asked) {
    const auto& calls = dice_.typed.throws;
    if (const auto call = calls.find(asked.key); call != calls.end() && !trimmed(call->second.text).empty()) {
        facesTaken_ += asked.isNamed() ? 0 : asked.sides().size();
        auto asTyped = asked;
        asTyped.needsFaces = asked.needsFaces || call->second.rolled;
        auto heard = hearThrow(asTyped, call->second.text);
        if (!heard.total && isNearlyATotal(asked, call->second.text)) {
            caveats_.push_back(phrase("{dice} cannot come to {text}, so that was taken as the faces.")
                                   .with("dice", asked.diceName())
                                   .with("text", trimmed(call->second.text)));
        }
        return heard;
    }
    return hearInOrder(asked);
}

Heard DiceCup::hearInOrder(const Throw& asked) {
    auto& [faces, names, totals, calls] = dice_.typed;
    if (asked.isNamed() && !names.empty()) {
        std::deque words(names.begin(), names.end());
        Heard heard{.faces = takeNamedFaces(asked, words)};
        names.assign(words.begin(), words.end());
        return heard;
    }
    const auto dice = asked.isNamed() ? 0 : asked.sides().size();
    const auto first = std::min(std::exchange(facesTaken_, facesTaken_ + dice), faces.size());
    if (const auto total = throws_.size() < totals.size() ? totals[throws_.size()] : std::nullopt) {
        if (asked.isOneFace()) {
            checkTotal(asked, *total == 0 && asked.most() == 10 ? 10 : *total);
            return {.faces = {total}};
        }
        checkTotal(asked, *total);
        return {.total = total};
    }
    const auto given = std::span(faces).first(std::min(facesTaken_, faces.size())).subspan(first);
    return {.faces = {given.begin(), given.end()}};
}

std::optional<int> DiceCup::recordedTotal(const Throw& asked) {
    const auto old = std::ranges::find_if(
        dice_.recorded, [&](const Die& die) { return die.totalOf && die.key.starts_with(asked.key + "/="); });
    if (old == dice_.recorded.end()) {
        return {};
    }
    const int total = old->face;
    const bool fits = old->key == totalKey(asked) && !asked.needsFaces && asked.canComeTo(total);
    dice_.recorded.erase(old);
    if (!fits) {
        caveats_.push_back(phrase("The {total} that was called is for other dice, so Brevet rolled {dice}.")
                               .with("total", total)
                               .with("dice", asked.diceName()));
    }
    return fits ? std::optional(total) : std::nullopt;
}

bool DiceCup::wasRolled(const Throw& asked) const {
    const auto call = dice_.typed.throws.find(asked.key);
    return call != dice_.typed.throws.end() && call->second.rolled;
}

void DiceCup::takeTotal(Throw& asked, int total) {
    asked.source = Throw::Source::Called;
    asked.total = total;
    const auto& first = asked.pools.front();
    const bool isPlainSum = asked.pools.size() == 1 && !first.hitsOn && first.isPlain();
    thrown_.push_back({totalKey(asked), first.sides, total, true, asked.side, false, isPlainSum ? first.count : 0,
                       asked.least() < 0 ? Die::Kind::OwnFaces : Die::Kind::Numbered});
}

void DiceCup::takeFaces(Throw& asked, const Faces& faces) {
    const bool mayRoll =
        dice_.typed.throws.contains(asked.key) || !faces.empty() || !dice_.ownDice.includes(asked.side);
    bool isWhole = true;
    int called = 0;
    for (std::size_t place = 0; place < asked.pools.size(); ++place) {
        const auto& pool = asked.pools[place];
        for (int index = 0; index < pool.count; ++index) {
            Die die{.key = fmt::format("{}/{}.{}", asked.key, place, index),
                    .sides = pool.sides,
                    .side = asked.side,
                    .kind = kindOfDie(pool),
                    .faces = pool.faces};
            if (const auto face = asked.faces.size() < faces.size() ? faces[asked.faces.size()] : std::nullopt) {
                die.face = checkedFace(pool, *face);
                die.typed = !wasRolled(asked);
            } else {
                isWhole = findFace(die, mayRoll) && isWhole;
            }
            called += die.typed ? 1 : 0;
            asked.faces.push_back(die.face);
            thrown_.push_back(std::move(die));
        }
    }
    if (!isWhole) {
        return;
    }
    asked.source = called == 0 ? Throw::Source::Rolled : Throw::Source::Called;
    if (called > 0 && called < asked.dieCount()) {
        asked.source = Throw::Source::PartlyCalled;
        // A _ asks for the die to be rolled, so it needs no word.
        if (faces.size() < asked.faces.size()) {
            caveats_.push_back(phrase("Of {dice}, {called} {called|die was|dice were} called. Brevet rolled the rest.")
                                   .with("dice", asked.diceName())
                                   .with("called", called));
        }
    }
}

int DiceCup::drawPlace(std::string key, int places) {
    Die die{.key = std::move(key), .sides = places, .shuffles = true};
    checkRoomFor(1);
    findFace(die, true);
    thrown_.push_back(std::move(die));
    return thrown_.back().face;
}

bool DiceCup::findFace(Die& die, bool mayRoll) {
    const auto isAtItsPlace = [&](const Die& old) { return old.key == die.key && old.kind == die.kind; };
    // A card is the same card however many are left.
    const auto recorded = std::ranges::find_if(dice_.recorded, [&](const Die& old) {
        return isAtItsPlace(old) &&
               (die.faces.empty() ? old.sides == die.sides : std::ranges::binary_search(die.faces, old.face));
    });
    if (recorded != dice_.recorded.end()) {
        die.face = recorded->face;
        die.typed = recorded->typed;
        dice_.recorded.erase(recorded);
        return true;
    }
    if (die.kind == Die::Kind::Named && std::ranges::any_of(dice_.recorded, isAtItsPlace)) {
        caveats_.push_back(phrase("What was drawn before is no longer there to draw, so Brevet drew again."));
    }
    // What follows a stand-in may never be thrown, so it takes nothing from the stream.
    short_ = short_ || !dice_.stream || !mayRoll;
    die.face = die.faceAt((short_ ? die.sides : roll(die.sides)) - 1);
    return !short_;
}

void DiceCup::checkRoomFor(std::size_t dice) const {
    if (thrown_.size() + dice > limits::diceInAnAction) {
        throw Refusal(phrase("This action rolls too many dice."));
    }
}

int DiceCup::roll(int sides) {
    auto& stream = *dice_.stream;
    if (!generator_) {
        // Seeding from the position as well spares a long game from winding the generator forward.
        const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
        boost::random::seed_seq seeds{low(stream.seed), low(stream.seed >> 32U), low(stream.position),
                                      low(stream.position >> 32U)};
        generator_ = std::make_unique<Generator>(Generator{boost::random::mt19937(seeds)});
    }
    ++stream.position;
    return boost::random::uniform_int_distribution<int>(1, sides)(generator_->engine);
}

void DiceCup::refuseSpare() const {
    if (!dice_.typed.names.empty()) {
        throw Refusal(phrase("“{face}” is not the face of a die.").with("face", dice_.typed.names.front()));
    }
    if (const auto given = countGiven(dice_.typed.faces); std::cmp_greater(given, facesTaken_)) {
        throw Refusal(phrase("Too many dice: {given} given, but this takes {needed}.")
                          .with("given", given)
                          .with("needed", static_cast<std::int64_t>(facesTaken_)));
    }
    if (const auto given = countGiven(dice_.typed.totals); given > std::ssize(throws_)) {
        throw Refusal(phrase("Too many totals: {given} given, but this takes {needed}.")
                          .with("given", given)
                          .with("needed", std::ssize(throws_)));
    }
}

std::vector<std::string> DiceCup::spareCalls() const {
    std::vector<std::string> spare;
    for (const auto& [key, call] : dice_.typed.throws) {
        if (!call.rolled && !call.text.empty() && std::ranges::count(throws_, key, &Throw::key) == 0) {
            spare.push_back(call.text);
        }
    }
    return spare;
}

} // namespace brevet
