#pragma once

#include "rules/play/audience.h"
#include "rules/play/draft.h"
#include "rules/play/needs.h"
#include "rules/play/status.h"

namespace brevet {

// All that one viewer may know of a game as it stands, as plain data: ids, numbers, and messages that are not yet in
// any language. Nothing here points into the book or the state, and nothing here differs between two games that differ
// only in what is kept from the viewer. Whatever players see is made from this and from chronicle.h.

/// Values by id. A subject is given by its id, and a time as "HH:MM".
using NamedValues = std::vector<std::pair<std::string, Value>>;

struct SeenSide {
    std::string id;
    Message name;
    /// 0xRRGGBB
    std::uint32_t colour = 0;

    bool operator==(const SeenSide&) const = default;
};

/// The head of a view: whose it is, the clock, and how the game stands.
struct Overview {
    Viewer viewer;
    /// Empty unless the viewer is a side.
    Message sideName;
    Message title;
    /// These six are ids. The last two may be empty.
    std::string scenario;
    std::string rules;
    std::string scale;
    std::string phase;
    std::string activeSide;
    std::string result;
    int turn = 0;
    std::string time;
    Message phaseName;
    std::optional<Number> lastTurn;
    bool ended = false;
    /// Empty until the game is over.
    Message verdict;
    /// The weather's limit in inches, or none if it sets none. Nothing if that is a secret.
    std::optional<Value> visibility;
    /// What the scenario calls that limit, such as "Fog", or else "Visibility".
    Message weather;
    std::vector<SeenStanding> standings;
    std::vector<SeenSide> sides;
    /// The id of the side, command, leader or unit whose go it is, or empty.
    std::string acting;

    /// That of the side with this id, or a neutral one.
    [[nodiscard]] std::uint32_t colourOf(const std::string& side) const;
    /// That of the side with this id, or nothing.
    [[nodiscard]] Message nameOf(const std::string& side) const;
    /// "Turn 3 of 7 · Blue active", and the verdict once the game is over.
    [[nodiscard]] Message turnAndPhase() const;
    [[nodiscard]] std::vector<Message> standingLines() const;
    /// "Visibility 12"", if there is a limit.
    [[nodiscard]] Message visibilityLine() const;
    bool operator==(const Overview&) const = default;
};

struct SeenSubject {
    std::string id;
    Kind kind = Kind::Unit;
    Message name;
    NamedValues fields;
    /// In the roster: the id of the side at the top, if one is, and the name of what it is listed under.
    std::string army;
    Message superior;
    int depth = 0;
    /// Its label number, which only its own side is given.
    std::optional<Number> label;
    std::optional<Presence> presence;
    /// The first of its strengths that is above 0, or 0.
    Number strength;
    /// One for each of the observation's columns.
    std::vector<Message> cells;
    /// The lasting fields that have no column: choices always, and the rest where they are not at their default.
    Message particulars;

    bool operator==(const SeenSubject&) const = default;
};

struct SeenDue {
    std::string rule;
    /// An id, or empty.
    std::string subject;
    Message label;
    /// It is not rolled unasked.
    bool choice = false;
    /// The entry that made it due. Only the umpire is told, since his numbers count the secret entries too.
    std::optional<int> because;
    /// What each total of its first throw comes to. They are the umpire's too, since they may rest on secrets.
    std::optional<std::vector<Band>> bands;

    bool operator==(const SeenDue&) const = default;
};

struct Observation {
    Overview overview;
    NamedValues options;
    /// The rules, scale, length and options, a line each.
    std::vector<Message> terms;
    std::vector<Message> phases;
    /// A side's own, each with a heading.
    std::vector<std::pair<Message, Message>> briefings;
    /// For the umpire only.
    std::vector<Message> reminders;
    std::vector<SeenDue> due;
    std::vector<Message> columns;
    /// In the game's order.
    std::vector<SeenSubject> subjects;
    /// Positions among those, in the order of the roster.
    std::vector<std::size_t> roster;

    bool operator==(const Observation&) const = default;
};

Observation observe(const Book& book, const State& state, const Viewer& viewer);
/// These two give one part of it, at the cost of that part.
Overview overviewOf(const Draft& draft, const Viewer& viewer);
std::vector<SeenDue> dueFor(const Book& book, const State& state, const Viewer& viewer);

/// "Set-up", or "Turn 3, 06:00".
Message turnHeading(int turn, const std::string& time);
Message turnHeading(const Draft& draft, int turn);
/// "Range: 4"
Message labelled(Message what, Message value);

} // namespace brevet
