#include "app/report/printed_log.h"

#include "app/table/exchanges.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace brevet {
namespace {

bool isOfCalledDice(const Line& line) {
    return line.kind == Line::Kind::Roll && (line.label.text == phrase("{what} (called)").text ||
                                             line.label.text == phrase("{what} (partly called)").text);
}

LoggedEntry loggedEntryOf(ExchangeEntry entry, const Exchange& exchange) {
    auto& told = entry.told;
    LoggedEntry logged{{.number = entry.number,
                        .turn = exchange.turn,
                        .time = exchange.time,
                        .house = told.house,
                        .called = std::ranges::any_of(told.working, isOfCalledDice),
                        .summary = bothSaid(std::move(told.sentence), std::move(told.note))}};
    for (auto& remark : told.remarks) {
        logged.remarks.push_back(
            {.kind = remark.warns ? Line::Kind::Warning : Line::Kind::Reminder,
             .label = remark.secret && !remark.warns ? markedSecret(remark.text) : std::move(remark.text)});
    }
    logged.working = std::move(told.working);
    logged.secret = std::move(told.secret);
    logged.throws = std::move(told.throws);
    return logged;
}

/// Sets apart the secrets in the umpire's trail.
class TrailSecrets {
public:
    TrailSecrets(const Game& game, const JobProgress& progress) : game_(game) {
        for (auto& turn : exchangesByTurn(game, Viewer::umpire(), progress)) {
            for (auto& exchange : turn.exchanges) {
                for (auto& entry : exchange.entries) {
                    standing_.emplace(entry.record, std::move(entry.told));
                }
            }
        }
    }

    void markIn(LoggedEntry& logged) const {
        const bool undoes = logged.kind == Record::Kind::Undo;
        const bool quotes = undoes || logged.kind == Record::Kind::Redo;
        auto told = tellingOf(quotes ? game_.record(logged.number).target : game_.history().latestOf(logged.number));
        if (told.empty()) {
            return;
        }
        const auto worded = [&](Message what) {
            if (!quotes || what.empty()) {
                return what;
            }
            return (undoes ? phrase("Undone: {what}") : phrase("Redone: {what}")).with("what", std::move(what));
        };
        logged.summary = worded(bothSaid(std::move(told.sentence), std::move(told.note)));
        logged.secret = worded(std::move(told.secret));
        if (!quotes) {
            std::erase_if(logged.remarks, [](const Line& remark) { return secretWithin(remark.label) != nullptr; });
        }
        // The reminders of a correction are stored for the umpire alone, yet they are what he tells the table to do.
        for (auto& remark : logged.remarks) {
            if (logged.kind == Record::Kind::Action && remark.kind == Line::Kind::Reminder &&
                !remark.audience.isEveryone()) {
                remark.label = markedSecret(remark.label);
            }
        }
    }

private:
    /// A few sentences are known to be open only from the game's state, which a withdrawn entry no longer has.
    [[nodiscard]] Telling tellingOf(int record) const {
        const auto found = standing_.find(record);
        return found != standing_.end() ? found->second
                                        : tell(game_.record(record).entry, *game_.book(), Viewer::umpire());
    }

    const Game& game_;
    std::map<int, Telling> standing_;
};

} // namespace

std::vector<LoggedEntry> standingLog(const Game& game, const Viewer& viewer, std::optional<int> turn,
                                     const JobProgress& progress) {
    std::vector<LoggedEntry> log;
    for (auto& each : exchangesByTurn(game, viewer, progress)) {
        if (turn && each.turn != *turn) {
            continue;
        }
        for (auto& exchange : each.exchanges) {
            for (bool isFirst = true; auto& entry : exchange.entries) {
                auto& logged = log.emplace_back(loggedEntryOf(std::move(entry), exchange));
                logged.opensPhase = isFirst && exchange.opensPhase;
                logged.follows = !std::exchange(isFirst, false);
            }
        }
    }
    return log;
}

std::vector<LoggedEntry> fullTrail(const Game& game, const Viewer& viewer, std::optional<int> turn,
                                   const JobProgress& progress) {
    std::vector<LoggedEntry> log;
    for (auto& item : logOf(game, viewer, turn, progress.part(0, 0.5))) {
        log.push_back({std::move(item)});
    }
    if (viewer.isUmpire()) {
        const TrailSecrets secrets(game, progress.part(0.5, 1));
        for (auto& logged : log) {
            secrets.markIn(logged);
        }
    }
    return log;
}

Message bothSaid(Message first, Message second) {
    std::vector said{std::move(first), std::move(second)};
    std::erase_if(said, [](const Message& each) { return each.empty(); });
    return sentences(std::move(said));
}

Message markedSecret(const Message& secret) {
    return secret.empty() ? Message() : phrase("Secret: {what}").with("what", secret);
}

QString diceText(const std::vector<ShownThrow>& throws) {
    QStringList all;
    for (const auto& each : throws) {
        QStringList faces;
        for (const int face : each.faces) {
            faces << QString::number(face);
        }
        all << (each.calledTotal ? QString('=' + QString::number(*each.calledTotal)) : faces.join(", "));
    }
    return all.join(QStringLiteral(" · "));
}

} // namespace brevet
