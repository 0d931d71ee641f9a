#include "app/table/roster_states.h"

#include "app/table/observation.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

bool isForRosters(const Field& field, Kind kind) {
    return field.slot >= slot::builtinCount && !field.internal && includes(field.kinds, kind) &&
           (field.lasting || !field.column.empty() || field.badge != Badge::None);
}

/// A faulty formula must not keep the roster from showing.
Value valueInRoster(const Draft& draft, SubjectRef subject, const Field& field) {
    return orNothing([&] { return field.appliesTo(subject, draft) ? field.of(subject, draft) : Value(); });
}

bool hasBadges(const Book& book) {
    const auto hasOne = [](const auto& each) { return each.badge != Badge::None; };
    return std::ranges::any_of(book.fields, hasOne) || std::ranges::any_of(book.choices, [&](const Choice& each) {
               return std::ranges::any_of(each.options, hasOne);
           });
}

Badge badgeFor(const Book& book, const Field& field, const Value& value) {
    if (!field.type.is(Type::Base::Choice) || value.isNone()) {
        return value.flag() ? field.badge : Badge::None;
    }
    if (const auto* option = findById(field.type.choice->options, value.text());
        option != nullptr && option->badge != Badge::None) {
        return option->badge;
    }
    const bool standsOut = !field.column.empty() && !field.start && field.lasting && value != field.fallback;
    return standsOut && !hasBadges(book) ? Badge::Plain : Badge::None;
}

/// A choice with a default other than its first option is a grade, and every grade is worth reading.
bool isAlwaysShown(const Field& field, bool inBrief) {
    if (field.start) {
        return !inBrief && !field.column.empty() && !field.type.is(Type::Base::Flag);
    }
    return field.type.is(Type::Base::Choice) && field.lasting && field.fallback != field.type.blank();
}

/// A unit's weapon or a leader's worth is news only once it differs from the order of battle.
Value usualValueOf(const Draft& draft, SubjectRef subject, const Field& field) {
    const auto& book = draft.book();
    const bool isOfALeader = draft.kindOf(subject) == Kind::Leader && field.column.empty();
    if ((isOfALeader || tellsItsNature(book, field)) && indexOf(subject) < book.listings.size()) {
        if (const auto& listed = book.listings[indexOf(subject)].fields; listed.contains(field.slot)) {
            return listed.at(field.slot);
        }
    }
    if (field.start) {
        return orNothing([&] { return evaluateOn(subject, field.start, draft); });
    }
    return field.fallback.isNone() ? field.type.blank() : field.fallback;
}

Message asShown(const Draft& draft, SubjectRef subject, const Field& field) {
    return orNothing([&] { return Knowledge(draft, Viewer::umpire()).say(field.shown, subject); });
}

Message traitWords(const Draft& draft, SubjectRef subject, const Field& field, const Value& value) {
    if (field.shown) {
        // "1 of 2" needs its column's heading, but "1 hit" beside a strength does not.
        const auto isStrengthBeside = [&](const Field& other) {
            return other.strength && other.column == field.column;
        };
        auto words = asShown(draft, subject, field);
        return field.column.empty() || std::ranges::any_of(draft.book().fields, isStrengthBeside)
                   ? words
                   : labelled(bookPhrase(field.column), std::move(words));
    }
    if (value.flag()) {
        return bookPhrase(field.label);
    }
    auto words = describe(value, field.type, draft);
    return field.type.is(Type::Base::Choice) ? words : labelled(bookPhrase(field.label), std::move(words));
}

} // namespace

std::vector<RosterBadge> badgesOf(const Draft& draft, SubjectRef subject) {
    std::vector<RosterBadge> badges;
    for (const auto& field : draft.book().fields) {
        if ((field.badge == Badge::None && !field.type.is(Type::Base::Choice)) ||
            !isForRosters(field, draft.kindOf(subject))) {
            continue;
        }
        const auto value = valueInRoster(draft, subject, field);
        if (const auto badge = badgeFor(draft.book(), field, value); badge != Badge::None) {
            badges.push_back({stateWords(field, value, draft), badge});
        }
    }
    std::ranges::stable_sort(badges, std::greater(), &RosterBadge::loudness);
    return badges;
}

bool wearsBadge(const Field& field, const Value& value) {
    if (value.isFlag()) {
        return value.flag() && field.badge != Badge::None;
    }
    const auto* option = field.type.choice != nullptr ? field.type.choice->recognise(value.text()) : nullptr;
    return option != nullptr && option->badge != Badge::None;
}

Message stateWords(const Field& field, const Value& value, const Draft& draft) {
    return value.isFlag() ? bookPhrase(field.label) : describe(value, field.type, draft);
}

std::vector<Message> traitsOf(const Draft& draft, SubjectRef subject, bool inBrief) {
    const auto* strength = strengthFieldOf(draft, subject);
    std::vector<Message> traits;
    for (const auto& field : draft.book().fields) {
        if (&field == strength || !isForRosters(field, draft.kindOf(subject))) {
            continue;
        }
        const auto value = valueInRoster(draft, subject, field);
        if (value.isNone() || badgeFor(draft.book(), field, value) != Badge::None) {
            continue;
        }
        if (field.strength || isAlwaysShown(field, inBrief) || value != usualValueOf(draft, subject, field)) {
            traits.push_back(traitWords(draft, subject, field, value));
        }
    }
    std::erase_if(traits, std::mem_fn(&Message::empty));
    return traits;
}

bool tellsItsNature(const Book& book, const Field& field) {
    const auto restsOnIt = [&](const Field& other) { return other.onlyIf.reads.fields[field.slot]; };
    return field.type.is(Type::Base::Choice) && field.column.empty() &&
           (field.start || field.fallback != field.type.blank() || std::ranges::any_of(book.fields, restsOnIt));
}

const Field* strengthFieldOf(const Draft& draft, SubjectRef subject) {
    return firstWhere(draft.book().fields, [&](const Field& field) {
        return field.strength && field.lasting && draft.kindOf(subject) == Kind::Unit &&
               valueInRoster(draft, subject, field).isNumber();
    });
}

Message amountOf(const Draft& draft, SubjectRef subject, const Field& field, const Number& amount) {
    auto supposed = draft.renewed();
    supposed.set(subject, field.slot, amount);
    auto words = field.shown ? asShown(supposed, subject, field) : Message();
    return words.empty() ? labelled(bookPhrase(field.label), plainNumber(amount)) : words;
}

} // namespace brevet
