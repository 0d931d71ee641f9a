#pragma once

#include "app/muster/game_roster.h"
#include "app/muster/marks.h"

namespace brevet::muster {

/// A roster while it is being read. It turns what was said of each subject into fields, and owns up to every guess.
class Roll {
public:
    Roll(const Book& rules, const Lexicon& words);

    /// Returns the new entry's position. A nameless unit is named after its command.
    std::size_t add(Kind kind, const std::string& name, std::optional<std::size_t> parent, Facts facts, int line);
    void amend(std::size_t position, Facts facts, int line);
    /// The side of this name, added if it is new.
    std::size_t side(const std::string& name, int line);
    /// A leader who is already listed, by his surname or nearly that.
    std::optional<std::size_t> leaderCalled(const std::string& name, std::optional<std::size_t> side, int line);
    [[nodiscard]] std::string commandName(const std::string& leader, std::optional<std::size_t> level) const;
    [[nodiscard]] const RosterEntry& operator[](std::size_t position) const { return roster_.entries[position]; }
    /// Whether there is a unit anywhere under it.
    [[nodiscard]] bool hasMembers(std::size_t command) const { return manned_.contains(command); }
    void withdraw(std::size_t position) { withdrawn_.insert(position); }

    void leaveUnread(int line, std::string_view text);
    void warn(int line, Message text);
    /// The same remark on many subjects makes one warning, which names them.
    void remark(std::size_t position, const Message& text);

    Roster close();

    const Book& book;
    const Lexicon& lexicon;

private:
    struct Remark {
        int line = 0;
        Message text;
        std::vector<std::string> names;
    };

    [[nodiscard]] std::string nameFor(Kind kind, std::optional<std::size_t> parent);
    void doubt(std::size_t position, int line, Message text);
    void takeFromNames(std::size_t position, const Facts& facts);
    void convert(std::size_t position, const Meaning& label, Number amount);
    void takeBareNumber(std::size_t position, Number amount);
    void set(std::size_t position, const Field& field, const Value& value, int line);
    void assumeTheRest(std::size_t position);

    RosterDefaults defaults_;
    Roster roster_;
    std::set<std::size_t> withdrawn_;
    std::set<std::size_t> manned_;
    /// The surname of each command's first leader.
    std::map<std::size_t, std::string> commanders_;
    std::map<std::string, int> namesGiven_;
    /// By their English text.
    std::map<std::string, Remark> remarks_;
};

/// Fills a roll from an order of battle that is written as headings and lines.
void readLines(std::string_view text, Roll& roll);
/// The same from one that has a row of column headings. False, with nothing read, if there is no such row.
bool readTable(std::string_view text, Roll& roll);

} // namespace brevet::muster
