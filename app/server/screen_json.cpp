#include "app/server/requests.h"

#include "app/report/json.h"
#include "app/server/asked_throw.h"
#include "app/server/form_json.h"
#include "app/table/amendments.h"
#include "app/table/exchanges.h"
#include "app/table/form_stages.h"
#include "app/table/moving_on.h"
#include "rules/core/lists.h"
#include "rules/play/in_play.h"
#include "rules/play/schedule.h"

#include <QColor>

namespace brevet {
namespace {

constexpr std::size_t mostResultsOnScreen = 12;
/// Whose each is takes a trial to learn. The rest come up as these are answered.
constexpr std::size_t mostDueOnScreen = 30;

QString colourName(std::uint32_t colour) {
    return QColor::fromRgb(colour).name();
}

/// The headline tells of one throw at most, so several need names. Those that share one are left to the working.
QJsonArray diceJson(const Telling& told, const Speech& speech) {
    QJsonArray dice;
    std::set<QString> labels;
    for (const auto& line : told.working) {
        if (const auto thrown = throwOnLine(line)) {
            const auto label = told.throws.size() > 1 ? speech.text(line.label) : QString();
            if (!labels.insert(label).second) {
                return {};
            }
            dice.append(QJsonObject{{"label", label},
                                    {"faces", arrayOf(thrown->faces, [](int face) { return face; })},
                                    {"total", thrown->calledTotal ? QJsonValue(*thrown->calledTotal) : QJsonValue()}});
        }
    }
    return dice;
}

QJsonObject toldJson(const Telling& told, const Speech& speech) {
    const auto [headline, rest] = readingOf(told, speech);
    const auto remark = [&](const Remark& each) {
        return QJsonObject{{"text", speech.text(each.text)}, {"warns", each.warns}, {"secret", each.secret}};
    };
    const auto line = [&](const Line& each) {
        return QJsonObject{{"label", speech.text(each.label)},
                           {"value", withBasis(speech.text(valueShown(each)), each.basis, speech)},
                           {"part", isPartOfTotal(each)}};
    };
    return {{"headline", qt(headline)},
            {"rest", qt(rest)},
            {"secret", speech.text(sentences({told.secret, told.note}))},
            {"dice", diceJson(told, speech)},
            {"steps", textsJson(told.onTheTable, speech)},
            {"remarks", arrayOf(told.remarks, remark)},
            {"working", arrayOf(told.working, line)}};
}

/// An undo comes first, or the result before it would look like news.
std::vector<Telling> resultsFor(const Game& game, const Viewer& viewer) {
    auto results = latestResults(game, viewer, mostResultsOnScreen);
    if (const auto amendment = viewer.isUmpire() ? latestAmendment(game) : latestReversal(game, viewer)) {
        results.insert(results.begin(), amendment->told);
    }
    return results;
}

/// A figure such as "1 of 2" says nothing without its column's heading.
Message stateInWords(const Observation& observation, const SeenSubject& subject, const Speech& speech) {
    std::vector<Message> parts;
    for (std::size_t column = 0; column < subject.cells.size(); ++column) {
        const auto& cell = subject.cells[column];
        if (const auto text = speech.text(cell); !text.isEmpty()) {
            parts.push_back(subject.kind == Kind::Unit && text.front().isDigit()
                                ? labelled(observation.columns[column], cell)
                                : cell);
        }
    }
    return listOf(std::move(parts));
}

QJsonArray armiesJson(const Observation& observation, const Speech& speech) {
    auto sides = observation.overview.sides;
    std::ranges::stable_partition(
        sides, [&](const SeenSide& side) { return side.id == observation.overview.viewer.sideId(); });
    return arrayOf(sides, [&](const SeenSide& side) {
        QJsonArray rows;
        for (const auto place : observation.roster) {
            const auto& subject = observation.subjects[place];
            if (subject.army != side.id) {
                continue;
            }
            rows.append(QJsonObject{{"name", speech.text(subject.name)},
                                    {"label", subject.label ? qt(subject.label->toString()) : QString()},
                                    {"command", subject.kind == Kind::Command},
                                    {"state", speech.text(stateInWords(observation, subject, speech))},
                                    {"particulars", speech.text(subject.particulars)}});
        }
        return QJsonObject{{"name", speech.text(side.name)}, {"colour", colourName(side.colour)}, {"rows", rows}};
    });
}

QJsonArray briefingJson(const Observation& observation, const Speech& speech) {
    auto parts = observation.briefings;
    parts.emplace_back(observation.overview.title, linesOf(observation.terms));
    parts.emplace_back(phrase("Each turn"), linesOf(observation.phases));
    return arrayOf(parts, [&](const auto& part) {
        return QJsonObject{{"heading", speech.text(part.first)}, {"text", speech.text(part.second)}};
    });
}

QJsonArray proceduresJson(const std::vector<const Procedure*>& offered, const Draft& draft, const Speech& speech) {
    return arrayOf(offered, [&](const Procedure* procedure) {
        return QJsonObject{
            {"id", qt(procedure->id)},
            {"label", speech.bookText(procedure->label)},
            {"common", isInCommonUse(draft.book(), *procedure, draft.book().phases[draft.clock.phase].id)}};
    });
}

/// `openingOf` gives what opens an item's form, or null where it is not this seat's to answer.
template <typename Opening>
QJsonArray dueOnScreen(const Draft& draft, const Speech& speech, Opening openingOf) {
    const auto first = std::span(draft.due()).first(std::min(draft.due().size(), mostDueOnScreen));
    return arrayOf(first, [&](const DueItem& item) {
        return QJsonObject{{"label", speech.text(describe(draft, item))}, {"opens", openingOf(item)}};
    });
}

QJsonValue awaitedJson(const Visit& visit, const Overview& overview) {
    const auto& game = visit.table.game();
    const auto* accepted = firstWhere(visit.table.queue().waiting, &Declaration::accepted);
    auto awaited = accepted != nullptr ? throwAwaitedFor(*game.book(), game.state(), accepted->action, accepted->called)
                                       : std::nullopt;
    awaited = awaited ? awaited : throwOfTheTable(*game.book(), game.state(), visit.table.card());
    if (!awaited) {
        return {};
    }
    return QJsonObject{{"request", visit.speech.text(awaited->request(overview.nameOf(awaited->side)))},
                       {"what", visit.speech.text(awaited->what)},
                       {"bands", visit.speech.text(awaited->bands)},
                       {"colour", colourName(overview.colourOf(awaited->side))}};
}

QJsonObject declaredJson(const std::string& id, const Message& text, const Message& status, const Speech& speech) {
    return {{"id", qt(id)},
            {"text", speech.text(text)},
            {"status", speech.text(status)},
            {"withdrawable", false},
            {"warns", false}};
}

/// Only a side's own declaration is read back to it, and only with the throws that it sent.
QJsonObject waitingJson(const Visit& visit, const Draft& known, const Declaration& declaration) {
    const bool isOwn = declaration.side() == visit.seat.viewer.sideId();
    std::vector<Message> lines{isOwn ? wordsOfDeclared(known, declaration.action) : Message()};
    std::vector<std::string> calls;
    if (declaration.action.hands.throwers == std::set{visit.seat.viewer.sideId()}) {
        calls = mapped(declaration.askedDice,
                       [&](const auto& each) { return declaration.called.throws.at(each.first).text; });
    } else if (declaration.lastThrower == visit.seat.viewer.sideId()) {
        calls = {declaration.lastCall};
    }
    lines.push_back(calls.empty() ? Message() : labelled(phrase("Your throw"), listOf(calls)));
    const auto status =
        declaration.accepted ? phrase("Accepted, and waiting for dice") : phrase("Waiting for the umpire");
    auto object = declaredJson(handleOf(visit, declaration), linesOf(std::move(lines)), status, visit.speech);
    object["withdrawable"] = isOwn && !declaration.accepted && !declaration.called.hasCalls();
    return object;
}

void addForSide(const Visit& visit, QJsonObject& screen) {
    const SideRights rights(visit.table.game(), visit.seat.viewer);
    const auto draft = rights.scene().draft();
    const auto& speech = visit.speech;
    const auto& queue = visit.table.queue();
    const auto& side = visit.seat.viewer.sideId();
    QJsonArray own;
    QJsonArray throws;
    std::set<std::optional<std::int64_t>> inHand;
    for (const auto& each : queue.waiting) {
        if (!each.due.empty() && (each.side() == side || each.accepted)) {
            inHand.insert(serialAnsweredBy(draft, each.action));
        }
        if (const auto form = throwAskedOf(visit.table.game(), rights, each, {})) {
            const auto& box = form->throws.front();
            // Two throws may have one heading, and only a side's own declaration is read back to it.
            const auto label = linesOf({labelled(box.asked.diceName(), box.heading()),
                                        each.side() == side ? wordsOfDeclared(draft, each.action) : Message()});
            throws.append(QJsonObject{{"label", speech.text(label)},
                                      {"opens", QJsonObject{{"answers", qt(handleOf(visit, each))}}}});
        } else if (each.side() == side || (!each.accepted && each.lastThrower == side)) {
            own.append(waitingJson(visit, draft, each));
        }
    }
    if (const auto setback = queue.setbacks.find(side); setback != queue.setbacks.end()) {
        auto object = declaredJson("", wordsOfDeclared(draft, setback->second.action), setback->second.why, speech);
        object["warns"] = true;
        own.append(object);
    }
    screen["procedures"] =
        proceduresJson(draft.clock.ended ? std::vector<const Procedure*>() : rights.offered(), draft, speech);
    screen["due"] = dueOnScreen(draft, speech, [&](const DueItem& item) {
        return !inHand.contains(item.serial) && rights.answers(item) ? QJsonValue(openingJson(actionFor(draft, item)))
                                                                     : QJsonValue();
    });
    screen["side"] = QJsonObject{{"declared", own}, {"throws", throws}};
}

QJsonObject reviewJson(const Visit& visit, const DeclarationReview& review) {
    const auto& speech = visit.speech;
    QJsonObject object{{"id", qt(review.id)},
                       {"heading", speech.text(review.heading)},
                       {"overtaken", review.isOvertaken},
                       {"colour", colourName(review.colour)},
                       {"accepted", review.accepted},
                       {"text", speech.text(review.readBack)},
                       {"dice", speech.text(review.dice)},
                       {"odds", oddsText(review.oddsTitle, review.odds, speech)},
                       {"caution", speech.text(review.caution)},
                       {"obstacle", speech.text(review.obstacle)},
                       {"opens", QJsonValue()}};
    if (review.canBeMended) {
        const auto typed = formOfDeclared(visit.table.game(), visit.table.queue().withId(review.id));
        auto opening = openingJson(*typed.action.as<act::Do>(), typed.called);
        opening["mends"] = qt(review.id);
        object["opens"] = opening;
    }
    return object;
}

void addForUmpire(const Visit& visit, const Observation& observation, QJsonObject& screen) {
    const auto& game = visit.table.game();
    const auto& speech = visit.speech;
    const auto& news = visit.table.news();
    const auto& overview = observation.overview;
    const auto draft = game.draft();
    const auto offered =
        filtered(offeredProcedures(draft.book(), false), [&](const Procedure* each) { return isInPlay(*each, draft); });
    const auto seat = [&](const SeatStatus& each) {
        return QJsonObject{{"id", qt(each.id)},
                           {"name", speech.text(each.name)},
                           {"isSide", each.isSide},
                           {"throwsCount", each.throwsCountAtOnce},
                           {"phones", speech.text(each.phonesInWords())}};
    };
    const int step = game.history().stepToUndo();
    screen["procedures"] = proceduresJson(offered, draft, speech);
    screen["due"] =
        dueOnScreen(draft, speech, [&](const DueItem& item) { return openingJson(actionFor(draft, item)); });
    screen["umpire"] = QJsonObject{
        {"records", game.history().count()},
        {"queue", arrayOf(news.declarations, [&](const DeclarationReview& each) { return reviewJson(visit, each); })},
        {"notice", speech.text(sentences({game.trouble(), news.notice}))},
        {"reminders", textsJson(observation.reminders, speech)},
        {"onward",
         overview.ended ? QString() : speech.text(onwardLabel(draft, overview.lastTurn == Number(overview.turn)))},
        {"undoes", step > 0 ? speech.text(game.record(step).entry.summaryFor(Viewer::umpire())) : QString()},
        {"redoable", game.history().undoToRedo() > 0},
        {"seats", arrayOf(news.seats, seat)}};
}

} // namespace

QJsonObject screenJson(const Visit& visit) {
    const auto& game = visit.table.game();
    const auto& viewer = visit.seat.viewer;
    const auto& speech = visit.speech;
    const bool plays = viewer.isUmpire() || viewer.isSide();
    const auto observation =
        plays ? observe(*game.book(), game.state(), viewer) : Observation{overviewOf(game.draft(), viewer)};
    const auto& overview = observation.overview;
    auto standing = overview.standingLines();
    standing.push_back(overview.visibilityLine());
    std::erase_if(standing, [](const Message& line) { return line.empty(); });
    QJsonObject screen{
        {"title", speech.text(overview.title)},
        {"seat", speech.text(visit.seat.name(game.draft()))},
        {"colour", colourName(overview.colourOf(viewer.sideId()))},
        {"time", qt(overview.time)},
        {"phase", speech.text(overview.turnAndPhase())},
        {"standing", textsJson(standing, speech)},
        {"results", arrayOf(resultsFor(game, viewer), [&](const Telling& told) { return toldJson(told, speech); })}};
    if (!plays) {
        screen["awaited"] = awaitedJson(visit, overview);
        return screen;
    }
    screen["armies"] = armiesJson(observation, speech);
    screen["briefing"] = briefingJson(observation, speech);
    viewer.isUmpire() ? addForUmpire(visit, observation, screen) : addForSide(visit, screen);
    return screen;
}

} // namespace brevet
