#include "app/table/observation.h"

#include "app/game/roster_columns.h"
#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/play/in_play.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

#include <algorithm>

namespace brevet {
namespace {

Value withIds(const Value& value, const Type& type, const Draft& draft) {
    if (value.isSubject()) {
        return draft.idOf(value.subject());
    }
    if (!value.isList()) {
        return value.isNumber() && type.measure == Type::Measure::Time ? clockText(value.number()) : value;
    }
    return Value(mapped(value.list(), [&](const Value& item) { return withIds(item, type.item(), draft); }));
}

Message particularOf(const Knowledge& known, const Field& field, const Value& value) {
    const bool isChoice = field.type.is(Type::Base::Choice);
    // A unit's arm or quality is worth telling even when it is the usual one. That a leader is unhurt is not.
    const bool isAlwaysTold = isChoice && includes(field.kinds, Kind::Unit);
    if (field.slot < slot::builtinCount || field.internal || !field.lasting || !field.column.empty() ||
        value.items().empty() || value == Value(false) || value == Value("none") ||
        (!isAlwaysTold && value == (field.fallback.isNone() ? field.type.blank() : field.fallback))) {
        return {};
    }
    if (value.isFlag()) {
        return bookPhrase(field.label);
    }
    auto words = known.describe(value, field.type);
    return isChoice ? words : labelled(bookPhrase(field.label), words);
}

SeenSubject observeSubject(const Draft& draft, const Knowledge& known, SubjectRef subject) {
    SeenSubject seen{.id = draft.idOf(subject), .kind = draft.kindOf(subject), .name = known.describe(subject)};
    seen.presence = presenceOf(draft, subject);
    std::vector<Message> particulars;
    for (const auto& field : draft.book().fields) {
        const auto value = orNothing([&] { return known.read(subject, field); });
        if (!value) {
            continue;
        }
        seen.fields.emplace_back(field.id, withIds(*value, field.type, draft));
        if (field.slot == slot::number) {
            seen.label = value->number();
        }
        if (field.strength && value->isNumber() && seen.strength <= 0) {
            seen.strength = value->number();
        }
        if (auto words = particularOf(known, field, *value); !words.empty()) {
            particulars.push_back(std::move(words));
        }
    }
    seen.particulars = listOf(std::move(particulars));
    return seen;
}

void observeRosters(Observation& observation, const Draft& draft, const Knowledge& known) {
    const RosterColumns columns(draft.book());
    observation.columns = columns.headings();
    auto& subjects = observation.subjects;
    std::vector<std::size_t> places(draft.subjectCount());
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (known.sees(subjectAt(index))) {
            known.renew();
            places[index] = subjects.size();
            subjects.push_back(observeSubject(draft, known, subjectAt(index)));
            subjects.back().cells = columns.cells(known, subjectAt(index));
        }
    }
    const RosterTree tree(draft, known);
    tree.walk([&](SubjectRef subject, std::optional<SubjectRef> parent) {
        auto& seen = subjects[observation.roster.emplace_back(places[indexOf(subject)])];
        if (parent) {
            const auto& above = subjects[places[indexOf(*parent)]];
            seen.army = above.kind == Kind::Side ? above.id : above.army;
            seen.superior = above.name;
            seen.depth = above.depth + 1;
        }
    });
}

void observeTerms(Observation& observation, const Draft& draft, const Knowledge& known) {
    const auto& book = draft.book();
    const auto scale = book.typeNamed("scale");
    auto& terms = observation.terms;
    terms = {labelled(phrase("Rules"), bookPhrase(book.rules.name)),
             labelled(bookPhrase(scale.choice->label), known.describe(observation.overview.scale, scale)),
             labelled(phrase("First turn"), turnHeading(draft, 1))};
    if (const auto last = observation.overview.lastTurn) {
        terms.push_back(labelled(phrase("Last turn"), turnHeading(draft, static_cast<int>(last->floor()))));
    }
    for (const auto& option : book.options) {
        if (known.sees(option) && isInPlay(option, draft)) {
            const auto value = known.withoutUnseen(draft.option(option.id));
            observation.options.emplace_back(option.id, withIds(value, option.type, draft));
            terms.push_back(labelled(bookPhrase(option.label), known.describe(value, option.type)));
        }
    }
    for (std::size_t phase = 1; phase < book.phases.size(); ++phase) {
        auto then = draft;
        then.clock = draft.clock.at(std::max(1, draft.clock.turn), phase);
        auto name = phaseName(then, known.viewer());
        const bool isNow = !draft.clock.ended && draft.clock.phase == phase;
        observation.phases.push_back(isNow ? phrase("{phase} (now)").with("phase", name) : name);
    }
}

/// The scenario's own summary is written for the umpire, and may tell what the other side has coming.
void observeBriefings(Observation& observation, const Draft& draft, const Knowledge& known) {
    const auto& listings = draft.book().listings;
    for (std::size_t index = 0; index < std::min(listings.size(), draft.subjectCount()); ++index) {
        const auto& listing = listings[index];
        if (!listing.briefing.empty() && draft.sideOf(subjectAt(index)) == known.viewer().sideId()) {
            auto heading = listing.kind == Kind::Side ? phrase("Your orders") : known.describe(subjectAt(index));
            observation.briefings.emplace_back(std::move(heading), bookPhrase(listing.briefing));
        }
    }
}

Overview overviewThrough(const Draft& draft, const Knowledge& known) {
    const auto& book = draft.book();
    const auto& clock = draft.clock;
    const auto& viewer = known.viewer();
    Overview overview{.viewer = viewer,
                      .title = bookPhrase(book.title().name),
                      .scenario = book.title().id,
                      .rules = book.rules.id,
                      .scale = draft.fact(Fact::Scale).text(),
                      .phase = draft.fact(Fact::Phase).text(),
                      .activeSide = draft.sideOf(draft.fact(Fact::Active)),
                      .result = clock.verdict,
                      .turn = clock.turn,
                      .time = clockText(draft.timeOf(clock.turn)),
                      .phaseName = phaseName(draft, viewer),
                      .ended = clock.ended,
                      .visibility = orNothing([&] { return known.valueOf(weatherOf(book)); }),
                      .weather = book.weather.label.empty() ? phrase("Visibility") : bookPhrase(book.weather.label),
                      .standings = standingsOf(draft, known)};
    if (const auto last = orNothing([&] { return known.valueOf(book.lastTurn); }); last && last->isNumber()) {
        overview.lastTurn = last->number();
    }
    if (const auto acting = draft.fact(Fact::Acting); acting.isSubject() && known.sees(acting.subject())) {
        overview.acting = draft.idOf(acting.subject());
    }
    for (const auto side : draft.everyOne(only(Kind::Side))) {
        overview.sides.push_back({draft.idOf(side), known.describe(side), colourOfSide(draft, side)});
    }
    if (const auto side = book.subjectIds.find(viewer.sideId()); side != book.subjectIds.end()) {
        overview.sideName = known.describe(side->second.ref);
    }
    // The verdict is read out, whatever it rests on.
    if (const auto* verdict = clock.ended ? verdictOf(draft) : nullptr) {
        overview.verdict = withoutPositions(orNothing([&] { return draft.say(verdict->label); }));
    }
    return overview;
}

} // namespace

std::uint32_t Overview::colourOf(const std::string& side) const {
    const auto* found = findById(sides, side);
    return found != nullptr ? found->colour : noSidesColour;
}

Message Overview::nameOf(const std::string& side) const {
    const auto* found = findById(sides, side);
    return found != nullptr ? found->name : Message();
}

Message Overview::turnAndPhase() const {
    const auto& now = verdict.empty() ? phaseName : verdict;
    if (turn == 0) {
        return now;
    }
    auto count = lastTurn ? phrase("Turn {turn} of {last}").with("last", *lastTurn) : phrase("Turn {turn}");
    return sentences({std::move(count).with("turn", turn), now.empty() ? Message() : literal("·"), now});
}

std::vector<Message> Overview::standingLines() const {
    return mapped(standings, &SeenStanding::line);
}

Message Overview::visibilityLine() const {
    return visibility && visibility->isNumber()
               ? phrase("Visibility {distance}").with("distance", inches(visibility->number()))
               : Message();
}

Observation observe(const Book& book, const State& state, const Viewer& viewer) {
    const Draft draft(book, state);
    const Knowledge known(draft, viewer);
    Observation observation{.overview = overviewThrough(draft, known), .due = dueFor(book, state, viewer)};
    observeTerms(observation, draft, known);
    observeRosters(observation, draft, known);
    if (viewer.isUmpire()) {
        observation.reminders = remindersOf(draft.renewed());
    } else if (viewer.isSide()) {
        observeBriefings(observation, draft, known);
    }
    return observation;
}

Overview overviewOf(const Draft& draft, const Viewer& viewer) {
    return overviewThrough(draft, Knowledge(draft, viewer));
}

std::vector<SeenDue> dueFor(const Book& book, const State& state, const Viewer& viewer) {
    const Draft draft(book, state);
    const Knowledge known(draft, viewer);
    std::vector<SeenDue> due;
    for (const auto& item : state.due) {
        if (known.sees(item)) {
            due.push_back({item.procedure, withIds(item.subject, {}, draft).text(),
                           withoutPositions(describe(draft, item)), !canRollUnasked(book, item)});
        }
    }
    return due;
}

Message turnHeading(int turn, const std::string& time) {
    return turn == 0 ? phrase("Set-up") : phrase("Turn {turn}, {time}").with("turn", turn).with("time", time);
}

Message turnHeading(const Draft& draft, int turn) {
    return turnHeading(turn, clockText(draft.timeOf(turn)));
}

Message labelled(Message what, Message value) {
    return phrase("{what}: {value}").with("what", std::move(what)).with("value", std::move(value));
}

} // namespace brevet
