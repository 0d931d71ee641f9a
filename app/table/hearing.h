#pragma once

#include "app/text/speech.h"
#include "rules/play/draft.h"

namespace brevet {

/// What the words of one line are read against, and what is to be said about them.
struct Hearing {
    /// A script cannot be asked, so it is warned where an umpire would be.
    enum class From { Script, Umpire };

    Hearing(Draft state, Speech spoken = {}, From speaker = From::Script)
        : draft(std::move(state)), speech(std::move(spoken)), from(speaker) {}

    /// Two values for one thing. They are queried, except that a script which named both has always got the second.
    void noteConflict(const Message& label, const Message& first, const Message& second, bool isBare = false);

    Draft draft;
    Speech speech;
    From from;
    /// What was dropped, or taken in one of several ways.
    std::vector<Message> warnings;
};

} // namespace brevet
