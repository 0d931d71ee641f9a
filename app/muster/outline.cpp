#include "app/muster/outline.h"

namespace brevet::muster {

void Outline::add(Statement statement, const Place& place) {
    switch (isSum(statement.name) ? Statement::Form::Unread : statement.form) {
    case Statement::Form::Unread:
        return roll_.leaveUnread(place.line, place.text);
    case Statement::Form::Unit:
        roll_.add(Kind::Unit, statement.name, parentFor(place), std::move(statement.facts), place.line);
        return;
    case Statement::Form::Heading:
        return addHeading(std::move(statement), place);
    case Statement::Form::Side:
        side_ = roll_.side(statement.name, place.line);
        headings_.push_back({*side_, place, 0});
        open_.clear();
        listingOfficers_ = false;
        return;
    case Statement::Form::OfficerList:
        listingOfficers_ = true;
        return;
    }
}

std::optional<std::size_t> Outline::innermost() const {
    return open_.empty() ? side_ : headings_[open_.back()].entry;
}

std::optional<std::size_t> Outline::parentFor(const Place& place) {
    listingOfficers_ = false;
    for (; !open_.empty(); open_.pop_back()) {
        auto& heading = headings_[open_.back()];
        const bool steppedOut = heading.unitIndent && place.indent < *heading.unitIndent &&
                                place.indent <= heading.place.indent && open_.size() > 1 &&
                                headings_[open_[open_.size() - 2]].place.indent < heading.place.indent;
        if (!steppedOut) {
            heading.unitIndent = place.indent;
            break;
        }
    }
    return innermost();
}

/// A few words directly under a heading, or among its units, open no command.
bool Outline::isRemark(const Statement& statement, const Place& place) const {
    if (open_.empty() || !statement.leader.empty()) {
        return false;
    }
    const auto& above = headings_[open_.back()];
    if (above.unitIndent == place.indent && place.indent > above.place.indent) {
        return !statement.level || *statement.level + 1 == roll_.lexicon.echelons.size();
    }
    // "15th Ohio" among the units is one whose strength is missing.
    if (!statement.level && above.unitIndent == place.indent && statement.name.find_first_of("123456789") == 0) {
        return true;
    }
    return !statement.level && above.isEmpty() && (above.level || above.led) && place.indent <= above.place.indent;
}

void Outline::addHeading(Statement statement, const Place& place) {
    if (isRemark(statement, place)) {
        return roll_.leaveUnread(place.line, place.text);
    }
    const bool onlyALeader = statement.name.empty() && !statement.level;
    if (onlyALeader && (listingOfficers_ || !statement.ranked)) {
        if (const auto known = roll_.leaderCalled(statement.leader, side_, place.line)) {
            return roll_.amend(*known, std::move(statement.facts), place.line);
        }
    }
    auto* above = open_.empty() ? nullptr : &headings_[open_.back()];
    if (onlyALeader && (listingOfficers_ || (above != nullptr && above->level && above->isEmpty() && !above->led))) {
        roll_.add(Kind::Leader, statement.leader, listingOfficers_ ? side_ : innermost(), std::move(statement.facts),
                  place.line);
        if (!listingOfficers_) {
            above->led = above->leaderCameLater = true;
        }
        return;
    }
    listingOfficers_ = false;
    for (; !open_.empty(); open_.pop_back()) {
        auto& outer = headings_[open_.back()];
        // The smallest of commands stands beside one that has units of its own, not in it.
        const bool isSmallest = statement.level && *statement.level + 1 == roll_.lexicon.echelons.size();
        const bool outranks = outer.level && statement.level
                                  ? *outer.level < *statement.level && !(isSmallest && outer.unitIndent)
                                  : !outer.unitIndent;
        if (outer.place.indent < place.indent || (outer.place.indent == place.indent && outranks)) {
            outer.hasCommands = true;
            outer.hasIndentedCommands = outer.hasIndentedCommands || outer.place.indent < place.indent;
            break;
        }
    }
    const bool led = !statement.leader.empty();
    const auto name = statement.name.empty() ? roll_.commandName(statement.leader, statement.level) : statement.name;
    const auto entry = roll_.add(Kind::Command, name, innermost(), led ? Facts() : statement.facts, place.line);
    if (led) {
        roll_.add(Kind::Leader, statement.leader, entry, std::move(statement.facts), place.line);
    }
    open_.push_back(headings_.size());
    headings_.push_back({entry, place, statement.level, led});
}

void Outline::finish() {
    for (const auto& heading : headings_) {
        const bool isTitle = !heading.level && !heading.led && !heading.unitIndent && !heading.hasIndentedCommands;
        if (isTitle || !roll_.hasMembers(heading.entry)) {
            roll_.withdraw(heading.entry);
            if (!heading.led || heading.leaderCameLater) {
                roll_.leaveUnread(heading.place.line, heading.place.text);
            } else if (heading.level) {
                roll_.remark(heading.entry, phrase("A command with no units is left out, and only its leader kept"));
            }
        } else if (!heading.level && !heading.led && heading.unitIndent == heading.place.indent) {
            roll_.remark(heading.entry, phrase("A name with nothing beside it is taken to be a command"));
        }
    }
}

} // namespace brevet::muster
