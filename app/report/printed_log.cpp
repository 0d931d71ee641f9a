#include "app/report/printed_log.h"

#include "app/table/exchanges.h"

#include <QStringList>

#include <algorithm>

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
    for (auto& item : logOf(game, viewer, turn, progress)) {
        log.push_back({std::move(item)});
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
