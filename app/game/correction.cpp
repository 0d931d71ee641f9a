#include "app/game/correction.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/transition.h"

namespace brevet {
namespace {

bool hasInputs(const Record& record) {
    const auto& action = record.entry.action;
    return record.kind == Record::Kind::Action && !action.is<act::Start>() && !action.is<act::Revise>();
}

void checkCorrectable(const Game& game, int entry) {
    if (!hasInputs(game.record(entry))) {
        throw Refusal(phrase("Entry {number} has no inputs to correct.").with("number", entry));
    }
    if (!game.history().isActionInForce(entry)) {
        throw Refusal(phrase("Entry {number} has been undone or corrected. Correct the entry that stands in its place.")
                          .with("number", entry));
    }
}

void checkKeptAndDropped(const Game& game, const Correction& correction) {
    for (const auto* numbers : {&correction.keep, &correction.drop}) {
        for (const int number : *numbers) {
            if (number < correction.entry || number > game.history().count() ||
                !game.history().isActionInForce(number)) {
                throw Refusal(phrase("Entry {number} is not played again, so it cannot be kept or dropped.")
                                  .with("number", number));
            }
        }
    }
}

Message differences(const Inputs& before, const Inputs& after) {
    std::vector<Message> changes;
    for (const auto& [name, text] : after) {
        if (!before.contains(name) || before.at(name) != text) {
            changes.push_back(literal(join({name, text}, "=")));
        }
    }
    for (const auto& [name, text] : before) {
        if (!after.contains(name)) {
            changes.push_back(phrase("without {name}").with("name", name));
        }
    }
    return listOf(std::move(changes));
}

/// Takes a copy of the state back to before the entry, and plays it forward again.
class Replay {
public:
    Replay(const Game& game, const Correction& correction, std::optional<DiceStream> stream)
        : game_(game), correction_(correction), state_(game.state()), stream_(stream) {
        checkCorrectable(game, correction.entry);
        checkKeptAndDropped(game, correction);
        std::vector<Record> later;
        for (int number = game.history().count(); number >= correction.entry; --number) {
            if (!game.history().isActionInForce(number)) {
                continue;
            }
            later.push_back(game.record(number));
            later.back().entry.changes.inverse().applyTo(state_);
        }
        std::ranges::reverse(later);
        rewind(later);
        for (const auto& old : later) {
            if (!replay(old)) {
                break;
            }
        }
    }

    std::vector<Record> records;
    std::vector<Consequence> consequences;

private:
    void rewind(const std::vector<Record>& later) {
        if (correction_.revised) {
            state_.clock.revision = game_.nextRevision();
        }
        records.push_back(
            {.kind = Record::Kind::Correction,
             .target = correction_.entry,
             .withdraws = mapped(later, &Record::number),
             .entry = {.turn = later.front().entry.turn, .changes = changesBetween(game_.state(), state_)}});
    }

    void explain(const Action& before, const Action& after) {
        auto changes = differences(before.typedInputs(), after.typedInputs());
        auto sentence = changes.empty() ? phrase("Entry {number} is corrected.")
                                        : phrase("Entry {number} is corrected: {changes}.");
        say(std::move(sentence).with("number", correction_.entry).with("changes", std::move(changes)));
        if (correction_.revised) {
            say(phrase("The game takes up the changed charts."));
        }
    }

    void say(Message sentence) {
        records.front().entry.lines.push_back(
            {.kind = Line::Kind::Result, .label = std::move(sentence), .audience = Audience::umpire()});
    }

    [[nodiscard]] Answer attempt(const Action& action, const Record& old) const {
        const auto book = correction_.revised ? correction_.revised : game_.bookAt(state_.clock.revision);
        return perform(*book, state_, action,
                       {old.number == correction_.entry ? correction_.typed : Faces{}, old.entry.dice, stream_});
    }

    [[nodiscard]] Answer resolve(const Record& old) const {
        auto action = old.number == correction_.entry ? correction_.mended : old.entry.action;
        auto answer = attempt(action, old);
        if (!correction_.keep.contains(old.number)) {
            return answer;
        }
        if (auto* deed = action.as<act::Do>()) {
            deed->overrule = true;
        }
        for (const auto owed : {Owed::Roll, Owed::Skip}) {
            if (auto* next = action.as<act::Next>()) {
                next->owed = owed;
            }
            if (std::holds_alternative<Refusal>(answer)) {
                answer = attempt(action, old);
            }
        }
        return answer;
    }

    bool replay(const Record& old) {
        using Kind = Consequence::Kind;
        // The revised charts already hold whatever a later entry took up.
        if (correction_.revised && old.entry.action.is<act::Revise>()) {
            return true;
        }
        auto& consequence =
            consequences.emplace_back(Consequence{old.number, Kind::Dropped, old.entry.summaryFor(Viewer::umpire())});
        if (correction_.drop.contains(old.number)) {
            say(phrase("Entry {number} is dropped.").with("number", old.number));
            return true;
        }
        auto answer = resolve(old);
        auto* entry = std::get_if<Entry>(&answer);
        if (entry == nullptr) {
            const auto* refusal = std::get_if<Refusal>(&answer);
            consequence.kind = refusal != nullptr ? Kind::Refused : Kind::NeedsDice;
            consequence.after =
                refusal != nullptr ? refusal->reason : phrase("This needs dice that have not been rolled yet.");
            return false;
        }
        consequence.after = entry->summaryFor(Viewer::umpire());
        consequence.kind =
            consequence.after == consequence.before && entry->values == old.entry.values ? Kind::Same : Kind::Changed;
        if (old.number == correction_.entry) {
            explain(old.entry.action, entry->action);
        }
        if (stream_) {
            stream_->position = entry->streamPosition;
        }
        entry->changes.applyTo(state_);
        records.push_back({.target = old.number, .entry = std::move(*entry)});
        return true;
    }

    const Game& game_;
    const Correction& correction_;
    State state_;
    std::optional<DiceStream> stream_;
};

} // namespace

Message Consequence::effect() const {
    if (kind == Kind::Same) {
        return phrase("No change.");
    }
    if (kind == Kind::Dropped) {
        return phrase("Dropped.");
    }
    return kind == Kind::Refused ? phrase("Refused: {cause}").with("cause", after) : after;
}

bool isCorrectable(const Game& game, const Record& record) {
    return game.history().isActionInForce(record.number) && hasInputs(record);
}

Scene sceneBefore(const Game& game, int entry) {
    auto state = game.state();
    for (int number = game.history().count(); number >= entry; --number) {
        if (game.history().isActionInForce(number)) {
            game.record(number).entry.changes.inverse().applyTo(state);
        }
    }
    auto book = game.bookAt(state.clock.revision);
    return {std::move(book), std::move(state)};
}

Action mendedAction(const Game& game, int entry, const Inputs& inputs) {
    checkCorrectable(game, entry);
    auto action = game.record(entry).entry.action;
    for (const auto& [name, text] : inputs) {
        if (action.is<act::Note>() && name != "note") {
            throw Refusal(phrase("A note is corrected with note=TEXT."));
        }
        if (action.is<act::Note>()) {
            action.note = text;
        } else if (action.inputs() == nullptr) {
            throw Refusal(phrase("Entry {number} has no inputs to correct.").with("number", entry));
        } else if (text.empty()) {
            action.inputs()->erase(name);
        } else {
            (*action.inputs())[name] = text;
        }
    }
    return action;
}

std::vector<Consequence> previewCorrection(const Game& game, const Correction& correction) {
    return Replay(game, correction, std::nullopt).consequences;
}

Record applyCorrection(Game& game, const Correction& correction) {
    const auto records = game.commit(
        [&](DiceStream stream) {
            Replay replay(game, correction, stream);
            const auto& last = replay.consequences.back();
            if (last.kind != Consequence::Kind::Refused) {
                return std::move(replay.records);
            }
            if (last.entry == correction.entry) {
                throw Refusal(last.after);
            }
            auto advice = correction.keep.contains(last.entry) ? phrase("It cannot be kept, only dropped.")
                                                               : phrase("Keep it or drop it.");
            throw LaterEntryRefused(sentences({phrase("Entry {number} would then be refused: {cause}")
                                                   .with("number", last.entry)
                                                   .with("cause", last.after),
                                               std::move(advice)}),
                                    last.entry);
        },
        correction.revised);
    const auto mended = std::ranges::find_if(records, [&](const Record& record) {
        return record.kind == Record::Kind::Action && record.target == correction.entry;
    });
    return mended != records.end() ? *mended : records.front();
}

} // namespace brevet
