#include "app/muster/columns.h"
#include "app/muster/outline.h"
#include "app/muster/roll.h"
#include "rules/book/reading.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet::muster {
namespace {

/// A count in a cell, where 1,200 and 1.200 and 1 200 can only be thousands.
std::optional<Number> countIn(std::string cell) {
    const auto mark = cell.find_first_of(",. '");
    if (mark > 0 && mark <= 3 && mark + 4 == cell.size() && !cell.starts_with('0')) {
        cell.erase(mark, 1);
    }
    return parseQuantity(cell);
}

bool isBlank(const std::string& cell) {
    const auto plain = plainPunctuation(cell);
    return trimmed(plain).empty() || plain == "-" || lowerCase(plain) == "n/a";
}

/// Cells copied from a web page have no-break spaces in and around them.
std::string withPlainSpaces(const std::string& cell) {
    const auto plain = replaced(cell, "\u00A0", " ");
    return plain == cell ? cell : std::string(trimmed(plain));
}

class TableReader {
public:
    explicit TableReader(Roll& roll) : roll_(roll), outline_(roll) {}

    void read(const CsvRow& row) {
        if (std::ranges::all_of(row.cells, isBlank)) {
            return;
        }
        if (auto columns = columnsOf(row, roll_.book, roll_.lexicon); !columns.empty()) {
            return useColumns(std::move(columns), row.line);
        }
        row_ = &row;
        const auto name = cell(Holds::Name);
        const auto filled = std::ranges::count_if(row.cells, std::not_fn(isBlank));
        const bool addsUp = !has(Holds::Kind) && (isSum(name) || isSum(*std::ranges::find_if_not(row.cells, isBlank)));
        if (addsUp || (columns_.empty() && filled > 1)) {
            roll_.leaveUnread(row.line, trimmed(row.text));
        } else if (filled == 1 && (row.cells.size() == 1 || name.empty() || !has(Holds::Command))) {
            readLoneCell();
        } else {
            readEntry();
        }
    }

    void finish() { outline_.finish(); }

private:
    using Holds = Column::Holds;

    [[nodiscard]] bool has(Holds holds) const { return std::ranges::count(columns_, holds, &Column::holds) > 0; }

    [[nodiscard]] std::string cellAt(std::size_t column) const {
        return column < row_->cells.size() && !isBlank(row_->cells[column]) ? withPlainSpaces(row_->cells[column]) : "";
    }

    [[nodiscard]] std::string cell(Holds holds) const {
        const auto column = std::ranges::find(columns_, holds, &Column::holds);
        return column == columns_.end() ? "" : cellAt(static_cast<std::size_t>(column - columns_.begin()));
    }

    void useColumns(std::vector<Column> columns, int line) {
        columns_ = std::move(columns);
        const auto names = std::ranges::find(columns_, Holds::Unknown, &Column::holds);
        if (!has(Holds::Name) && names != columns_.end()) {
            names->holds = Holds::Name;
            roll_.warn(line,
                       phrase("The column “{heading}” is taken to hold the names.").with("heading", names->heading));
        }
        commandColumns_.clear();
        filledDown_ = false;
        std::set<Holds> seen;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            auto& holds = columns_[index].holds;
            if (holds == Holds::Command) {
                commandColumns_.push_back(index);
            } else if (holds != Holds::Field && !seen.insert(holds).second) {
                holds = Holds::Unknown;
            }
        }
        std::ranges::stable_sort(commandColumns_, {}, [&](std::size_t index) { return columns_[index].meaning.level; });
        above_.assign(commandColumns_.size(), "");
        if (!commandColumns_.empty() && title_) {
            roll_.leaveUnread(title_->line, title_->text);
        } else if (title_) {
            readHeading(*title_);
        }
        title_.reset();
    }

    /// A heading between the rows, or a title above them.
    void readLoneCell() {
        const auto lone = std::ranges::find_if_not(row_->cells, isBlank);
        const auto column = static_cast<std::size_t>(lone - row_->cells.begin());
        const Place place{row_->line, 0, *lone};
        if (columns_.empty()) {
            if (title_) {
                roll_.leaveUnread(title_->line, title_->text);
            }
            title_ = place;
        } else if (commandColumns_.empty()) {
            readHeading(place);
        } else if (std::ranges::count(commandColumns_, column) > 0 && row_->cells.size() > 1) {
            commandOfRow(side_);
        } else {
            roll_.leaveUnread(place.line, place.text);
        }
    }

    void readHeading(const Place& place) {
        auto statement = statementOf({plainLine(place.text), roll_.lexicon}, roll_.book, roll_.lexicon, false);
        // Only the words for a command tell a heading above the table from its title.
        if (title_ && statement.form != Statement::Form::Side && !statement.level && !statement.ranked) {
            statement = {};
        }
        outline_.add(std::move(statement), place);
    }

    void readEntry() {
        const auto stated = kindNamed(lowerCase(cell(Holds::Kind)));
        const auto kind = stated == Kind::Command || stated == Kind::Leader ? *stated : Kind::Unit;
        const auto leader = cell(Holds::Leader);
        Facts facts;
        Facts leaderFacts;
        for (std::size_t index = 0; index < row_->cells.size(); ++index) {
            if (const auto text = cellAt(index); !text.empty()) {
                static const Column headless;
                const auto& column = index < columns_.size() ? columns_[index] : headless;
                const bool isLeaders =
                    !leader.empty() && column.holds == Holds::Field && !includes(column.meaning.field->kinds, kind);
                if (column.holds != Holds::Kind || stated != kind) {
                    readCell(text, column, isLeaders ? Kind::Leader : kind, isLeaders ? leaderFacts : facts);
                }
            }
        }
        const auto name = cell(Holds::Name);
        const bool described = !facts.stated.empty() || !facts.tallies.empty() || facts.bare;
        if (name.empty() && !described && leader.empty()) {
            return roll_.leaveUnread(row_->line, trimmed(row_->text));
        }
        if (const auto side = cell(Holds::Side); !side.empty() && side_ != roll_.side(side, row_->line)) {
            side_ = roll_.side(side, row_->line);
            above_.assign(above_.size(), "");
            last_.reset();
        }
        const auto parent =
            has(Holds::Command) || has(Holds::Side) ? commandOfRow(side_) : outline_.parentFor({row_->line});
        if (!leader.empty() && leaders_.emplace(parent, slug(leader)).second) {
            roll_.add(Kind::Leader, leader, parent, std::move(leaderFacts), row_->line);
        }
        if (name.empty() && !described) {
            return;
        }
        const auto position = roll_.add(kind, name, parent, std::move(facts), row_->line);
        if (kind == Kind::Command) {
            listed_[{side_, name}] = position;
        }
        if (filledDown_) {
            roll_.remark(position, phrase("No command is given, so the one in the row above is assumed"));
        }
        last_ = position;
    }

    /// The command that the row's cells name, added if it is new.
    std::optional<std::size_t> commandOfRow(std::optional<std::size_t> parent) {
        filledDown_ = false;
        for (std::size_t level = 0; level < commandColumns_.size(); ++level) {
            const auto name = cellAt(commandColumns_[level]);
            // A table with a row for each command leaves the cell blank on purpose.
            if (has(Holds::Kind) || (!name.empty() && name != above_[level])) {
                std::fill(above_.begin() + static_cast<std::ptrdiff_t>(level), above_.end(), "");
                above_[level] = name;
            }
            if (!above_[level].empty()) {
                filledDown_ = name.empty();
                parent = commandCalled(above_[level], parent);
            }
        }
        return parent;
    }

    std::size_t commandCalled(const std::string& name, std::optional<std::size_t> parent) {
        // Of several listed commands with one name, the one meant is the one that the rows have reached.
        if (listed_.contains({side_, name})) {
            for (auto open = last_; open; open = roll_[*open].parent) {
                if (roll_[*open].kind == Kind::Command && roll_[*open].name == name) {
                    return *open;
                }
            }
            return listed_.at({side_, name});
        }
        const std::pair key(parent, slug(name).empty() ? name : slug(name));
        if (!commands_.contains(key)) {
            commands_[key] = roll_.add(Kind::Command, name, parent, {}, row_->line);
        }
        return commands_.at(key);
    }

    void readCell(const std::string& text, const Column& column, Kind kind, Facts& facts) {
        if (column.holds == Holds::Field) {
            return readField(text, column.meaning, kind, facts);
        }
        if (const auto number = column.holds == Holds::Strength ? countIn(plainPunctuation(text)) : std::nullopt) {
            facts.bare = number;
            return;
        }
        const bool isLoose =
            column.holds == Holds::Unknown || column.holds == Holds::Strength || column.holds == Holds::Kind;
        if (!isLoose || readWords(text, kind, facts)) {
            return;
        }
        if (column.holds != Holds::Unknown || column.heading.empty()) {
            facts.doubts.push_back(phrase("“{text}” was not read.").with("text", text));
        } else if (unknownColumns_.insert(column.heading).second) {
            roll_.warn(
                row_->line,
                phrase("The rules have no “{heading}”, so that column was not read.").with("heading", column.heading));
        }
    }

    void readField(const std::string& text, const Meaning& label, Kind kind, Facts& facts) const {
        const auto& field = *label.field;
        const bool whole = !label.rates.empty() || field.type.measure == Type::Measure::Whole;
        if (const auto amount = label.counts() && whole ? countIn(plainPunctuation(text)) : std::nullopt) {
            return facts.count(label, *amount);
        }
        try {
            facts.stated[field.id] = readValue(text, field.type, field.label, {});
        } catch (const Refusal& refusal) {
            if (!readWords(text, kind, facts) &&
                !(label.counts() && readWords(text + " " + label.spelling, kind, facts))) {
                facts.doubts.push_back(refusal.reason);
            }
        }
    }

    /// Takes a cell that is all in the lexicon's words, whatever its column.
    bool readWords(const std::string& text, Kind kind, Facts& facts) const {
        const Passage passage(plainLine(text), roll_.lexicon, Passage::Slips::Anywhere);
        auto read = facts;
        std::size_t known = 0;
        for (const auto& mark : passage.marks) {
            known += read.take(mark, passage, roll_.book, kind) ? mark.end - mark.first : 0;
        }
        const bool whole =
            known == passage.words.size() && (read.stated != facts.stated || read.tallies != facts.tallies);
        if (whole) {
            facts = std::move(read);
        }
        return whole;
    }

    using Name = std::pair<std::optional<std::size_t>, std::string>;

    Roll& roll_;
    Outline outline_;
    const CsvRow* row_ = nullptr;
    std::optional<Place> title_;
    std::vector<Column> columns_;
    /// From the largest command, and what each last held.
    std::vector<std::size_t> commandColumns_;
    std::vector<std::string> above_;
    bool filledDown_ = false;
    std::optional<std::size_t> side_;
    std::optional<std::size_t> last_;
    /// The commands that cells have named, by their parent, and those with a row of their own, by their side.
    std::map<Name, std::size_t> commands_;
    std::map<Name, std::size_t> listed_;
    std::set<Name> leaders_;
    std::set<std::string> unknownColumns_;
};

} // namespace

bool readTable(std::string_view text, Roll& roll) {
    constexpr std::size_t mostTitleRows = 40;
    std::vector<CsvRow> best;
    std::size_t mostKnown = 0;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        auto rows = rowsOf(text, separator);
        for (const auto& row : std::span(rows).first(std::min(rows.size(), mostTitleRows))) {
            const auto columns = columnsOf(row, roll.book, roll.lexicon);
            const auto known =
                columns.size() -
                static_cast<std::size_t>(std::ranges::count(columns, Column::Holds::Unknown, &Column::holds));
            if (known > mostKnown) {
                mostKnown = known;
                best = std::move(rows);
                break;
            }
        }
    }
    TableReader reader(roll);
    for (const auto& row : best) {
        reader.read(row);
    }
    reader.finish();
    return mostKnown > 0;
}

} // namespace brevet::muster
