#pragma once

#include "rules/play/entry.h"

namespace brevet {

// One entry as it is told at the table. What the onlookers may read is what may be read aloud; whatever else the viewer
// may know is kept apart as secret.

/// The dice of one throw.
struct ShownThrow {
    /// Empty where only the total was called.
    std::vector<int> faces;
    std::optional<int> calledTotal;

    bool operator==(const ShownThrow&) const = default;
};

/// A warning or a reminder.
struct Remark {
    Message text;
    bool warns = false;
    bool secret = false;
    /// It only says whose phone the entry came from.
    bool credits = false;

    bool operator==(const Remark&) const = default;
};

struct Telling {
    /// The one of its sentences that says how it came out. See headlineText().
    Message headline;
    /// All that may be read aloud. It and the headline are empty if the whole entry is a secret.
    Message sentence;
    Message secret;
    /// The umpire's own words.
    Message note;
    std::vector<ShownThrow> throws;
    /// What to do to figures and markers, a sentence each. None of it is secret.
    std::vector<Message> onTheTable;
    std::vector<Remark> remarks;
    /// A line whose audience is not everyone is a secret.
    std::vector<Line> working;
    /// It rests on a house value.
    bool house = false;

    /// Whether the viewer may know nothing of it.
    [[nodiscard]] bool empty() const { return sentence.empty() && secret.empty() && note.empty(); }
    bool operator==(const Telling&) const = default;
};

/// The dice are read from the working and not from an entry's list of them, because only lines have an audience.
std::optional<ShownThrow> throwOnLine(const Line& line);
/// The secret in a reminder that says it is one, or null.
const Message* secretWithin(const Message& reminder);
bool saysThePhaseIsEnding(const Message& sentence);
/// All but `onTheTable`, which takes the state: see tableSteps().
Telling tell(const Entry& entry, const Book& book, const Viewer& viewer);

class Speech;
/// A headline in few words: a long sentence stops where its details begin.
std::string headlineText(const Message& headline, const Speech& speech);

/// What is read aloud, with nothing said twice.
struct AloudReading {
    std::string headline;
    std::string rest;
};
AloudReading readingOf(const Telling& told, const Speech& speech);

} // namespace brevet
