#include "app/table/full_strengths.h"

#include "rules/play/status.h"

#include <algorithm>

namespace brevet {

FullStrengths::FullStrengths(const Game& game) : game_(game), recordsRead_(game.history().count()) {
    for (const auto& field : game.book()->fields) {
        if (field.strength && field.lasting && includes(field.kinds, Kind::Unit)) {
            slots_.push_back(field.slot);
        }
    }
    // Of a long game, only set-up is read, and as much of its end as holds the making of the other units.
    const auto& history = game.history();
    auto unitsToFind = std::ranges::count(game.state().subjects, Kind::Unit, &Subject::kind);
    const auto read = [&](int number) {
        const auto record = game.record(number);
        note(record);
        unitsToFind -= std::ranges::count(record.entry.changes.created, Kind::Unit, &Subject::kind);
    };
    for (int number = 1; number <= history.count(); ++number) {
        if (history.isActionInForce(number) && (number == 1 || history[number].turn == 0)) {
            read(number);
        }
    }
    for (int number = history.count(); number > 1 && unitsToFind > 0; --number) {
        if (history.isActionInForce(number) && history[number].turn != 0) {
            read(number);
        }
    }
    recount();
}

bool FullStrengths::note(const Record& record) {
    const auto& entry = record.entry;
    if (record.kind != Record::Kind::Action) {
        return false;
    }
    std::vector<Grant> grants;
    for (const auto slot : slots_) {
        for (const auto& made : entry.changes.created) {
            if (made.kind == Kind::Unit) {
                grants.push_back({made.id, slot, made.fields[slot].ifNumber().value_or(0)});
            }
        }
        if (!entry.action.is<act::Split>() && (!entry.action.is<act::Set>() || entry.turn > 0)) {
            continue;
        }
        for (const auto& change : entry.changes.fields) {
            if (change.slot == slot && indexOf(change.subject) < game_.state().subjects.size()) {
                grants.push_back({game_.state()[change.subject].id, slot,
                                  change.after.ifNumber().value_or(0) - change.before.ifNumber().value_or(0)});
            }
        }
    }
    if (grants.empty()) {
        return false;
    }
    grants_[record.number] = std::move(grants);
    return true;
}

void FullStrengths::follow(const GameChange& change) {
    bool isStale = change.subjects || std::ranges::count(change.fields, slot::side, &FieldChange::slot) > 0;
    const auto isOfStrength = [this](const FieldChange& each) { return std::ranges::count(slots_, each.slot) > 0; };
    if (!isStale && std::ranges::none_of(change.fields, isOfStrength)) {
        recordsRead_ = game_.history().count();
        return;
    }
    // A file that fails is reported by the game, and must not keep the roster from showing.
    const auto read = [this](int number) { return orNothing([&] { return game_.record(number); }); };
    while (recordsRead_ < game_.history().count()) {
        const auto record = read(++recordsRead_);
        isStale = note(record) || isStale;
        for (const int number : record.restores) {
            isStale = note(read(number)) || isStale;
        }
        isStale =
            isStale || std::ranges::any_of(record.withdraws, [&](int number) { return grants_.contains(number); });
    }
    if (isStale) {
        return recount();
    }
    for (const auto& [unit, slot, before, after] : change.fields) {
        if (const auto& side = game_.state()[unit].fields[slot::side];
            side.isSubject() && full_.contains({unit, slot})) {
            auto& lost = lostBySide_[{side.subject(), slot}];
            lost = lost + shortfall(unit, slot, after) - shortfall(unit, slot, before);
        }
    }
}

void FullStrengths::recount() {
    const auto& subjects = game_.state().subjects;
    std::map<std::string_view, SubjectRef> byId;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        byId.emplace(subjects[index].id, subjectAt(index));
    }
    full_.clear();
    for (const auto& [number, grants] : grants_) {
        for (const auto& grant : grants) {
            if (const auto unit = byId.find(grant.unit);
                unit != byId.end() && game_.history().isActionInForce(number)) {
                auto& full = full_[{unit->second, grant.slot}];
                full = full + grant.amount;
            }
        }
    }
    lostBySide_.clear();
    for (const auto& [place, full] : full_) {
        const auto& [unit, slot] = place;
        const auto& fields = game_.state()[unit].fields;
        if (fields[slot::side].isSubject()) {
            auto& lost = lostBySide_[{fields[slot::side].subject(), slot}];
            lost = lost + shortfall(unit, slot, fields[slot]);
        }
    }
}

Number FullStrengths::shortfall(SubjectRef unit, std::size_t fieldSlot, const Value& held) const {
    const auto full = full_.find({unit, fieldSlot});
    return full == full_.end() ? 0 : std::max(Number(0), full->second - held.ifNumber().value_or(0));
}

Number FullStrengths::of(SubjectRef unit, std::size_t fieldSlot) const {
    const auto& held = game_.state()[unit].fields[fieldSlot];
    return held.ifNumber().value_or(0) + shortfall(unit, fieldSlot, held);
}

std::map<std::size_t, Number> FullStrengths::lostBy(SubjectRef subject) const {
    const auto kind = game_.state()[subject].kind;
    const auto units =
        kind == Kind::Command ? membersOf(game_.draft(), subject, only(Kind::Unit)) : std::vector{subject};
    std::map<std::size_t, Number> losses;
    for (const auto slot : slots_) {
        const auto ofSide = lostBySide_.find({subject, slot});
        Number lost = ofSide == lostBySide_.end() ? 0 : ofSide->second;
        for (const auto unit : units) {
            lost = lost + shortfall(unit, slot, game_.state()[unit].fields[slot]);
        }
        if (lost > 0) {
            losses[slot] = lost;
        }
    }
    return losses;
}

} // namespace brevet
