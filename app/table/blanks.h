#pragma once

#include "app/table/labels.h"

#include <deque>

namespace brevet {

/// Something that a line can fill in: an input, a field of whoever fills a role, a field to set, or an option.
struct Blank {
    /// What it takes to name it: any word of its own, a word that no input claims, its role as well, or its very id.
    enum class Reach { Own, Shown, ByRole, ById };

    /// As an action's inputs have it, such as "target.cover".
    std::string name;
    Caption caption;
    /// Whose it is, if it is named after a role.
    std::optional<Caption> role;
    Type type;
    Reach reach = Reach::Own;
    /// Null for a field or a set-up option.
    const Input* input = nullptr;

    [[nodiscard]] bool listsSubjects() const { return type.isList && type.base == Type::Base::Subject; }
    /// With its role, as in "Target: Cover".
    [[nodiscard]] Message label() const;
};

/// What a bare word may say: that a blank is ticked, or has this option.
struct Reading {
    const Blank* blank = nullptr;
    /// Null for a tick.
    const ChoiceOption* option = nullptr;
    Fit fit = Fit::None;

    [[nodiscard]] std::string value() const { return option != nullptr ? option->id : "yes"; }
};

/// The blanks of one line, and the words for them in one language.
class Blanks {
public:
    Blanks(const Book& book, const Procedure& procedure, Speech speech);
    /// The fields of these kinds.
    Blanks(const Book& book, Kinds kinds, Speech speech);
    Blanks(const std::deque<Option>& options, Speech speech);

    [[nodiscard]] const std::vector<Blank>& all() const { return blanks_; }
    /// By an action's name for it, which may number a list's member, as in "supports.2.position". Null if none.
    [[nodiscard]] const Blank* find(const std::string& name) const;
    /// Those that a word before = fits best.
    [[nodiscard]] std::vector<const Blank*> named(const std::string& typed) const;
    [[nodiscard]] Fit fitOfName(const std::string& typed, const Blank& blank) const;
    /// Those that a bare word fits best, with the procedure's own inputs first.
    [[nodiscard]] std::vector<Reading> readingsOf(const std::string& typed) const;

    /// Words that mean these and nothing else, beginning as `start` does if they can.
    [[nodiscard]] std::string nameFor(const Blank& blank, const std::string& start = "") const;
    [[nodiscard]] std::string wordFor(const Reading& reading, const std::string& start = "") const;
    /// Every name, tick and option, to suggest from.
    [[nodiscard]] std::vector<std::string> words() const;

private:
    [[nodiscard]] Fit fitWithRole(const std::string& typed, const Blank& blank,
                                  const std::function<Fit(const std::string&)>& fitOfWord) const;

    std::vector<Blank> blanks_;
    Speech speech_;
};

/// Whether the first reading stands although there are others: they are all the same word, and it is an input's.
bool firstPrevails(const std::vector<Reading>& readings);
/// The "2." of "supports.2.position", or nothing.
std::string memberNumberIn(const std::string& name);

} // namespace brevet
