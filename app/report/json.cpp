#include "app/report/json.h"

#include "app/text/speech.h"
#include "rules/core/quantities.h"
#include "rules/play/odds.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

namespace brevet {
namespace {

QJsonValue plainJson(const Value& value) {
    if (value.isFlag()) {
        return value.flag();
    }
    if (value.isNumber()) {
        return jsonOf(value.number());
    }
    return value.isText() ? QJsonValue(qt(value.text())) : QJsonValue();
}

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : qt(text);
}

QJsonArray linesJson(const std::vector<Line>& lines) {
    static const QStringList kinds{"heading", "input",  "base",  "modifier", "cancelled", "total", "roll",
                                   "value",   "result", "aside", "reminder", "warning",   "public"};
    QJsonArray array;
    for (const auto& line : lines) {
        array.append(QJsonObject{{"kind", kinds[static_cast<int>(line.kind)]},
                                 {"label", textOf(line.label)},
                                 {"value", textOf(line.value)},
                                 {"basis", textOrNull(std::string(idOf(line.basis)))},
                                 {"step", textOrNull(line.step)}});
    }
    return array;
}

QJsonArray remarksJson(const LogItem& item, Line::Kind kind) {
    QJsonArray array;
    for (const auto& remark : item.remarks) {
        if (remark.kind == kind) {
            array.append(textOf(remark.label));
        }
    }
    return array;
}

QJsonObject itemJson(const LogItem& item, bool full) {
    QJsonObject object{{"summary", textOf(item.summary)},
                       {"house", item.house},
                       {"warnings", remarksJson(item, Line::Kind::Warning)},
                       {"reminders", remarksJson(item, Line::Kind::Reminder)}};
    if (full) {
        object["working"] = linesJson(item.working);
    }
    if (item.number > 0) {
        static const QStringList kinds{"action", "undo", "redo", "correction"};
        object["entry"] = item.number;
        object["kind"] = kinds[static_cast<int>(item.kind)];
        object["turn"] = item.turn;
        object["time"] = item.time;
        object["undone"] = item.undone;
    }
    return object;
}

QJsonObject subjectJson(const Draft& draft, SubjectRef subject, const SideView& view) {
    QJsonObject object{
        {"id", qt(draft.idOf(subject))}, {"kind", qt(idOf(draft.kindOf(subject)))}, {"parent", QJsonValue()}};
    QJsonObject fields;
    for (const auto& field : draft.book().fields) {
        if (const auto value = view.read(draft, subject, field)) {
            (field.slot <= slot::parent ? object : fields)[qt(field.id)] = jsonOf(*value, field.type, draft);
        }
    }
    object["fields"] = fields;
    return object;
}

} // namespace

QJsonValue jsonOf(Number number) {
    return number.isWhole() ? QJsonValue(static_cast<qint64>(number.numerator())) : QJsonValue(number.toDouble());
}

QJsonValue jsonOf(const Value& value, const Type& type, const Draft& draft) {
    if (value.isSubject()) {
        return qt(draft.idOf(value.subject()));
    }
    if (value.isNumber() && type.measure == Type::Measure::Time) {
        return qt(clockText(value.number()));
    }
    if (!value.isList()) {
        return plainJson(value);
    }
    QJsonArray items;
    for (const auto& item : value.list()) {
        items.append(jsonOf(item, type.item(), draft));
    }
    return items;
}

QJsonArray diceJson(const std::vector<Die>& dice) {
    QJsonArray array;
    for (const auto& die : dice) {
        if (!die.shuffles) {
            array.append(QJsonObject{{"sides", die.sides}, {"face", die.face}, {"typed", die.typed}});
        }
    }
    return array;
}

QJsonObject resultJson(const Entry& entry, const LogItem& item) {
    auto object = itemJson(item, true);
    QJsonObject values;
    for (const auto& [name, value] : entry.values) {
        values[qt(name)] = plainJson(value);
    }
    QJsonArray cells;
    for (const auto& [address, value, basis] : entry.cells) {
        if (basis == Basis::Unstated) {
            continue;
        }
        cells.append(QJsonObject{{"chart", textOrNull(address.chart)},
                                 {"row", qt(address.row)},
                                 {"column", qt(address.column)},
                                 {"value", plainJson(value)},
                                 {"basis", qt(idOf(basis))}});
    }
    object["outcome"] = textOrNull(entry.outcome);
    object["values"] = values;
    object["dice"] = diceJson(entry.dice);
    object["cells"] = cells;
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
            chances[qt(each.isNumber() ? each.number().toString()
                       : each.isFlag() ? (each.flag() ? "yes" : "no")
                                       : each.text())] = qt(chance.toString());
        }
        values[qt(value.id)] = chances;
    }
    return {{"outcomes", outcomes}, {"values", values}};
}

QJsonObject stateJson(const Draft& draft, const SideView& view) {
    const auto& book = draft.book();
    QJsonArray subjects;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        // Each subject gets a draft of its own, since the limit on work is meant for one action.
        if (view.sees(draft, subjectAt(index))) {
            subjects.append(subjectJson(draft.renewed(), subjectAt(index), view));
        }
    }
    QJsonObject options;
    for (const auto& option : book.options) {
        if (view.sees(option)) {
            options[qt(option.id)] = jsonOf(draft.option(option.id), option.type, draft);
        }
    }
    QJsonArray standing;
    for (const auto& line : standingsOf(draft, view.viewer())) {
        standing.append(textOf(line));
    }
    const auto visibility = visibilityOf(draft);
    const auto fact = [&](Situation::Fact which) { return jsonOf(draft.fact(which), {}, draft); };
    return {{"scenario", qt(book.title().id)},
            {"rules", qt(book.rules.id)},
            {"scale", fact(Situation::Fact::Scale)},
            {"options", options},
            {"turn", draft.clock.turn},
            {"time", qt(clockText(timeOfTurn(book, draft.clock.turn)))},
            {"phase", fact(Situation::Fact::Phase)},
            {"active", fact(Situation::Fact::Active)},
            {"visibility", visibility ? jsonOf(*visibility) : QJsonValue()},
            {"ended", draft.clock.ended},
            {"result", textOrNull(draft.clock.verdict)},
            {"standing", standing},
            {"subjects", subjects}};
}

QJsonObject dueJson(const Draft& draft, const SideView& view) {
    QJsonArray items;
    for (const auto& item : draft.due()) {
        if (!view.sees(draft, item)) {
            continue;
        }
        items.append(QJsonObject{{"rule", qt(item.procedure)},
                                 {"subject", jsonOf(item.subject, {}, draft)},
                                 {"label", textOf(describe(draft, item))},
                                 {"choice", !canRollUnasked(draft.book(), item)}});
    }
    return {{"due", items}};
}

QJsonObject logJson(const std::vector<LogItem>& items, bool full) {
    QJsonArray entries;
    for (const auto& item : items) {
        entries.append(itemJson(item, full));
    }
    return {{"entries", entries}};
}

} // namespace brevet
