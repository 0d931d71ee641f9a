#include "app/table/roster_rows.h"

#include "app/table/observation.h"
#include "rules/core/lists.h"
#include "rules/play/labels.h"

#include <algorithm>
#include <cctype>

namespace brevet {
namespace {

bool isInPlay(std::optional<Presence> presence) {
    return !presence || presence == Presence::OnTable || presence == Presence::Held;
}

Message presenceWords(const Draft& draft, Presence presence) {
    return presence == Presence::Held ? phrase("In reserve")
                                      : describe(idOf(presence), draft.book().fields[slot::presence].type, draft);
}

/// Those who wait with their command do not each say so.
void addPresence(RosterRow& row, const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject).value_or(Presence::OnTable);
    const auto& command = draft.stored(subject, slot::parent);
    const bool isLost = presence == Presence::Routed || presence == Presence::Removed;
    if (presence != Presence::OnTable &&
        (isLost || !command.isSubject() || presenceOf(draft, command.subject()) != presence)) {
        row.badges.insert(row.badges.begin(), {presenceWords(draft, presence),
                                               presence == Presence::Routed ? Badge::Danger : Badge::Plain});
    }
}

/// It is not worth saying of those who are not there.
bool isHiding(const Draft& draft, SubjectRef subject) {
    return draft.stored(subject, slot::hidden).flag() && isInPlay(presenceOf(draft, subject));
}

void addHiding(RosterRow& row, const Draft& draft, SubjectRef subject, bool namesCounter) {
    if (!isHiding(draft, subject)) {
        return;
    }
    const auto counters = filtered(draft.referrers(subject, slot::standsFor, only(Kind::Marker)),
                                   [&](SubjectRef counter) { return isInPlay(presenceOf(draft, counter)); });
    auto words = phrase("Hidden");
    if (namesCounter && !counters.empty()) {
        words = labelled(std::move(words), draft.nameOf(counters.front()));
    }
    row.badges.push_back({.words = std::move(words), .isSecret = true});
}

/// "Van Dorn" of "Maj. Gen. Earl Van Dorn". A name that ends in anything but a word stays whole.
Message surnameOf(const Draft& draft, SubjectRef leader) {
    auto name = draft.nameOf(leader);
    const auto& whole = name.text;
    const auto startOfWordBefore = [&](std::size_t end) { return whole.find_last_of(' ', end - 1) + 1; };
    if (whole.empty()) {
        return name;
    }
    auto start = startOfWordBefore(whole.size());
    if (whole.find_first_of("0123456789.()", start) != std::string::npos || whole.size() - start < 3 ||
        whole.find_first_not_of("IVX", start) == std::string::npos) {
        return name;
    }
    constexpr std::array<std::string_view, 7> particles{"Van", "Von", "De", "Du", "Le", "La", "St."};
    while (start > 1) {
        const auto earlier = startOfWordBefore(start - 1);
        const auto word = std::string_view(whole).substr(earlier, start - 1 - earlier);
        if (std::islower(static_cast<unsigned char>(whole[earlier])) == 0 && std::ranges::count(particles, word) == 0) {
            break;
        }
        start = earlier;
    }
    return literal(whole.substr(start));
}

/// A unit goes by its label number, where it has one.
Message companyOf(const Draft& draft, SubjectRef leader) {
    const auto& unit = draft.stored(leader, slot::attached);
    if (!unit.isSubject()) {
        return {};
    }
    const auto label = labelNumberOf(draft, unit.subject());
    return label ? plainNumber(*label) : draft.nameOf(unit.subject());
}

/// The book's own badge for a fallen leader, such as "Wounded", says more than "Removed".
void describeLeader(RosterRow& row, const Draft& draft, SubjectRef leader) {
    row.badges = badgesOf(draft, leader);
    if (presenceOf(draft, leader) != Presence::Removed) {
        row.traits = traitsOf(draft, leader);
        addPresence(row, draft, leader);
    } else if (row.badges.empty()) {
        row.badges.push_back({phrase("Out of action"), Badge::Danger});
    }
}

void addLeader(RosterRow& row, const Draft& draft, SubjectRef leader) {
    RosterRow own;
    describeLeader(own, draft, leader);
    std::vector parts{surnameOf(draft, leader)};
    if (auto unit = companyOf(draft, leader); !unit.empty()) {
        parts.push_back(phrase("with {unit}").with("unit", std::move(unit)));
    }
    if (isHiding(draft, leader)) {
        parts.push_back(phrase("hidden"));
    }
    std::ranges::move(own.traits, std::back_inserter(parts));
    row.leadersBadges = std::move(own.badges);
    row.aside = listOf(std::move(parts));
    row.asideIsLeader = true;
}

void describeThing(RosterRow& row, const Draft& draft, SubjectRef thing) {
    auto parts = traitsOf(draft, thing);
    if (draft.kindOf(thing) == Kind::Marker) {
        const auto& unit = draft.stored(thing, slot::standsFor);
        parts.insert(parts.begin(), unit.isSubject() ? draft.nameOf(unit.subject()) : phrase("Dummy"));
    }
    row.aside = listOf(std::move(parts));
    row.badges = badgesOf(draft, thing);
    addPresence(row, draft, thing);
    addHiding(row, draft, thing, false);
}

RosterRow headingOfThings(const Draft& draft, const RosterLine& line) {
    const bool ofCounters = line.sort == RosterLine::Sort::Counters;
    const auto things = ofCounters
                            ? draft.referrers(line.subject, slot::side, only(Kind::Marker))
                            : filtered(draft.everyOne(only(Kind::Objective) | only(Kind::Marker)), [&](auto each) {
                                  return draft.kindOf(each) == Kind::Objective || draft.sideOf(each).empty();
                              });
    const auto inPlay = filtered(things, [&](auto each) { return isInPlay(presenceOf(draft, each)); });
    const std::int64_t toCome = std::ranges::count_if(inPlay, [&](auto each) {
        const auto& unit = draft.stored(each, slot::standsFor);
        return unit.isSubject() && presenceOf(draft, unit.subject()) == Presence::Waiting;
    });
    // Dummies may be kept back with those to come, so how many are on the table is then not known.
    auto count = toCome > 0 ? phrase("{count} in play, {waiting} to come").with("waiting", toCome)
                            : phrase("{count} on the table");
    return {.shape = RosterRow::Shape::Group,
            .name = ofCounters ? phrase("Counters") : phrase("Objectives"),
            .aside = std::move(count).with("count", std::int64_t{std::ssize(inPlay)} - toCome),
            .colour = ofCounters ? colourOfSide(draft, line.subject) : noSidesColour};
}

/// "Shaken: 2"
void addTroubles(RosterRow& row, const Draft& draft, const std::vector<SubjectRef>& members) {
    std::vector<std::pair<RosterBadge, std::int64_t>> counts;
    for (const auto member : members) {
        RosterRow own;
        if (presenceOf(draft, member) != Presence::Removed) {
            own.badges = badgesOf(draft.renewed(), member);
            addPresence(own, draft, member);
        }
        for (const auto& badge : own.badges) {
            auto* known = firstWhere(counts, [&](const auto& count) { return count.first == badge; });
            ++(known != nullptr ? *known : counts.emplace_back(badge, 0)).second;
        }
    }
    for (const auto& [badge, count] : counts) {
        row.badges.push_back({labelled(badge.words, plainNumber(count)), badge.loudness});
    }
}

} // namespace

Message RosterRow::words() const {
    std::vector parts{literal(label), name, aside};
    std::ranges::transform(leadersBadges, std::back_inserter(parts), &RosterBadge::words);
    std::ranges::transform(badges, std::back_inserter(parts), &RosterBadge::words);
    parts.insert(parts.end(), traits.begin(), traits.end());
    std::erase_if(parts, std::mem_fn(&Message::empty));
    return listOf(std::move(parts));
}

RosterRows::RosterRows(const Game& game) : game_(game), strengths_(game) {
    for (const auto subject : game.draft().everyOne(only(Kind::Unit) | only(Kind::Leader))) {
        noteState(game.draft(), subject);
    }
}

void RosterRows::follow(const GameChange& change) {
    strengths_.follow(change);
    const auto count = game_.state().subjects.size();
    touched_.erase(touched_.lower_bound(subjectAt(count)), touched_.end());
    std::set<SubjectRef> changed;
    for (const auto& each : change.fields) {
        if (indexOf(each.subject) < count && changed.insert(each.subject).second) {
            noteState(game_.draft(), each.subject);
        }
    }
}

void RosterRows::noteState(const Draft& draft, SubjectRef subject) {
    const auto presence = presenceOf(draft, subject);
    if (presence == Presence::Routed || presence == Presence::Removed || !strengths_.lostBy(subject).empty() ||
        !badgesOf(draft, subject).empty()) {
        touched_.insert(subject);
    } else {
        touched_.erase(subject);
    }
}

Message RosterRows::lossesOf(const Draft& draft, SubjectRef group) const {
    std::vector<Message> amounts;
    for (const auto& [slot, lost] : strengths_.lostBy(group)) {
        amounts.push_back(amountOf(draft, group, draft.book().fields[slot], lost));
    }
    return amounts.empty() ? Message() : phrase("{amounts} lost").with("amounts", listOf(std::move(amounts)));
}

void RosterRows::describeUnit(RosterRow& row, const Draft& draft, SubjectRef unit, bool isCompact) const {
    const auto* field = strengthFieldOf(draft, unit);
    if (field != nullptr) {
        row.strength = draft.stored(unit, field->slot).number();
        row.fullStrength = strengths_.of(unit, field->slot);
        row.aside = isCompact && row.strength == row.fullStrength
                        ? plainNumber(row.strength)
                        : phrase("{left} of {full}").with("left", row.strength).with("full", row.fullStrength);
    }
    const auto presence = presenceOf(draft, unit);
    if (presence != Presence::Removed && presence != Presence::Absent) {
        row.badges = badgesOf(draft, unit);
        // The badge that names its counter takes half the line.
        const bool inBrief = isHiding(draft, unit) && row.strength == row.fullStrength;
        row.traits = isCompact ? std::vector<Message>() : traitsOf(draft, unit, inBrief);
        if (!isCompact && row.traits.empty() && field != nullptr) {
            row.traits.push_back(amountOf(draft, unit, *field, row.strength));
        }
        addHiding(row, draft, unit, !isCompact);
    }
    addPresence(row, draft, unit);
}

void RosterRows::summarise(RosterRow& row, const Draft& draft, SubjectRef command) const {
    const auto members = membersOf(draft, command, only(Kind::Unit));
    std::map<Presence, std::int64_t> counts;
    for (const auto unit : members) {
        ++counts[presenceOf(draft, unit).value_or(Presence::OnTable)];
    }
    const auto touched = filtered(members, [this](SubjectRef unit) { return isTouched(unit); });
    addTroubles(row, draft, touched);
    // The presences are in the order of nearness to the table, and the nearest speaks for the command.
    if (!counts.empty() && counts.begin()->first != Presence::OnTable) {
        row.aside = presenceWords(draft, counts.begin()->first);
        row.isFaint = !isInPlay(counts.begin()->first);
        return;
    }
    const auto count = counts[Presence::OnTable];
    if (touched.empty()) {
        row.aside = phrase("{count} {count|unit|units}, fresh").with("count", count);
        return;
    }
    std::vector parts{phrase("{count} {count|unit|units}").with("count", count), lossesOf(draft, command)};
    std::erase_if(parts, std::mem_fn(&Message::empty));
    row.aside = listOf(std::move(parts));
}

RosterRow RosterRows::rowOf(const RosterLine& line, bool isFolded, bool isCompact) const {
    using Shape = RosterRow::Shape;
    const auto draft = game_.draft();
    // A card may be resized after an undo has taken a subject away, and before it has its new lines.
    if (indexOf(std::max(line.subject, line.leader.value_or(line.subject))) >= draft.subjectCount()) {
        return {};
    }
    if (line.sort != RosterLine::Sort::Subject) {
        return headingOfThings(draft, line);
    }
    const auto subject = line.subject;
    const auto label = labelNumberOf(draft, subject);
    RosterRow row{.label = label ? label->toString() : "",
                  .name = draft.nameOf(subject),
                  .isFaint = !isInPlay(presenceOf(draft, subject)),
                  .colour = colourOfSide(draft, subject)};
    switch (draft.kindOf(subject)) {
    case Kind::Side:
        row.shape = Shape::Side;
        row.aside = lossesOf(draft, subject);
        row.aside = row.aside.empty() ? phrase("No losses") : row.aside;
        row.badges = badgesOf(draft, subject);
        row.traits = traitsOf(draft, subject);
        break;
    case Kind::Command:
        row.shape = Shape::Group;
        row.badges = badgesOf(draft, subject);
        row.traits = traitsOf(draft, subject);
        if (isFolded) {
            summarise(row, draft, subject);
            break;
        }
        addPresence(row, draft, subject);
        if (line.leader) {
            addLeader(row, draft, *line.leader);
        }
        break;
    case Kind::Unit:
        row.shape = Shape::Unit;
        describeUnit(row, draft, subject, isCompact);
        break;
    case Kind::Leader:
        row.shape = Shape::Leader;
        describeLeader(row, draft, subject);
        addHiding(row, draft, subject, false);
        if (auto unit = companyOf(draft, subject); !unit.empty()) {
            row.aside = phrase("with {unit}").with("unit", std::move(unit));
        }
        break;
    case Kind::Marker:
    case Kind::Objective:
    case Kind::Game:
    case Kind::Unseen:
        describeThing(row, draft, subject);
        break;
    }
    return row;
}

} // namespace brevet
