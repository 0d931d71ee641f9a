#pragma once

#include "app/muster/roster.h"

namespace brevet::muster {

using Meaning = RosterWords::Meaning;

/// All the words in which a book's rosters may be written: its [roster] tables, and its own labels and aliases.
class Lexicon : public RosterWords {
public:
    explicit Lexicon(const Book& book);

    [[nodiscard]] const Meaning* find(std::string_view key) const;

    /// By keyOf() their spelling.
    std::map<std::string, Meaning, std::less<>> meanings;
    /// The keys of the headings of a column of names.
    std::set<std::string> nameColumns;
    /// The words of the longest spelling.
    std::size_t longest = 1;

private:
    void addField(const Field& field);
    void add(const Spellings& spellings, Meaning meaning);
};

} // namespace brevet::muster
