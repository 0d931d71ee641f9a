#pragma once

#include "app/muster/roll.h"
#include "app/muster/statement.h"

namespace brevet::muster {

struct Place {
    int line = 0;
    std::size_t indent = 0;
    /// As written, for the list of what was not read.
    std::string text;
};

/// Works out the chain of command from headings: by their indentation, else by their words for a command.
class Outline {
public:
    explicit Outline(Roll& roll) : roll_(roll) {}

    void add(Statement statement, const Place& place);
    /// The command or side that a unit at this place belongs to.
    std::optional<std::size_t> parentFor(const Place& place);
    /// Takes back the headings under which nothing came.
    void finish();

private:
    struct Heading {
        std::size_t entry = 0;
        Place place;
        std::optional<std::size_t> level;
        bool led = false;
        bool leaderCameLater = false;
        /// How far in its last unit stood, if it has any.
        std::optional<std::size_t> unitIndent;
        bool hasCommands = false;
        bool hasIndentedCommands = false;

        [[nodiscard]] bool isEmpty() const { return !unitIndent && !hasCommands; }
    };

    void addHeading(Statement statement, const Place& place);
    [[nodiscard]] bool isRemark(const Statement& statement, const Place& place) const;
    [[nodiscard]] std::optional<std::size_t> innermost() const;

    Roll& roll_;
    std::vector<Heading> headings_;
    /// Positions in headings_, from the outermost.
    std::vector<std::size_t> open_;
    std::optional<std::size_t> side_;
    bool listingOfficers_ = false;
};

} // namespace brevet::muster
