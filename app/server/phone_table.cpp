#include "app/server/phone_table.h"

#include "app/server/server_limits.h"
#include "app/work/background.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace brevet {

PhoneTable::PhoneTable(const QString& path, Game::DiceSeen diceSeen)
    : game_(std::make_unique<Game>(path, std::move(diceSeen))), file_(PhonesFile::of(*game_)) {
    refresh();
}

void PhoneTable::moveTo(const QString& path) {
    game_ = std::make_unique<Game>(path, game_->diceSeen());
    noteChange();
}

void PhoneTable::refresh() {
    failureOf([this] {
        game_->refresh();
        if (file_.queue.recordsSeen == game_->history().count()) {
            return;
        }
        // The desk says so once its card has followed the change.
        card_ = {};
        const auto waiting = file_.queue.waiting.size();
        setNotice(file_.queue.follow(*game_));
        isUnsaved_ = isUnsaved_ || file_.queue.waiting.size() != waiting;
    });
}

void PhoneTable::noteChange() {
    ++changes_;
    isUnsaved_ = true;
}

void PhoneTable::save() {
    if (!std::exchange(isUnsaved_, false)) {
        return;
    }
    if (auto failure = failureOf([this] { file_.saveBeside(*game_); }); !failure.empty()) {
        setNotice(sentences({std::move(failure), phrase("After a restart the phones will need new codes.")}));
    }
}

Seat& PhoneTable::seat(const std::string& id) {
    auto* found = firstWhere(file_.seats, [&](const Seat& each) { return each.id == id; });
    return found != nullptr
               ? *found
               : throw unknownWord(phrase("There is no seat “{id}”.").with("id", id), id, idsOf(file_.seats));
}

void PhoneTable::revoke(const std::string& seatId) {
    seat(seatId).renewSecret();
    std::erase_if(lastHeard_, [&](const auto& each) { return each.first.first == seatId; });
    noteChange();
}

void PhoneTable::letThrowsCount(const std::string& seatId, bool atOnce) {
    auto& chosen = seat(seatId);
    chosen.throwsCountAtOnce = atOnce && chosen.viewer.isSide();
    noteChange();
}

Response PhoneTable::accept(const std::string& id, DeclarationQueue::Unthrown unthrown) {
    auto response = file_.queue.accept(*game_, id, habits_.ownDice, unthrown);
    setNotice({});
    noteChange();
    return response;
}

void PhoneTable::decline(const std::string& id) {
    file_.queue.turnDown(*game_, id, phrase("The umpire declined it"));
    setNotice({});
    noteChange();
}

TypedThrow PhoneTable::takeOver(const std::string& id) {
    auto typed = file_.queue.takeOver(*game_, id);
    setNotice({});
    noteChange();
    return typed;
}

void PhoneTable::showCard(CardInView card) {
    card_ = std::move(card);
    ++changes_;
}

void PhoneTable::setHabits(DeskHabits habits) {
    habits_ = std::move(habits);
    ++changes_;
}

void PhoneTable::setNotice(Message notice) {
    notice_ = std::move(notice);
    ++changes_;
}

void PhoneTable::setPort(int port) {
    file_.port = port;
    noteChange();
}

void PhoneTable::hearFrom(const Seat& seat, const std::string& client) {
    changes_ += lastHeard_.insert_or_assign({seat.id, client}, std::chrono::steady_clock::now()).second ? 1 : 0;
}

void PhoneTable::forgetSilentPhones() {
    const auto since = std::chrono::steady_clock::now() - (2 * serverLimits::wait);
    changes_ += std::erase_if(lastHeard_, [&](const auto& each) { return each.second < since; }) > 0 ? 1 : 0;
}

const PhoneNews& PhoneTable::news() {
    if (std::exchange(editionOfNews_, edition()) == edition()) {
        return news_;
    }
    const auto statusOf = [&](const Seat& each) {
        const auto phones =
            std::ranges::count(lastHeard_, each.id, [](const auto& heard) { return heard.first.first; });
        return SeatStatus{each.id,     each.name(game_->draft()), each.viewer.isSide(),
                          each.secret, each.throwsCountAtOnce,    static_cast<int>(phones)};
    };
    news_ = {
        mapped(file_.seats, statusOf),
        mapped(file_.queue.waiting, [&](const Declaration& each) { return reviewOf(*game_, each, habits_.ownDice); }),
        game_->history().count(), notice_};
    return news_;
}

} // namespace brevet
