#include "app/report/sheets/sheets.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

#include <ranges>

namespace brevet::paper {
namespace {

/// Reads a game at a later hour, and notes whether a formula looked at anything that play may have changed by then.
class Foresight final : public Situation {
public:
    /// The presence of `about` is taken as known.
    Foresight(const Draft& draft, Value about) : draft_(draft), about_(std::move(about)) {}

    [[nodiscard]] std::size_t subjectCount() const override { return draft_.subjectCount(); }
    [[nodiscard]] Kind kindOf(SubjectRef subject) const override { return draft_.kindOf(subject); }
    [[nodiscard]] const Value& stored(SubjectRef subject, std::size_t fieldSlot) const override {
        const bool isSettled = fieldSlot <= slot::number || (fieldSlot == slot::presence && about_ == Value(subject));
        dependsOnPlay_ = dependsOnPlay_ || !isSettled;
        return draft_.stored(subject, fieldSlot);
    }
    [[nodiscard]] Value fact(Fact which) const override { return draft_.fact(which); }
    [[nodiscard]] Value option(const std::string& id) const override { return draft_.option(id); }
    [[nodiscard]] bool isDue(const std::string& procedure) const override {
        dependsOnPlay_ = true;
        return draft_.isDue(procedure);
    }
    void spend(std::size_t effort) const override { draft_.spend(effort); }

    [[nodiscard]] bool dependsOnPlay() const { return dependsOnPlay_; }

private:
    const Draft& draft_;
    Value about_;
    mutable bool dependsOnPlay_ = false;
};

enum class Outlook { Never, Perhaps, AsThingsStand };

Outlook outlookOf(const Draft& draft, const Procedure& rule, const Value& subject) {
    if (rule.trigger.once == Trigger::Once::Game &&
        draft.mark(rule.id + "@" + (subject.isSubject() ? draft.idOf(subject.subject()) : "")) != 0) {
        return Outlook::Never;
    }
    auto then = draft.renewed();
    const Foresight foresight(then, subject);
    Context context{.situation = foresight, .locals = {&subject, subject.isNone() ? 0U : 1U}};
    if (rule.when.holds(context)) {
        return Outlook::AsThingsStand;
    }
    const auto presence = subject.isSubject() ? presenceOf(draft, subject.subject()) : std::nullopt;
    if (presence == Presence::Waiting || presence == Presence::Held) {
        then.set(subject.subject(), slot::presence, idOf(Presence::OnTable));
        if (rule.when.holds(context)) {
            return Outlook::Perhaps;
        }
    }
    return foresight.dependsOnPlay() && presence != Presence::Absent && presence != Presence::Removed ? Outlook::Perhaps
                                                                                                      : Outlook::Never;
}

bool concernsTheUmpire(const Procedure& rule) {
    const auto speaks = [](const auto& part) { return part.effects.say || part.effects.remind; };
    return !rule.isAutomatic() || std::ranges::any_of(rule.steps, speaks) ||
           std::ranges::any_of(rule.results, speaks) || std::ranges::any_of(rule.afterSteps, speaks);
}

Message namesOrCount(const Draft& draft, const std::vector<Value>& subjects) {
    constexpr std::size_t mostNames = 6;
    return subjects.size() > mostNames ? phrase("{n} units or leaders").with("n", std::ssize(subjects))
                                       : describe(Value(subjects), {}, draft);
}

/// What the timeline says of a rule at the draft's clock, or nothing.
QString timelineLine(const Draft& draft, const Procedure& rule) {
    const auto subjects = rule.trigger.subjects ? draft.evaluate(rule.trigger.subjects).items() : Value::List(1);
    std::map<Outlook, std::vector<Value>> byOutlook;
    for (const auto& subject : subjects) {
        byOutlook[outlookOf(draft, rule, subject)].push_back(subject);
    }
    const auto& sure = byOutlook[Outlook::AsThingsStand];
    const auto& possible = byOutlook[Outlook::Perhaps];
    // A rule that watches every phase answers to events, not to the clock.
    if (sure.empty() && (rule.trigger.anyPhase || (possible.empty() && !subjects.empty()))) {
        return {};
    }
    auto what = bookPhrase(rule.label);
    if (rule.isAutomatic() && rule.afterSteps.size() == 1 && rule.steps.empty() && rule.results.empty()) {
        const auto& effects = rule.afterSteps.front().effects;
        if (effects.remind && effects.statements.empty() && rule.inputs.empty()) {
            what = draft.say(effects.remind, std::vector<Value>(rule.locals.size()));
        }
    }
    if (!rule.isAutomatic()) {
        what = (rule.playersChoice || !rule.rollsDice ? phrase("{what} (ask)") : phrase("{what} (roll)"))
                   .with("what", what);
    }
    if (!rule.trigger.subjects || subjects.empty()) {
        return textOf(sure.empty() ? phrase("If its conditions hold: {what}").with("what", what) : what);
    }
    auto line = sure.empty()       ? phrase("{what}: perhaps {others}")
                : possible.empty() ? phrase("{what}: {names}")
                                   : phrase("{what}: {names}; perhaps {others}");
    line = std::move(line)
               .with("what", what)
               .with("names", namesOrCount(draft, sure))
               .with("others", namesOrCount(draft, possible));
    return textOf(rule.trigger.onePerTurn ? phrase("{what} (one a turn)").with("what", line) : line);
}

/// The phase, and what comes up in it.
using Occasion = std::pair<QString, QString>;

std::vector<Occasion> occasionsInTurn(const Draft& draft, int turn) {
    const auto& book = draft.book();
    std::vector<Occasion> occasions;
    for (std::size_t phase = turn == 0 ? 0 : 1; phase < (turn == 0 ? 1 : book.phases.size()); ++phase) {
        for (const bool closing : {false, true}) {
            auto then = draft.renewed();
            then.clock = {.turn = turn, .phase = phase, .closing = closing};
            const auto when =
                textOf(closing ? phrase("End of {phase}").with("phase", phaseName(then)) : phaseName(then));
            for (const auto& rule : book.procedures) {
                if (rule.trigger.atPhaseEnd != closing || !concernsTheUmpire(rule)) {
                    continue;
                }
                QString line;
                try {
                    line = isTimeFor(then, rule.trigger) ? timelineLine(then.renewed(), rule) : QString();
                } catch (const Refusal&) {
                    line = textOf(phrase("If its conditions hold: {what}").with("what", bookPhrase(rule.label)));
                }
                if (!line.isEmpty()) {
                    occasions.emplace_back(when, line);
                }
            }
        }
    }
    return occasions;
}

void addOccasions(Table& table, const QString& heading, const std::vector<Occasion>& occasions) {
    // A heading with nothing under it is no band, or a run of quiet turns would be kept on one page.
    table.rows.push_back({{Box(heading, Style::Strong)}, !occasions.empty()});
    for (const auto& [when, what] : occasions) {
        table.rows.push_back({{Box(when, Style::Body, 1), what}});
    }
}

/// A game with no last turn is followed until well after its latest rule first comes up.
int lastTurnForeseen(const Draft& draft, int first) {
    constexpr int turnsBeyond = 8;
    constexpr int mostTurns = 200;
    const auto& book = draft.book();
    std::int64_t latest = first;
    for (const auto& rule : book.procedures) {
        for (const auto* time : {&rule.trigger.from, &rule.trigger.at}) {
            try {
                const auto minutes = *time ? draft.renewed().evaluate(*time).number() - book.startTime : Number(0);
                latest = std::max(latest, (minutes / book.turnMinutes).floor() + 1);
            } catch (const Refusal&) {
                // Its time is not known yet.
                continue;
            }
        }
    }
    return static_cast<int>(
        std::clamp<std::int64_t>(lastTurnOf(draft).value_or(latest + turnsBeyond).floor(), first, first + mostTurns));
}

using OccasionsByTurn = std::map<int, std::vector<Occasion>>;

/// Takes out what comes up in this turn and in all later ones, of which there must be some.
std::vector<Occasion> takeRecurring(OccasionsByTurn& turns, int from) {
    const auto later = std::ranges::subrange(turns.find(from), turns.end());
    auto recurring = from < turns.rbegin()->first ? turns[from] : std::vector<Occasion>();
    for (const auto& turn : later) {
        std::erase_if(recurring, [&](const Occasion& each) { return std::ranges::count(turn.second, each) == 0; });
    }
    for (auto& turn : later) {
        std::erase_if(turn.second, [&](const Occasion& each) { return std::ranges::count(recurring, each) > 0; });
    }
    return recurring;
}

} // namespace

Table timelineTable(const Draft& draft) {
    Table table{.caption = textOf(phrase("Still to come")),
                .columns = {{textOf(phrase("When"))}, {textOf(phrase("What comes up")), Column::Fit::Rest}}};
    if (draft.clock.ended) {
        return table;
    }
    const int first = std::max(1, draft.clock.turn);
    const int last = lastTurnForeseen(draft, first);
    OccasionsByTurn turns;
    for (int turn = first; turn <= last; ++turn) {
        turns[turn] = occasionsInTurn(draft, turn);
    }
    const auto always = takeRecurring(turns, first);
    if (draft.clock.turn == 0) {
        addOccasions(table, textOf(turnHeading(draft.book(), 0)), occasionsInTurn(draft, 0));
    }
    if (!always.empty()) {
        addOccasions(table, textOf(phrase("Every turn")), always);
    }
    for (auto& [turn, occasions] : turns) {
        for (const auto& [when, what] : takeRecurring(turns, turn)) {
            occasions.emplace_back(
                when, textOf(phrase("From this turn on, while it applies: {what}").with("what", literal(what))));
        }
        auto then = draft.renewed();
        then.clock = {.turn = turn, .phase = 1};
        QStringList heading{textOf(turnHeading(draft.book(), turn))};
        if (const auto limit = visibilityOf(then)) {
            heading << textOf(phrase("Visibility {distance}").with("distance", inches(*limit)));
        }
        if (lastTurnOf(draft) == Number(turn)) {
            heading << textOf(phrase("Last turn"));
        }
        addOccasions(table, heading.join(QStringLiteral(" · ")), occasions);
    }
    return table;
}

Document timelineSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    auto handout = handoutFor(game, request);
    if (game.state().clock.ended) {
        handout.blocks.emplace_back(Text{textOf(phrase("The game is over."))});
    } else {
        handout.blocks.emplace_back(
            Text{textOf(phrase("This is as things stand now. “Perhaps” marks what depends on how play goes.")),
                 Style::Remark});
        handout.blocks.emplace_back(timelineTable(game.draft()));
    }
    return {std::move(handout)};
}

} // namespace brevet::paper
