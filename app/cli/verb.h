#pragma once

#include "app/table/command.h"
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

    [[nodiscard]] bool wantsJson() const { return command.has(flags::json); }
    /// The side that --for names, or else the umpire.
    [[nodiscard]] Viewer viewer() const;
    /// Also teaches the speech the book's catalogue.
    BookPtr open(const std::string& bookIdOrPath);
};

/// A verb that opens a game takes its first word as the file, and can be used in `play`.
enum class Opens { Nothing, Game };

struct Verb {
    Usage usage;
    std::function<Reply(Call&)> run;
    Opens opens = Opens::Nothing;
};

/// In the order in which --help lists them.
const std::vector<Verb>& allVerbs();

/// Runs one command, prints its reply or refusal, and returns the exit status. `playing` is the call of `play` that
/// read it, whose game, language and --json it shares.
int runCommand(const std::vector<std::string>& words, Streams streams, Call* playing = nullptr);
/// Whether the command may lay out a page, for which Qt needs its fonts.
bool mayDraw(const std::vector<std::string>& words);

/// Each with its line end.
QString linesText(const std::vector<Message>& lines, const Speech& speech);
Reply withWarnings(Reply reply, const std::vector<Message>& warnings, const Speech& speech);
/// The reply to anything that adds a record.
Reply recordReply(const Game& game, const Record& record, const Speech& speech);
Reply oddsReply(const Book& book, const State& state, const act::Do& action, const Speech& speech);
/// The value of --seed, if it is given.
std::optional<std::uint64_t> seedOf(const Command& command);

// One file in verbs/ for each of these.
std::vector<Verb> listVerbs();
std::vector<Verb> chartsVerbs();
std::vector<Verb> calcVerbs();
std::vector<Verb> newVerbs();
std::vector<Verb> rosterVerbs();
std::vector<Verb> showVerbs();
std::vector<Verb> clerkVerbs();
std::vector<Verb> printVerbs();
std::vector<Verb> playersVerbs();
std::vector<Verb> playVerbs();
std::vector<Verb> serveVerbs();
std::vector<Verb> authoringVerbs();
std::vector<Verb> verifyVerbs();

} // namespace brevet
