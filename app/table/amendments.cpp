#include "app/table/amendments.h"

#include "app/table/chronicle.h"
#include "app/table/table_steps.h"
#include "rules/core/lists.h"

#include <algorithm>

namespace brevet {
namespace {

/// A correction compares the table before and after, and stores what it finds as reminders for the umpire alone. It has
/// set apart those that are secret, so the rest can be said aloud.
void takeTableChanges(Telling& told, const Telling& stored) {
    for (const auto& remark : stored.remarks) {
        if (remark.warns) {
            told.remarks.push_back(remark);
        } else {
            told.onTheTable.push_back(remark.text);
        }
    }
}

Telling toldToUmpire(const Game& game, const Entry& entry) {
    return tell(entry, *game.book(), Viewer::umpire());
}

/// An entry of only its sentences, or only its other lines.
Entry partOf(const Entry& entry, bool ofSentences) {
    Entry part;
    std::ranges::copy_if(entry.lines, std::back_inserter(part.lines),
                         [&](const Line& line) { return (line.kind == Line::Kind::Result) == ofSentences; });
    return part;
}

std::vector<Message> nonEmpty(std::vector<Message> messages) {
    std::erase_if(messages, [](const Message& each) { return each.empty(); });
    return messages;
}

/// What a correction's own sentence adds to "Entry 7 is corrected."
Message beyondHeadline(const Message& sentence, const Message& headline) {
    if (sentence.text == phrase("Entry {number} is corrected: {changes}.").text && !sentence.parts.empty()) {
        return phrase("Changed: {changes}.").with("changes", sentence.parts.back());
    }
    return render(sentence) == render(headline) ? Message() : sentence;
}

Amendment correctionOf(const Game& game, const Record& record) {
    // A change of the set-up options has sentences of its own.
    if (!record.entry.changes.options.empty()) {
        return {toldToUmpire(game, record.entry)};
    }
    const auto& history = game.history();
    const int standing = history.standingFor(record.target);
    const auto mended = standing != 0 ? game.record(standing).entry : Entry();
    auto headline = standing != 0 ? phrase("Entry {number} is corrected.") : phrase("Entry {number} is struck.");
    Telling told{.headline = std::move(headline).with("number", history[record.target].shownAs)};
    const auto now = toldToUmpire(game, mended);
    const auto reminders = toldToUmpire(game, partOf(record.entry, false));
    told.sentence = sentences({told.headline});
    if (!now.sentence.empty()) {
        told.sentence.parts.push_back(phrase("It now reads: {what}").with("what", now.sentence));
        told.onTheTable.push_back(phrase("To put the table right, go only by this:"));
    }
    told.secret = sentences(nonEmpty({now.secret, reminders.secret}));
    auto why = mapped(toldToUmpire(game, partOf(record.entry, true)).secret.parts,
                      [&](const Message& sentence) { return beyondHeadline(sentence, told.headline); });
    why.push_back(now.note);
    told.note = sentences(nonEmpty(std::move(why)));
    told.remarks = now.remarks;
    takeTableChanges(told, reminders);
    return {std::move(told), standing != 0 ? history[standing].shownAs : 0};
}

Amendment reversalOf(const Game& game, const Record& record) {
    const bool undoes = record.kind == Record::Kind::Undo;
    const auto first = game.record(record.target);
    const auto quoted = [&](const Message& what) {
        return what.empty() ? what
                            : (undoes ? phrase("Taken back: {what}") : phrase("Put back: {what}")).with("what", what);
    };
    Telling told;
    if (first.kind == Record::Kind::Correction) {
        const auto reminders = toldToUmpire(game, record.entry);
        told.headline = undoes ? phrase("The correction is undone.") : phrase("The correction is redone.");
        told.sentence = sentences({told.headline});
        told.note = quoted(first.entry.summaryFor(Viewer::umpire()));
        told.secret = reminders.secret;
        takeTableChanges(told, reminders);
        return {std::move(told)};
    }
    // Rolling what is due and moving on is one step, of two entries.
    auto whole = first.entry;
    for (const int number : game.history().recordsOfStep(record.target)) {
        if (number != first.number) {
            std::ranges::copy(game.record(number).entry.lines, std::back_inserter(whole.lines));
        }
    }
    auto was = toldToUmpire(game, whole);
    std::erase_if(was.secret.parts, saysThePhaseIsEnding);
    told.headline = (undoes ? phrase("Entry {number} is undone.") : phrase("Entry {number} is redone."))
                        .with("number", first.number);
    told.sentence = sentences(nonEmpty({told.headline, quoted(was.sentence)}));
    told.secret = quoted(was.secret);
    told.note = quoted(was.note);
    told.onTheTable = undoes ? undoingSteps(whole, record.entry.changes, game.draft())
                             : tableSteps(record.entry.changes, game.draft());
    return {std::move(told)};
}

} // namespace

std::optional<Amendment> latestAmendment(const Game& game) {
    const auto& history = game.history();
    const int step = history[history.count()].step;
    if (history[step].kind == Record::Kind::Action) {
        return std::nullopt;
    }
    const auto record = game.record(step);
    return record.kind == Record::Kind::Correction ? correctionOf(game, record) : reversalOf(game, record);
}

std::optional<Amendment> latestReversal(const Game& game, const Viewer& viewer) {
    for (int number = game.history().count(); number >= 1; --number) {
        const auto record = game.record(number);
        const bool reverses = record.kind == Record::Kind::Undo || record.kind == Record::Kind::Redo;
        // What a correction played again would tell that something unseen was corrected.
        const auto summary = reverses || record.target == 0 ? logItemOf(game, record, viewer).summary : Message();
        if (!summary.empty()) {
            const auto headline = record.kind == Record::Kind::Undo ? phrase("The umpire has taken back an action.")
                                                                    : phrase("The umpire has put back an action.");
            const Telling told{.headline = headline, .sentence = sentences({headline, summary})};
            return reverses ? std::optional(Amendment{told}) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace brevet
