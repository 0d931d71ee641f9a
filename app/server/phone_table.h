#pragma once

#include "app/server/declaration_review.h"
#include "app/server/phones_file.h"
#include "app/table/awaited_throw.h"

namespace brevet {

/// What the desk has set that bears on the phones.
struct DeskHabits {
    OwnDice ownDice;
    bool centimetres = false;
};

struct SeatStatus {
    std::string id;
    Message name;
    bool isSide = false;
    std::string secret;
    bool throwsCountAtOnce = false;
    /// Those that have been heard from lately.
    int phones = 0;

    [[nodiscard]] Message phonesInWords() const {
        return phones == 0 ? phrase("Nobody is connected") : phrase("{count} connected").with("count", phones);
    }
};

/// All that the desk is told of the phones.
struct PhoneNews {
    std::vector<SeatStatus> seats;
    std::vector<DeclarationReview> declarations;
    /// How many the game had.
    int records = 0;
    /// What has gone amiss since the last action.
    Message notice;
};

/// The game as the phones have it: an opening of its own, the seats, and what waits. It belongs to one thread.
class PhoneTable {
public:
    PhoneTable(const QString& path, Game::DiceSeen diceSeen);

    [[nodiscard]] Game& game() const { return *game_; }
    /// Plays on in the copy that the desk has moved to.
    void moveTo(const QString& path);
    /// Takes in what others have written. A fault is left for the desk to report.
    void refresh();
    /// To be called after any change to the seats or the queue.
    void noteChange();
    /// Saves what has changed, if it can.
    void save();
    /// It grows whenever anything that a seat is shown may have changed.
    [[nodiscard]] int edition() const { return game_->history().count() + changes_; }

    /// Refuses an id that is no seat's.
    Seat& seat(const std::string& id);
    void revoke(const std::string& seatId);
    void letThrowsCount(const std::string& seatId, bool atOnce);
    Response accept(const std::string& id, DeclarationQueue::Unthrown unthrown);
    void decline(const std::string& id);
    TypedThrow takeOver(const std::string& id);
    void showCard(CardInView card);
    void setHabits(DeskHabits habits);
    void setNotice(Message notice);

    void hearFrom(const Seat& seat, const std::string& client);
    void forgetSilentPhones();

    [[nodiscard]] const CardInView& card() const { return card_; }
    [[nodiscard]] const DeskHabits& habits() const { return habits_; }
    [[nodiscard]] const PhoneNews& news();

    [[nodiscard]] std::vector<Seat>& seats() { return file_.seats; }
    [[nodiscard]] DeclarationQueue& queue() { return file_.queue; }
    [[nodiscard]] int port() const { return file_.port; }
    void setPort(int port);

private:
    std::unique_ptr<Game> game_;
    PhonesFile file_;
    DeskHabits habits_;
    CardInView card_;
    Message notice_;
    /// By the seat's id and the client's address.
    std::map<std::pair<std::string, std::string>, std::chrono::steady_clock::time_point> lastHeard_;
    int changes_ = 0;
    bool isUnsaved_ = false;
    PhoneNews news_;
    int editionOfNews_ = -1;
};

} // namespace brevet
