#include "app/table/exchanges.h"

#include "app/table/table_steps.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/play/knowledge.h"
#include "rules/play/status.h"

#include <algorithm>
#include <ranges>

namespace brevet {
namespace {

/// The procedure that the action resolves or skips, if it does.
const Procedure* procedureTakenIn(const Action& action, const Book& book) {
    if (const auto* deed = action.as<act::Do>()) {
        return findById(book.procedures, deed->procedure);
    }
    const auto* skip = action.as<act::Skip>();
    return skip != nullptr ? findById(book.procedures, skip->procedure) : nullptr;
}

bool opensAPhase(const Entry& entry) {
    const auto& before = entry.changes.clockBefore;
    const auto& after = entry.changes.clockAfter;
    return entry.action.is<act::Start>() || before.turn != after.turn || before.phase != after.phase;
}

/// What the clock brings up is nobody's doing, so each such roll is an exchange of its own.
std::set<std::int64_t> consequencesAnsweredIn(const Entry& entry, const Book& book) {
    const auto* taken = procedureTakenIn(entry.action, book);
    std::set<std::int64_t> serials;
    for (const auto& item : entry.changes.dueRemoved) {
        const auto* procedure = findById(book.procedures, item.procedure);
        if (procedure != nullptr && !procedure->trigger.timed &&
            (procedure == taken || entry.action.is<act::RollAll>())) {
            serials.insert(item.serial);
        }
    }
    return serials;
}

/// Two sentences are stored for the umpire alone, since they may betray a secret. Where they cannot, he may say them.
void sayAloudWhatHidesNothing(Telling& told, const Entry& entry, const Draft& after) {
    const auto isOpen = [&](const Message& sentence) {
        if (saysThePhaseIsEnding(sentence)) {
            const Knowledge onlookers(after, Viewer::onlookers());
            return std::ranges::any_of(after.due(), [&](const DueItem& item) { return onlookers.sees(item); });
        }
        const auto heading = std::ranges::find(entry.lines, Line::Kind::Heading, &Line::kind);
        return sentence.text == phrase("Done: {what}.").text && heading != entry.lines.end() &&
               heading->audience.isEveryone();
    };
    const auto open = std::ranges::find_if(told.secret.parts, isOpen);
    if (open == told.secret.parts.end()) {
        return;
    }
    if (told.headline.empty()) {
        told.headline = *open;
    }
    told.sentence.parts.push_back(*open);
    told.secret.parts.erase(open);
}

} // namespace

Message Exchange::headline() const {
    for (const auto& entry : std::views::reverse(entries)) {
        if (!entry.told.headline.empty()) {
            return entry.told.headline;
        }
    }
    return {};
}

void ExchangeReader::Thread::take(Thread other) {
    for (std::size_t index = 0; index < other.records.size(); ++index) {
        const auto place = std::ranges::lower_bound(records, other.records[index], std::greater()) - records.begin();
        records.insert(records.begin() + place, other.records[index]);
        exchange.entries.insert(exchange.entries.begin() + place, std::move(other.exchange.entries[index]));
    }
}

ExchangeReader::ExchangeReader(const Game& game, Viewer viewer, Steps steps)
    : game_(game), viewer_(std::move(viewer)), steps_(steps), state_(game.state()), unread_(game.history().count()) {}

std::optional<Exchange> ExchangeReader::next() {
    while ((threads_.empty() || !threads_.front().isWhole()) && readOne()) {
    }
    if (threads_.empty()) {
        return std::nullopt;
    }
    auto thread = std::move(threads_.front());
    threads_.pop_front();
    firstRecord_ = thread.records.back();
    std::ranges::reverse(thread.exchange.entries);
    return std::move(thread.exchange);
}

bool ExchangeReader::readOne() {
    while (unread_ > 0 && !game_.history().isActionInForce(unread_)) {
        --unread_;
    }
    if (unread_ == 0) {
        return false;
    }
    const auto record = game_.record(unread_--);
    weave(threadOf(record), record.entry);
    record.entry.changes.inverse().applyTo(state_);
    return true;
}

ExchangeReader::Thread ExchangeReader::threadOf(const Record& record) const {
    const auto& entry = record.entry;
    const auto& book = *game_.book();
    auto told = tell(entry, book, viewer_);
    if (told.empty()) {
        return {};
    }
    const Draft draft(book, state_);
    sayAloudWhatHidesNothing(told, entry, draft);
    if (steps_ == Steps::Given && !entry.action.is<act::Start>()) {
        told.onTheTable = tableSteps(entry.changes, draft);
    }
    Thread thread{.exchange = {.turn = entry.turn,
                               .time = clockText(timeOfTurn(book, entry.changes.clockAfter, entry.turn)),
                               .phase = withoutPositions(phaseName(draft, Viewer::onlookers())),
                               .opensPhase = opensAPhase(entry)},
                  .records = {record.number},
                  .answers = consequencesAnsweredIn(entry, book)};
    thread.exchange.entries.push_back({.number = viewer_.isUmpire() ? game_.history()[record.number].shownAs : 0,
                                       .record = viewer_.isUmpire() ? record.number : 0,
                                       .told = std::move(told)});
    if (const auto* taken = procedureTakenIn(entry.action, book); taken != nullptr && thread.answers.empty()) {
        thread.stageOf = taken->stageOf;
    }
    return thread;
}

/// Joins to the entry's own thread those that it set off. An entry that the viewer may not read has none and takes
/// none, since the order of the exchanges would then tell of it.
void ExchangeReader::weave(Thread thread, const Entry& entry) {
    const bool isSeen = !thread.records.empty();
    const bool endsAll = opensAPhase(entry);
    const bool canCause = isSeen && !endsAll && !entry.action.is<act::Next>() && !entry.action.is<act::End>();
    const auto* taken = procedureTakenIn(entry.action, *game_.book());
    // A roll that was left for so long stands alone, which also bounds what the latest exchange costs to read.
    constexpr int longestWait = 200;
    auto place = threads_.size();
    for (auto index = threads_.size(); index-- > 0;) {
        auto& later = threads_[index];
        if (later.isWhole()) {
            continue;
        }
        const auto made = static_cast<std::size_t>(std::ranges::count_if(
            entry.changes.dueAdded, [&](const DueItem& item) { return later.answers.contains(item.serial); }));
        const bool leadsToStage = taken != nullptr && !later.stageOf.empty() &&
                                  (taken->id == later.stageOf || taken->stageOf == later.stageOf);
        // One roll of all that several volleys left due belongs to none of them.
        if (canCause && (leadsToStage || (made > 0 && made == later.answers.size()))) {
            thread.take(std::move(later));
            threads_.erase(threads_.begin() + static_cast<std::ptrdiff_t>(index));
            place = index;
        } else if (endsAll || made > 0 || (isSeen && (!later.stageOf.empty() || ++later.waited > longestWait))) {
            later.answers.clear();
            later.stageOf.clear();
        }
    }
    if (isSeen) {
        threads_.insert(threads_.begin() + static_cast<std::ptrdiff_t>(place), std::move(thread));
    }
}

std::vector<Exchange> latestExchanges(const Game& game, const Viewer& viewer, std::size_t count) {
    std::vector<Exchange> latest;
    for (ExchangeReader reader(game, viewer); latest.size() < count;) {
        auto exchange = reader.next();
        if (!exchange) {
            break;
        }
        latest.push_back(std::move(*exchange));
    }
    return latest;
}

std::vector<Telling> latestResults(const Game& game, const Viewer& viewer, std::size_t count) {
    std::vector<Telling> results;
    ExchangeReader reader(game, viewer);
    for (std::optional<Exchange> exchange; results.size() < count && (exchange = reader.next());) {
        std::transform(exchange->entries.rbegin(), exchange->entries.rend(), std::back_inserter(results),
                       [](ExchangeEntry& entry) { return std::move(entry.told); });
    }
    results.resize(std::min(results.size(), count));
    return results;
}

std::vector<TurnOfExchanges> exchangesByTurn(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    const int count = game.history().count();
    std::map<int, Exchange> byDeclaration;
    ExchangeReader reader(game, viewer, ExchangeReader::Steps::LeftOut);
    while (auto exchange = reader.next()) {
        byDeclaration.emplace(reader.firstRecord(), std::move(*exchange));
        progress.reach(count - byDeclaration.begin()->first, count);
    }
    std::vector<TurnOfExchanges> turns;
    int numbered = 0;
    for (auto& [first, exchange] : byDeclaration) {
        for (auto& entry : exchange.entries) {
            entry.number = viewer.isUmpire() ? entry.number : ++numbered;
        }
        if (turns.empty() || turns.back().turn != exchange.turn) {
            turns.push_back({.turn = exchange.turn, .time = exchange.time});
        }
        turns.back().exchanges.push_back(std::move(exchange));
    }
    return turns;
}

} // namespace brevet
