// What a draft is, once its mends are laid over what was read.
#include "app/muster/roster_draft.h"

#include "app/muster/game_roster.h"
#include "rules/core/spelling.h"
#include "rules/play/status.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

/// A value that no longer fits the rules is kept among the mends, in case the umpire goes back to the earlier ones.
void mendFields(RosterEntry& entry, const RosterWork::Mend& mend, const Book& book) {
    for (const auto& [id, typed] : mend.fields) {
        const auto* field = findById(book.fields, id);
        const auto value = orNothing([&, &typed = typed]() -> std::optional<Value> {
            if (field == nullptr || !belongsInRoster(*field)) {
                return std::nullopt;
            }
            return readRosterValue(typed, *field);
        });
        if (value) {
            entry.fields[id] = *value;
            entry.assumed.erase(id);
        }
    }
}

/// What was assumed for a regiment, such as its muskets, must not stay when it turns out to be a battery.
void assumeAfresh(RosterEntry& entry, const Book& book, const RosterDefaults& defaults) {
    const auto wasAssumed = std::exchange(entry.assumed, {});
    std::erase_if(entry.fields, [&](const auto& field) {
        return wasAssumed.contains(field.first) && findById(book.fields, field.first)->start &&
               !findById(book.fields, field.first)->strength;
    });
    const auto all = defaults.completed(entry.kind, entry.fields);
    std::erase_if(entry.fields, [&](const auto& field) { return !all.contains(field.first); });
    for (const auto& field : book.fields) {
        const bool isWanted = field.strength || (book.roster.expects(field) && !field.type.is(Type::Base::Flag));
        if (all.contains(field.id) && ((isWanted && entry.fields.try_emplace(field.id, all.at(field.id)).second) ||
                                       wasAssumed.contains(field.id))) {
            entry.assumed.insert(field.id);
        }
    }
}

} // namespace

void RosterDraft::applyMends() {
    roster_ = read_;
    keys_.clear();
    positions_.clear();
    std::map<std::string, int> seen;
    for (const auto& entry : roster_.entries) {
        const auto stem = fmt::format("{}\n{}", read_.lines[entry.source.value_or(0)].key, idOf(entry.kind));
        keys_.push_back(stem + std::to_string(++seen[stem]));
    }
    for (const auto& [key, mend] : work_.mends) {
        if (mend.added) {
            roster_.entries.push_back({*mend.added});
            keys_.push_back(key);
        }
    }
    for (std::size_t at = 0; at < keys_.size(); ++at) {
        positions_[keys_[at]] = at;
    }
    const RosterDefaults defaults(*rules_);
    for (const auto& [key, mend] : work_.mends) {
        const auto at = positionOf(key);
        if (!at) {
            continue;
        }
        auto& entry = roster_.entries[*at];
        entry.name = mend.name.value_or(entry.name);
        mendFields(entry, mend, *rules_);
        if (entry.kind != Kind::Side && (mend.added || !mend.fields.empty())) {
            assumeAfresh(entry, *rules_, defaults);
        }
        const auto parent = mend.parent ? positionOf(*mend.parent) : std::nullopt;
        if (mend.parent && (parent ? !standsUnder(parent, *at) : mend.parent->empty())) {
            entry.parent = parent;
        }
    }
    listRows();
}

void RosterDraft::listRows() {
    const auto& entries = roster_.entries;
    std::map<std::optional<std::size_t>, std::vector<std::size_t>> under;
    std::vector<bool> becameAnEntry(roster_.lines.size());
    std::vector<std::size_t> sides;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        under[entries[at].parent].push_back(at);
        if (const auto source = entries[at].source) {
            becameAnEntry[*source] = true;
        }
        if (entries[at].kind == Kind::Side) {
            sides.push_back(at);
        }
    }
    if (onlySide_ && sides.size() > 1) {
        const auto* named =
            firstWhere(sides, [&](std::size_t side) { return entries[side].isCalled(onlySide_->first); });
        sides = {named != nullptr ? *named : sides[std::min(onlySide_->second, sides.size() - 1)]};
    }
    rows_.clear();
    // A line that became nothing stands after the one before it.
    std::vector<bool> isListed = becameAnEntry;
    const auto listLinesFrom = [&](std::size_t source, std::size_t depth) {
        for (; source < isListed.size() && !isListed[source]; ++source) {
            rows_.push_back({roster_.lines[source].key, std::nullopt, source, depth});
            isListed[source] = true;
        }
    };
    listLinesFrom(0, 0);
    std::vector<Row> waiting;
    const auto await = [&](const Row* above) {
        for (const auto member : std::views::reverse(under[above != nullptr ? above->entry : std::nullopt])) {
            const bool isUsually = entries[member].kind == Kind::Side ? std::ranges::count(sides, member) > 0
                                                                      : above == nullptr || above->isIncluded;
            const auto mend = work_.mends.find(keys_[member]);
            waiting.push_back({keys_[member], member, entries[member].source, above != nullptr ? above->depth + 1 : 0,
                               mend != work_.mends.end() ? mend->second.isIncluded.value_or(isUsually) : isUsually});
        }
    };
    for (await(nullptr); !waiting.empty();) {
        const auto row = std::move(waiting.back());
        waiting.pop_back();
        rows_.push_back(row);
        await(&row);
        if (row.source && (waiting.empty() || waiting.back().source != row.source)) {
            const auto kind = entries[row.entry.value_or(0)].kind;
            listLinesFrom(*row.source + 1, row.depth + (kind == Kind::Side || kind == Kind::Command ? 1 : 0));
        }
    }
}

Roster RosterDraft::accepted() const {
    Roster accepted;
    // What is under an entry that is left out moves up a level.
    std::map<std::optional<std::size_t>, std::optional<std::size_t>> placeOf;
    for (const auto& row : rows_) {
        if (!row.entry) {
            continue;
        }
        auto entry = roster_.entries[*row.entry];
        entry.parent = placeOf[entry.parent];
        placeOf[row.entry] = row.isIncluded ? accepted.entries.size() : entry.parent;
        if (row.isIncluded) {
            accepted.entries.push_back(std::move(entry));
        }
    }
    return accepted;
}

std::vector<RosterWarning> RosterDraft::notes() const {
    std::vector<bool> isLeftOut(roster_.lines.size());
    for (const bool isIncluded : {false, true}) {
        for (const auto& row : rows_) {
            if (row.entry && row.source && row.isIncluded == isIncluded) {
                isLeftOut[*row.source] = !isIncluded;
            }
        }
    }
    return filtered(rosterNotes(roster_), [&](const RosterWarning& note) {
        return !std::ranges::all_of(note.sources, [&](std::size_t source) { return isLeftOut[source]; });
    });
}

std::int64_t RosterDraft::unseenNotes() const {
    return std::ranges::count_if(notes(),
                                 [&](const RosterWarning& note) { return !work_.seen.contains(render(note.text)); });
}

void RosterDraft::seeNotes() {
    for (const auto& note : notes()) {
        work_.seen.insert(render(note.text));
    }
}

} // namespace brevet
