#pragma once

#include "app/game/history.h"
#include "rules/play/draft.h"

#include <QObject>
#include <QStringList>

#include <atomic>
#include <variant>

namespace brevet {

class Backups;
class FileFault;
class GameFile;

/// What one step, or another program's steps, did to a game. Each view redraws only for what it shows.
struct GameChange {
    /// The game has taken up another edition of its book.
    bool book = false;
    bool clock = false;
    bool due = false;
    /// Subjects were added to the list or taken off it.
    bool subjects = false;
    std::vector<FieldChange> fields;
    /// What is left for later turns.
    bool delayed = false;

    void add(const Changes& changes);
    /// False where only the log has grown, as by a note.
    [[nodiscard]] bool touchesState() const { return book || clock || due || subjects || delayed || !fields.empty(); }
};

/// One open game. Whatever changes it is committed to its file first; a refusal is thrown and changes nothing.
class Game : public QObject {
    Q_OBJECT

public:
    /// Without a seed, the dice are seeded from the system's entropy.
    static std::unique_ptr<Game> create(const QString& path, const Book& book, const std::string& scale = "",
                                        const Inputs& options = {}, std::optional<std::uint64_t> seed = {});
    /// How far the dice have been rolled in actions that then stopped for a player. The file does not know of those.
    using DiceSeen = std::shared_ptr<std::atomic<std::uint64_t>>;

    /// Give it the diceSeen() of another opening of the same game, and neither rolls what the other has shown.
    explicit Game(const QString& path, DiceSeen diceSeen = std::make_shared<DiceSeen::element_type>());
    ~Game() override;

    [[nodiscard]] QString path() const;
    /// The edition in force. Hold the pointer, not the book, across an action.
    [[nodiscard]] const BookPtr& book() const { return book_; }
    [[nodiscard]] BookPtr bookAt(int revision) const;
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Draft draft() const;
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const DiceSeen& diceSeen() const { return diceSeen_; }
    [[nodiscard]] Record record(int number) const;
    /// The entry that made it due, by its number in the umpire's log.
    [[nodiscard]] std::optional<int> causeOf(const DueItem& item) const { return history_.causeOf(item); }

    Record act(const Action& action, const Called& typed = {});
    /// The same, but it stops at an uncalled throw of those who throw their own, and then records nothing.
    std::variant<Record, NeedsDice> attempt(const Action& action, const Called& typed, const OwnDice& ownDice);
    Record undo();
    Record redo();
    /// Plays on with changed charts, as a logged action. The book must have the same fields, phases and subjects.
    Record takeUp(const BookPtr& revised);
    /// Takes in what another program has added to the file. A file that is gone or replaced shows as trouble().
    void refresh();

    /// Copies the game to a new file and plays on there, also when the old one is gone or cannot be written.
    /// Never overwrites.
    void saveAs(const QString& path);
    /// What is wrong with the file or its backups, to be shown for as long as it lasts. Empty when all is well.
    [[nodiscard]] Message trouble() const;
    /// Each new turn is backed up on another thread. This waits for that, and so does the destructor.
    void finishBackups();

    /// The records that `make` returns, given the game's dice, become one step of undo. It may be called again if
    /// another program has written in the meantime. Returns them numbered.
    std::vector<Record> commit(const std::function<std::vector<Record>(DiceStream)>& make,
                               const BookPtr& revised = nullptr);
    [[nodiscard]] int nextRevision() const;

Q_SIGNALS:
    /// Records have been added.
    void changed(const brevet::GameChange& change);
    void troubleChanged();
    /// It is played on in another file.
    void moved();

private:
    void take(const Record& record);
    void takeNewRecords();
    std::vector<Record> append(const std::function<std::vector<Record>(DiceStream)>& make, const BookPtr& revised);
    void noteFault(const FileFault& fault);
    void setTrouble(Message& which, Message now);
    /// Returns whether that is another one.
    bool useBookInForce();
    void noteFreshRoll(Entry& entry) const;

    std::unique_ptr<GameFile> file_;
    mutable std::map<int, BookPtr> books_;
    BookPtr book_;
    State state_;
    /// What each draft() is a copy of, so that they share one index.
    mutable std::optional<Draft> view_;
    History history_;
    DiceStream stream_;
    DiceSeen diceSeen_;
    /// The first lasts until the file is back, the second until it takes an action.
    Message lostFile_;
    Message failedWrite_;
    std::unique_ptr<Backups> backups_;
};

/// The backups of the game at this path, the newest sound one first and then those before it. Empty if none is sound.
QStringList backupsOf(const QString& path);

} // namespace brevet
