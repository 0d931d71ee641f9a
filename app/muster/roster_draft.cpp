// What the umpire does to a draft. roster_draft_rows.cpp works out what it then is.
#include "app/muster/roster_draft.h"

#include "app/muster/game_roster.h"
#include "app/muster/read_roster.h"
#include "rules/core/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {

RosterDraft::RosterDraft(BookPtr rules) : rules_(std::move(rules)) {}

void RosterDraft::setRules(BookPtr rules) {
    rules_ = std::move(rules);
    read();
}

void RosterDraft::setWords(std::vector<TaughtWord> words) {
    work_.guidance.words = std::move(words);
    read();
}

void RosterDraft::setSideNames(std::vector<std::string> names) {
    if (work_.guidance.sides != names) {
        work_.guidance.sides = std::move(names);
        read();
    }
}

void RosterDraft::takeOnlySide(std::optional<std::pair<std::string, std::size_t>> side) {
    onlySide_ = std::move(side);
    listRows();
}

void RosterDraft::restore(RosterWork work) {
    remember();
    work.guidance.words = work_.guidance.words;
    work.guidance.sides = work_.guidance.sides;
    work_ = std::move(work);
    read();
}

void RosterDraft::setText(std::string text) {
    if (text != work_.text) {
        remember();
        work_.text = std::move(text);
        read();
    }
}

std::set<std::size_t> RosterDraft::say(const Keys& rows, LineRole role, bool alike) {
    const std::set chosen(rows.begin(), rows.end());
    std::set<std::size_t> sources;
    std::set<std::pair<std::string, LineRole>> shapes;
    for (const auto& row : rows_) {
        if (row.source && chosen.contains(row.key)) {
            sources.insert(*row.source);
            shapes.emplace(read_.lines[*row.source].shape, read_.lines[*row.source].role);
        }
    }
    // Sides are few, and one too many splits an army.
    for (std::size_t at = 0; alike && role != LineRole::Side && at < read_.lines.size(); ++at) {
        if (const auto& line = read_.lines[at]; !line.isTold && shapes.contains({line.shape, line.role})) {
            sources.insert(at);
        }
    }
    remember();
    for (const auto source : sources) {
        work_.guidance.roles[read_.lines[source].key] = role;
    }
    read();
    return sources;
}

void RosterDraft::sayColumn(const std::string& key, const std::string& heading) {
    remember();
    work_.guidance.columns[key] = heading;
    read();
}

void RosterDraft::rename(const std::string& row, const std::string& name) {
    if (trimmed(name).empty()) {
        throw Refusal(phrase("A name cannot be empty."));
    }
    remember();
    work_.mends[row].name = trimmed(name);
    applyMends();
}

std::size_t RosterDraft::setField(const Keys& rows, const Field& field, const std::string& typed) {
    const auto value = readRosterValue(typed, field);
    const auto isCounted = [&](const Value& option) {
        return std::ranges::any_of(rules_->roster.counted, [&](const RosterWords::Counted& kind) {
            return kind.field == field.id && kind.options.contains(option.text());
        });
    };
    const RosterDefaults defaults(*rules_);
    const auto hasField = [&](const Row* row) {
        const auto& entry = roster_.entries[row->entry.value_or(0)];
        const auto all = entry.kind != Kind::Side ? defaults.completed(entry.kind, entry.fields) : RosterFields();
        // A brigade's new muskets are not for its battery.
        return all.contains(field.id) &&
               (isCounted(all.at(field.id)) == isCounted(value) || (rows.size() == 1 && rows.front() == row->key));
    };
    const auto changed = filtered(withMembers(rows), hasField);
    if (changed.empty()) {
        throw Refusal(phrase("None of those that are selected has {field}.").with("field", bookPhrase(field.label)));
    }
    remember();
    for (const auto* row : changed) {
        work_.mends[row->key].fields[field.id] = typed;
    }
    applyMends();
    return changed.size();
}

void RosterDraft::include(const Keys& rows, bool isIncluded) {
    remember();
    for (const auto* row : withMembers(rows)) {
        work_.mends[row->key].isIncluded = isIncluded;
    }
    listRows();
}

void RosterDraft::move(const Keys& rows, const std::string& parent) {
    const auto command = positionOf(parent);
    const auto movable = filtered(rows, [&](const std::string& key) {
        const auto entry = positionOf(key);
        return entry && roster_.entries[*entry].kind != Kind::Side && !standsUnder(command, *entry);
    });
    // Members go with their command, and stay in it.
    std::set<std::optional<std::size_t>> moving;
    for (const auto& key : movable) {
        moving.insert(positionOf(key));
    }
    remember();
    for (const auto& key : movable) {
        if (!moving.contains(roster_.entries[positions_.at(key)].parent)) {
            work_.mends[key].parent = parent;
        }
    }
    applyMends();
}

std::string RosterDraft::add(Kind kind, const std::string& name, const std::string& beside) {
    auto parent = kind == Kind::Side ? std::nullopt : positionOf(beside);
    if (parent && (roster_.entries[*parent].kind == Kind::Unit || roster_.entries[*parent].kind == Kind::Leader)) {
        parent = roster_.entries[*parent].parent;
    }
    remember();
    auto key = fmt::format("\n{:06}", work_.mends.size());
    work_.mends[key] = {.name = name, .parent = parent ? keys_[*parent] : "", .added = kind};
    applyMends();
    return key;
}

void RosterDraft::undo() {
    if (canUndo()) {
        auto work = std::move(earlier_.back());
        earlier_.pop_back();
        restore(std::move(work));
        earlier_.pop_back();
    }
}

void RosterDraft::remember() {
    constexpr std::size_t mostSteps = 100;
    if (earlier_.size() == mostSteps) {
        earlier_.erase(earlier_.begin());
    }
    earlier_.push_back(work_);
}

void RosterDraft::read() {
    fault_ = {};
    try {
        read_ = readRoster(*rules_, work_.text, work_.guidance);
    } catch (const Refusal& refusal) {
        read_ = {};
        fault_ = refusal.reason;
    }
    applyMends();
}

std::optional<std::size_t> RosterDraft::positionOf(const std::string& key) const {
    const auto found = positions_.find(key);
    return found != positions_.end() ? std::optional(found->second) : std::nullopt;
}

bool RosterDraft::standsUnder(std::optional<std::size_t> entry, std::size_t superior) const {
    while (entry && entry != superior) {
        entry = roster_.entries[*entry].parent;
    }
    return entry.has_value();
}

std::vector<const RosterDraft::Row*> RosterDraft::withMembers(const Keys& rows) const {
    const std::set chosen(rows.begin(), rows.end());
    std::vector<const Row*> found;
    std::optional<std::size_t> depth;
    for (const auto& row : rows_) {
        if (row.entry && (!depth || row.depth <= *depth)) {
            depth = chosen.contains(row.key) ? std::optional(row.depth) : std::nullopt;
        }
        if (row.entry && depth) {
            found.push_back(&row);
        }
    }
    return found;
}

} // namespace brevet
