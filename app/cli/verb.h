#pragma once

#include "app/game/command.h"
#include "app/text/speech.h"
#include "rules/play/audience.h"

#include <QJsonObject>

#include <iosfwd>

namespace brevet {

/// What a verb answers, for scripts and for people.
struct Reply {
    QJsonObject json;
    QString text;
    /// 1 where the answer itself is that something is wrong.
    int status = 0;
};

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// One call of a verb. For a verb that takes a game, the GAME word has been taken and the game is open.
struct Call {
    Command command;
    Game* game = nullptr;
    Streams streams;
    /// With the catalogues of the game's book, if there is a game.
    Speech speech;

    [[nodiscard]] bool wantsJson() const { return command.has("json"); }
    /// The side that --for names, or else the umpire.
    [[nodiscard]] Viewer viewer() const;
};

struct Verb {
    std::string name;
    /// After the name, such as "GAME [--for SIDE]". The flags named here are those that it accepts, and a verb whose
    /// usage starts with GAME gets the game opened and can be used in `play`.
    std::string usage;
    Message purpose;
    std::function<Reply(Call&)> run;
};

/// In the order in which --help lists them.
const std::vector<Verb>& allVerbs();
/// Runs one command, prints its reply or refusal, and returns the exit status. `game` is the one that `play` holds.
int runCommand(const std::vector<std::string>& words, Streams streams, Game* game = nullptr, bool json = false);

/// The reply to anything that adds a record.
Reply recordReply(const Game& game, const Record& record);
Reply oddsReply(const Book& book, const State& state, const act::Do& action);
/// The value of --seed, if it is given.
std::optional<std::uint64_t> seedOf(const Command& command);

// One file in verbs/ for each of these.
std::vector<Verb> listVerbs();
std::vector<Verb> chartsVerbs();
std::vector<Verb> rollVerbs();
std::vector<Verb> calcVerbs();
std::vector<Verb> newVerbs();
std::vector<Verb> rosterVerbs();
std::vector<Verb> showVerbs();
std::vector<Verb> actVerbs();
std::vector<Verb> correctVerbs();
std::vector<Verb> logVerbs();
std::vector<Verb> printVerbs();
std::vector<Verb> playVerbs();
std::vector<Verb> checkVerbs();
std::vector<Verb> forecastVerbs();
std::vector<Verb> packVerbs();
std::vector<Verb> textsVerbs();
std::vector<Verb> verifyVerbs();

} // namespace brevet
