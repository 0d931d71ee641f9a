#pragma once

#include "app/report/paper/document.h"
#include "rules/play/knowledge.h"

namespace brevet::paper {

/// What a book's author has to say to one reader of one game, with the figures in force filled in. It goes through
/// that reader's Knowledge, so a sentence that rests on another's secret is left out.
class AuthorsWords {
public:
    AuthorsWords(const Draft& game, const Viewer& viewer, Speech speech);

    [[nodiscard]] const Viewer& viewer() const { return known_.viewer(); }
    /// The game at its scale, as the scenario lists it.
    [[nodiscard]] const Draft& asListed() const { return listed_; }

    /// A figure from a house chart or the umpire's own has its sign. Empty if the reader may not know.
    [[nodiscard]] QString of(const Wording& wording) const;
    /// None if the book has no such definition without parameters, or the reader may not know what it comes to.
    [[nodiscard]] Value valueOfDefinition(const std::string& id) const;
    /// The advice on a topic that holds for this reader, each paragraph under its label, after a section's heading.
    /// False if there is none.
    bool addAdvice(Handout& handout, Advice::Topic topic) const;

private:
    [[nodiscard]] bool isForTheReader(const Advice& advice) const;

    Knowledge known_;
    Speech speech_;
    State listedState_;
    Draft listed_;
};

} // namespace brevet::paper
