#include "app/report/json.h"

#include "rules/core/lists.h"
#include "rules/play/odds.h"

namespace brevet {
namespace {

QJsonValue plainJson(const Value& value) {
    if (value.isFlag()) {
        return value.flag();
    }
    if (value.isNumber()) {
        return jsonOf(value.number());
    }
    if (value.isList()) {
        return arrayOf(value.list(), plainJson);
    }
    return value.isText() ? QJsonValue(qt(value.text())) : QJsonValue();
}

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : qt(text);
}

QJsonArray linesJson(const std::vector<Line>& lines, const Speech& speech) {
    static const QStringList kinds{"heading", "input",  "base",  "modifier", "cancelled", "total", "roll",
                                   "value",   "result", "aside", "reminder", "warning",   "public"};
    return arrayOf(lines, [&](const Line& line) {
        return QJsonObject{{"kind", kinds[static_cast<int>(line.kind)]},
                           {"label", speech.text(line.label)},
                           {"value", speech.text(line.value)},
                           {"basis", textOrNull(std::string(idOf(line.basis)))},
                           {"step", textOrNull(line.step)}};
    });
}

QJsonArray remarksJson(const LogItem& item, Line::Kind kind, const Speech& speech) {
    const auto remarks = filtered(item.remarks, [&](const Line& remark) { return remark.kind == kind; });
    return textsJson(mapped(remarks, &Line::label), speech);
}

QJsonObject itemJson(const LogItem& item, bool full, const Speech& speech) {
    QJsonObject object{{"summary", speech.text(item.summary)},
                       {"house", item.house},
                       {"called", item.called},
                       {"warnings", remarksJson(item, Line::Kind::Warning, speech)},
                       {"reminders", remarksJson(item, Line::Kind::Reminder, speech)}};
    if (full) {
        object["working"] = linesJson(item.working, speech);
    }
    if (item.number > 0) {
        static const QStringList kinds{"action", "undo", "redo", "correction"};
        object["entry"] = item.number;
        object["kind"] = kinds[static_cast<int>(item.kind)];
        object["turn"] = item.turn;
        object["time"] = qt(item.time);
        object["undone"] = item.undone;
    }
    return object;
}

QJsonObject objectOf(const NamedValues& values) {
    QJsonObject object;
    for (const auto& [id, value] : values) {
        object[qt(id)] = plainJson(value);
    }
    return object;
}

QJsonObject subjectJson(const SeenSubject& subject) {
    auto fields = objectOf(subject.fields);
    QJsonObject object{{"id", qt(subject.id)}, {"kind", qt(idOf(subject.kind))}};
    for (const auto* key : {"name", "side", "parent"}) {
        object[key] = fields.contains(key) ? fields.take(key) : QJsonValue();
    }
    object["fields"] = fields;
    return object;
}

QString oddsKey(const Value& value) {
    if (value.isFlag()) {
        return value.flag() ? "yes" : "no";
    }
    return qt(value.isNumber() ? value.number().toString() : value.text());
}

} // namespace

QJsonValue jsonOf(Number number) {
    return number.isWhole() ? QJsonValue(static_cast<qint64>(number.numerator())) : QJsonValue(number.toDouble());
}

QJsonArray textsJson(const std::vector<Message>& messages, const Speech& speech) {
    return arrayOf(messages, [&](const Message& message) { return speech.text(message); });
}

QJsonArray diceJson(const std::vector<Die>& dice) {
    return arrayOf(
        filtered(dice, [](const Die& die) { return !die.shuffles && !die.totalOf && die.kind != Die::Kind::Named; }),
        [](const Die& die) { return QJsonObject{{"sides", die.sides}, {"face", die.face}, {"typed", die.typed}}; });
}

QJsonArray throwsJson(const std::vector<Throw>& throws, const Speech& speech) {
    return arrayOf(throws, [&](const Throw& cast) {
        QJsonObject object{{"label", speech.text(cast.label)}, {"total", cast.total}, {"typed", cast.isCalled()}};
        if (cast.isNamed()) {
            object["total"] = QJsonValue::Null;
            object["names"] = arrayOf(cast.faces, [&](int face) { return qt(cast.pools.front().names.at(face).id); });
        }
        return object;
    });
}

QJsonArray bandsJson(const std::vector<Band>& bands) {
    return arrayOf(bands, [](const Band& band) {
        return QJsonObject{{"from", band.from}, {"to", band.to}, {"outcome", qt(band.outcome)}};
    });
}

QJsonObject resultJson(const Entry& entry, const LogItem& item, const Speech& speech) {
    auto object = itemJson(item, true, speech);
    QJsonArray cells;
    for (const auto& cell : entry.cells) {
        if (cell.basis == Basis::Unstated) {
            continue;
        }
        cells.append(QJsonObject{{"chart", textOrNull(cell.address.chart)},
                                 {"row", qt(cell.address.row)},
                                 {"column", qt(cell.address.column)},
                                 {"value", plainJson(cell.value)},
                                 {"basis", qt(idOf(cell.basis))}});
    }
    object["outcome"] = textOrNull(entry.outcome);
    object["values"] = objectOf(entry.values);
    object["dice"] = diceJson(entry.dice);
    object["throws"] = throwsJson(entry.throws, speech);
    object["cells"] = cells;
    return object;
}

QJsonObject recordJson(const Game& game, const Record& record, const Speech& speech) {
    // Bands for a long due list would slow every action that adds to it.
    constexpr std::size_t mostWithBands = 10;
    auto object = resultJson(record.entry, logItemOf(game, record, Viewer::umpire()), speech);
    object["due"] = dueJson(dueFor(game, Viewer::umpire(), mostWithBands), speech);
    return object;
}

QJsonObject oddsJson(const Odds& odds) {
    QJsonObject outcomes;
    for (const auto& outcome : odds.outcomes) {
        if (outcome.chance.ways != 0) {
            outcomes[qt(outcome.id)] = qt(outcome.chance.toString());
        }
    }
    QJsonObject values;
    for (const auto& value : odds.values) {
        QJsonObject chances;
        for (const auto& [each, chance] : value.chances) {
            chances[oddsKey(each)] = qt(chance.toString());
        }
        values[qt(value.id)] = chances;
    }
    return {{"outcomes", outcomes}, {"values", values}};
}

QJsonObject stateJson(const Observation& observation, const Speech& speech) {
    const auto& overview = observation.overview;
    return {{"scenario", qt(overview.scenario)},
            {"rules", qt(overview.rules)},
            {"scale", qt(overview.scale)},
            {"options", objectOf(observation.options)},
            {"turn", overview.turn},
            {"time", qt(overview.time)},
            {"phase", qt(overview.phase)},
            {"active", textOrNull(overview.activeSide)},
            {"acting", textOrNull(overview.acting)},
            {"visibility", plainJson(overview.visibility.value_or(Value()))},
            {"ended", overview.ended},
            {"result", textOrNull(overview.result)},
            {"standing", textsJson(overview.standingLines(), speech)},
            {"subjects", arrayOf(observation.subjects, subjectJson)}};
}

QJsonArray dueJson(const std::vector<SeenDue>& due, const Speech& speech) {
    return arrayOf(due, [&](const SeenDue& item) {
        return QJsonObject{{"rule", qt(item.rule)},
                           {"subject", textOrNull(item.subject)},
                           {"label", speech.text(item.label)},
                           {"choice", item.choice},
                           {"because", item.because ? QJsonValue(*item.because) : QJsonValue()},
                           {"bands", item.bands ? QJsonValue(bandsJson(*item.bands)) : QJsonValue()}};
    });
}

QJsonObject logJson(const std::vector<LogItem>& items, bool full, const Speech& speech) {
    return {{"entries", arrayOf(items, [&](const LogItem& item) { return itemJson(item, full, speech); })}};
}

} // namespace brevet
