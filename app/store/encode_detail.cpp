#include "app/store/encode.h"

#include "app/store/stored_values.h"
#include "app/text/speech.h"

#include <array>

namespace brevet {
namespace {

// The stored names of each enum's members, in the order of their declaration.
constexpr std::array<std::string_view, 9> messageKinds{"phrase", "literal", "number",    "signed", "distance",
                                                       "name",   "list",    "sentences", "lines"};
constexpr std::array<std::string_view, 13> lineKinds{"heading",  "input",   "base",  "modifier", "cancelled",
                                                     "total",    "roll",    "value", "result",   "aside",
                                                     "reminder", "warning", "public"};
constexpr std::array<std::string_view, 11> actionVerbs{"start", "do",  "set", "note",  "next",  "roll-all",
                                                       "skip",  "end", "add", "split", "revise"};
constexpr std::array<std::string_view, 3> owedModes{"refuse", "roll", "skip"};

template <typename Enum>
QString nameIn(std::span<const std::string_view> names, Enum member) {
    return qt(names[static_cast<std::size_t>(member)]);
}

template <typename Enum>
Enum memberOf(std::span<const std::string_view> names, const QJsonValue& json) {
    const auto found = std::ranges::find(names, textAt(json));
    if (found == names.end()) {
        throw nonsense();
    }
    return static_cast<Enum>(found - names.begin());
}

/// Drops the empty values at the end of an array, which read back as the same defaults.
QJsonArray shortened(QJsonArray array) {
    while (!array.isEmpty() && (array.last() == QString() || array.last() == 0 || array.last() == QJsonArray())) {
        array.removeLast();
    }
    return array;
}

QJsonArray storedMessage(const Message& message) {
    if (message.empty() && message.fills.empty()) {
        return {};
    }
    QJsonArray parts;
    for (const auto& part : message.parts) {
        parts.append(storedMessage(part));
    }
    return shortened(
        {nameIn(messageKinds, message.kind), qt(message.text), qt(message.fills), storedValue(message.number), parts});
}

Message messageFromStore(const QJsonValue& json) {
    if (json.toArray().isEmpty()) {
        return {};
    }
    const auto number = valueFromStore(json[3], Type::number());
    Message message{memberOf<Message::Kind>(messageKinds, json[0]), textAt(json[1]),
                    number.isNone() ? Number() : number.number(), textAt(json[2])};
    for (const auto& part : json[4].toArray()) {
        message.parts.push_back(messageFromStore(part));
    }
    return message;
}

QJsonObject storedInputs(const Inputs& inputs) {
    QJsonObject object;
    for (const auto& [name, text] : inputs) {
        object[qt(name)] = qt(text);
    }
    return object;
}

Inputs inputsFromStore(const QJsonValue& json) {
    Inputs inputs;
    const auto object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        inputs[entry.key().toStdString()] = textAt(entry.value());
    }
    return inputs;
}

QJsonObject storedAction(const Action& action) {
    QJsonArray modifiers;
    for (const auto& extra : action.modifiers) {
        modifiers.append(QJsonArray{qt(extra.to), storedValue(extra.value), qt(extra.label)});
    }
    return {{"verb", nameIn(actionVerbs, action.verb)},
            {"target", qt(action.target)},
            {"inputs", storedInputs(action.inputs)},
            {"note", qt(action.note)},
            {"modifiers", modifiers},
            {"results", storedInputs(action.results)},
            {"overrule", action.overrule},
            {"owed", nameIn(owedModes, action.owed)},
            {"turn", action.wholeTurn}};
}

Action actionFromStore(const QJsonValue& json) {
    Action action{.verb = memberOf<Action::Verb>(actionVerbs, json[u"verb"]),
                  .target = textAt(json[u"target"]),
                  .inputs = inputsFromStore(json[u"inputs"]),
                  .note = textAt(json[u"note"]),
                  .results = inputsFromStore(json[u"results"]),
                  .overrule = json[u"overrule"].toBool(),
                  .owed = memberOf<Action::Owed>(owedModes, json[u"owed"]),
                  .wholeTurn = json[u"turn"].toBool()};
    for (const QJsonValue extra : json[u"modifiers"].toArray()) {
        action.modifiers.push_back({textAt(extra[0]), valueFromStore(extra[1]).number(), textAt(extra[2])});
    }
    return action;
}

} // namespace

QByteArray encodeDetail(const Entry& entry) {
    QJsonArray values;
    QJsonArray lines;
    QJsonArray dice;
    QJsonArray cells;
    for (const auto& [name, value] : entry.values) {
        values.append(QJsonArray{qt(name), storedValue(value)});
    }
    for (const auto& line : entry.lines) {
        lines.append(shortened({nameIn(lineKinds, line.kind), storedMessage(line.label), storedMessage(line.value),
                                nameIn(basisIds, line.basis), qt(line.step), qt(line.audience), qt(line.insider)}));
    }
    for (const auto& die : entry.dice) {
        dice.append(QJsonArray{qt(die.key), die.sides, die.face, die.typed, qt(die.side), die.shuffles});
    }
    for (const auto& [address, value, basis] : entry.cells) {
        cells.append(QJsonArray{qt(address.chart), qt(address.row), qt(address.column), storedValue(value),
                                nameIn(basisIds, basis)});
    }
    return compactJson({{"action", storedAction(entry.action)},
                        {"outcome", qt(entry.outcome)},
                        {"values", values},
                        {"lines", lines},
                        {"dice", dice},
                        {"cells", cells}});
}

void decodeDetail(const QByteArray& json, Entry& entry) {
    const auto object = objectFromStore(json);
    entry.action = actionFromStore(object["action"]);
    entry.outcome = textAt(object["outcome"]);
    for (const QJsonValue value : object["values"].toArray()) {
        entry.values.emplace_back(textAt(value[0]), valueFromStore(value[1]));
    }
    for (const QJsonValue line : object["lines"].toArray()) {
        entry.lines.push_back({memberOf<Line::Kind>(lineKinds, line[0]), messageFromStore(line[1]),
                               messageFromStore(line[2]), memberOf<Basis>(basisIds, line[3]), textAt(line[4]),
                               textAt(line[5]), textAt(line[6])});
    }
    for (const QJsonValue die : object["dice"].toArray()) {
        entry.dice.push_back(
            {textAt(die[0]), die[1].toInt(), die[2].toInt(), die[3].toBool(), textAt(die[4]), {}, die[5].toBool()});
        if (entry.dice.back().face < 1 || entry.dice.back().face > entry.dice.back().sides) {
            throw nonsense();
        }
    }
    for (const QJsonValue cell : object["cells"].toArray()) {
        entry.cells.push_back({{textAt(cell[0]), textAt(cell[1]), textAt(cell[2])},
                               valueFromStore(cell[3]),
                               memberOf<Basis>(basisIds, cell[4])});
    }
}

} // namespace brevet
