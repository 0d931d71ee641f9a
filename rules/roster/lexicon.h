#pragma once

#include "rules/roster/roster.h"

namespace brevet {

class Block;

/// Reports what is wrong in a book's [roster] tables. A stage of loading, after the fields.
void checkRosterWords(const Block& root);

namespace muster {

/// So many of what is counted, such as men, make one of the field.
struct Rate {
    Number per;
    RosterFields when;
};

/// What a word or phrase tells in a roster.
struct Meaning {
    enum class Role { Setting, Label, Rank, Echelon, Filler, SideHeading, OfficerHeading };

    Role role = Role::Filler;
    /// As the rule set writes it.
    std::string spelling;
    /// The field that a Label names.
    const Field* field = nullptr;
    /// What a Setting states, and what a Label implies.
    RosterFields sets;
    /// Only of a Label whose number must be converted. The first that fits counts.
    std::vector<Rate> rates;
    /// Of an Echelon; 0 is the largest.
    std::size_t level = 0;

    [[nodiscard]] bool counts() const { return role == Role::Label && field->type.is(Type::Base::Number); }
};

/// All the words in which a book's rosters may be written: its own labels and aliases, and its [roster] tables.
struct Lexicon {
    /// By keyOf() their spelling.
    std::map<std::string, Meaning, std::less<>> meanings;
    /// The usual word for each level of command, from the largest.
    std::vector<std::string> echelons;
    /// The keys of the headings of a column of names.
    std::set<std::string> nameColumns;
    /// The fields besides strength that every roster should give, and that survivors keep.
    std::set<std::string> described;
    /// The fields that the name of a unit or of its command may tell.
    std::set<std::string> fromName;
    /// The words of the longest spelling.
    std::size_t longest = 1;

    [[nodiscard]] const Meaning* find(std::string_view key) const;
    /// Where the rule set does not say what describes a unit, its choices do.
    [[nodiscard]] bool expects(const Field& field) const;
    [[nodiscard]] bool fitsInAName(const Meaning& meaning) const;
};

Lexicon lexiconOf(const Book& book);

} // namespace muster
} // namespace brevet
