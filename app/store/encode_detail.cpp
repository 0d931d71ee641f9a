#include "app/store/encode.h"

#include "app/store/stored_values.h"
#include "app/text/speech.h"

namespace brevet {
namespace {

constexpr StoredName<Message::Kind> messageKinds[]{
    {Message::Kind::Phrase, "phrase"}, {Message::Kind::Literal, "literal"},     {Message::Kind::Number, "number"},
    {Message::Kind::Signed, "signed"}, {Message::Kind::Distance, "distance"},   {Message::Kind::Name, "name"},
    {Message::Kind::List, "list"},     {Message::Kind::Sentences, "sentences"}, {Message::Kind::Lines, "lines"}};
constexpr StoredName<Line::Kind> lineKinds[]{
    {Line::Kind::Heading, "heading"},   {Line::Kind::Input, "input"},         {Line::Kind::Base, "base"},
    {Line::Kind::Modifier, "modifier"}, {Line::Kind::Cancelled, "cancelled"}, {Line::Kind::Total, "total"},
    {Line::Kind::Roll, "roll"},         {Line::Kind::Value, "value"},         {Line::Kind::Result, "result"},
    {Line::Kind::Aside, "aside"},       {Line::Kind::Reminder, "reminder"},   {Line::Kind::Warning, "warning"},
    {Line::Kind::Public, "public"}};
constexpr StoredName<Die::Kind> dieKinds[]{
    {Die::Kind::Numbered, ""}, {Die::Kind::OwnFaces, "own"}, {Die::Kind::Named, "named"}};
constexpr StoredName<Owed> owedModes[]{{Owed::Refuse, "refuse"}, {Owed::Roll, "roll"}, {Owed::Skip, "skip"}};
constexpr StoredName<Basis> basisNames[]{{Basis::Unstated, ""},
                                         {Basis::Printed, "printed"},
                                         {Basis::Ruling, "ruling"},
                                         {Basis::Mine, "mine"},
                                         {Basis::House, "house"}};

/// Drops the empty values at the end of an array, which read back as the same defaults.
QJsonArray shortened(QJsonArray items) {
    static const QJsonArray defaults{"", 0, QJsonArray()};
    while (!items.isEmpty() && defaults.contains(items.last())) {
        items.removeLast();
    }
    return items;
}

QString storedAudience(const Audience& audience) {
    return audience == Audience::umpire() ? "*" : qt(audience.sideId());
}

Audience audienceFromStore(const QJsonValue& stored) {
    return textAt(stored) == "*" ? Audience::umpire() : Audience::keptBy(textAt(stored));
}

QJsonArray storedMessage(const Message& message) {
    if (message.empty() && message.fills.empty()) {
        return {};
    }
    return shortened({qt(nameOf(messageKinds, message.kind)), qt(message.text), qt(message.fills),
                      storedValue(message.number), storedList(message.parts, storedMessage)});
}

Message messageFromStore(const QJsonValue& stored) {
    if (stored.toArray().isEmpty()) {
        return {};
    }
    const auto number = valueFromStore(stored[3], Type::number());
    return {memberNamed(messageKinds, textAt(stored[0])), textAt(stored[1]),
            number.isNone() ? Number() : number.number(), textAt(stored[2]),
            listFromStore(stored[4], messageFromStore)};
}

QJsonObject storedInputs(const Inputs& inputs) {
    QJsonObject object;
    for (const auto& [name, text] : inputs) {
        object[qt(name)] = qt(text);
    }
    return object;
}

Inputs inputsFromStore(const QJsonValue& stored) {
    Inputs inputs;
    const auto object = stored.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        inputs[entry.key().toStdString()] = textAt(entry.value());
    }
    return inputs;
}

QJsonObject storedDeed(const char* verb, const std::string& target = "", const QJsonObject& own = {}) {
    // Programs that read the file rely on every key being there.
    QJsonObject object{{"verb", verb},
                       {"target", qt(target)},
                       {"modifiers", QJsonArray()},
                       {"results", QJsonObject()},
                       {"overrule", false},
                       {"owed", "refuse"},
                       {"turn", false},
                       {"stop", false}};
    for (const auto& key : own.keys()) {
        object[key] = own[key];
    }
    return object;
}

struct DeedWriter {
    QJsonObject operator()(const act::Do& deed) const {
        const auto modifier = [](const ExtraModifier& extra) {
            return QJsonArray{qt(extra.to), storedValue(extra.value), qt(extra.label)};
        };
        return storedDeed("do", deed.procedure,
                          {{"modifiers", storedList(deed.modifiers, modifier)},
                           {"results", storedInputs(deed.results)},
                           {"overrule", deed.overrule}});
    }
    QJsonObject operator()(const act::Next& deed) const {
        return storedDeed(
            "next", "",
            {{"owed", qt(nameOf(owedModes, deed.owed))}, {"turn", deed.wholeTurn}, {"stop", deed.stopsAtTurnEnd}});
    }
    QJsonObject operator()(const act::Skip& deed) const { return storedDeed("skip", deed.procedure); }
    QJsonObject operator()(const act::Set& deed) const { return storedDeed("set", deed.subject); }
    QJsonObject operator()(const act::Add& deed) const { return storedDeed("add", std::string(idOf(deed.kind))); }
    QJsonObject operator()(const act::Split& deed) const { return storedDeed("split", deed.unit); }
    QJsonObject operator()(const act::Start& deed) const { return storedDeed("start", deed.scale); }
    QJsonObject operator()(act::Revise deed) const { return storedDeed("revise", std::to_string(deed.revision)); }
    QJsonObject operator()(act::Note /*deed*/) const { return storedDeed("note"); }
    QJsonObject operator()(act::RollAll /*deed*/) const { return storedDeed("roll-all"); }
    QJsonObject operator()(act::End /*deed*/) const { return storedDeed("end"); }
};

QJsonObject storedAction(const Action& action) {
    auto object = std::visit(DeedWriter(), action.deed);
    object["inputs"] = storedInputs(action.typedInputs());
    object["note"] = qt(action.note);
    if (action.asks) {
        object["asks"] = true;
    }
    if (const auto& hands = action.hands; hands != Hands()) {
        object["hands"] = QJsonArray{qt(hands.declarer), storedList(hands.throwers, qt), hands.takenOver,
                                     hands.umpiresPhone, qt(hands.declaration)};
    }
    return object;
}

Hands handsFromStore(const QJsonArray& stored) {
    Hands hands{stored.at(0).toString().toStdString(),
                {},
                stored.at(2).toBool(),
                stored.at(3).toBool(),
                stored.at(4).toString().toStdString()};
    for (const QJsonValue side : stored.at(1).toArray()) {
        hands.throwers.insert(textAt(side));
    }
    return hands;
}

Action actionFromStore(const QJsonValue& stored) {
    const auto verb = textAt(stored[u"verb"]);
    const auto target = textAt(stored[u"target"]);
    const auto inputs = inputsFromStore(stored[u"inputs"]);
    const auto note = textAt(stored[u"note"]);
    if (verb == "do") {
        act::Do deed{target, inputs, {}, inputsFromStore(stored[u"results"]), stored[u"overrule"].toBool()};
        for (const QJsonValue extra : stored[u"modifiers"].toArray()) {
            deed.modifiers.push_back({textAt(extra[0]), valueFromStore(extra[1]).number(), textAt(extra[2])});
        }
        return {deed, note};
    }
    if (verb == "next") {
        return {act::Next{memberNamed(owedModes, textAt(stored[u"owed"])), stored[u"turn"].toBool(),
                          stored[u"stop"].toBool()},
                note};
    }
    const std::map<std::string_view, Action::Deed> others{
        {"skip", act::Skip{target, inputs}},
        {"set", act::Set{target, inputs}},
        {"add", act::Add{kindNamed(target).value_or(Kind::Side), inputs}},
        {"split", act::Split{target, inputs}},
        {"start", act::Start{target, inputs}},
        {"revise", act::Revise{stored[u"target"].toString().toInt()}},
        {"note", act::Note{}},
        {"roll-all", act::RollAll{}},
        {"end", act::End{}}};
    if (!others.contains(verb)) {
        throw nonsense();
    }
    return {others.at(verb), note};
}

Die dieFromStore(const QJsonValue& stored) {
    Die die{textAt(stored[0]),
            stored[1].toInt(),
            stored[2].toInt(),
            stored[3].toBool(),
            textAt(stored[4]),
            stored[5].toBool(),
            stored[6].isDouble() ? std::optional(stored[6].toInt()) : std::nullopt,
            memberNamed(dieKinds, textAt(stored[7]))};
    const std::int64_t dice = die.totalOf.value_or(1);
    const bool isOutOfRange = die.face < dice || (dice > 0 && die.face > dice * die.sides);
    if (die.sides < 1 || dice < 0 || (die.kind == Die::Kind::Numbered && isOutOfRange)) {
        throw nonsense();
    }
    return die;
}

} // namespace

QByteArray encodeDetail(const Entry& entry) {
    const auto value = [](const auto& named) { return QJsonArray{qt(named.first), storedValue(named.second)}; };
    const auto line = [](const Line& each) {
        return shortened({qt(nameOf(lineKinds, each.kind)), storedMessage(each.label), storedMessage(each.value),
                          qt(nameOf(basisNames, each.basis)), qt(each.step), storedAudience(each.audience),
                          storedAudience(each.insider)});
    };
    const auto die = [](const Die& each) {
        QJsonArray stored{qt(each.key), each.sides, each.face, each.typed, qt(each.side), each.shuffles};
        if (each.totalOf || each.kind != Die::Kind::Numbered) {
            stored.append(each.totalOf ? QJsonValue(*each.totalOf) : QJsonValue());
        }
        if (each.kind != Die::Kind::Numbered) {
            stored.append(qt(nameOf(dieKinds, each.kind)));
        }
        return stored;
    };
    const auto cell = [](const auto& each) {
        const auto& address = each.address;
        return QJsonArray{qt(address.chart), qt(address.row), qt(address.column), storedValue(each.value),
                          qt(nameOf(basisNames, each.basis))};
    };
    return compactJson({{"action", storedAction(entry.action)},
                        {"outcome", qt(entry.outcome)},
                        {"values", storedList(entry.values, value)},
                        {"lines", storedList(entry.lines, line)},
                        {"dice", storedList(entry.dice, die)},
                        {"cells", storedList(entry.cells, cell)}});
}

void decodeDetail(const QByteArray& stored, Entry& entry) {
    const auto object = objectFromStore(stored);
    entry.action = actionFromStore(object["action"]);
    entry.action.asks = object["action"][u"asks"].toBool();
    entry.action.hands = handsFromStore(object["action"][u"hands"].toArray());
    entry.outcome = textAt(object["outcome"]);
    for (const QJsonValue value : object["values"].toArray()) {
        entry.values.emplace_back(textAt(value[0]), valueFromStore(value[1]));
    }
    for (const QJsonValue line : object["lines"].toArray()) {
        entry.lines.push_back({memberNamed(lineKinds, textAt(line[0])), messageFromStore(line[1]),
                               messageFromStore(line[2]), memberNamed(basisNames, textAt(line[3])), textAt(line[4]),
                               audienceFromStore(line[5]), audienceFromStore(line[6])});
    }
    for (const QJsonValue die : object["dice"].toArray()) {
        entry.dice.push_back(dieFromStore(die));
    }
    for (const QJsonValue cell : object["cells"].toArray()) {
        entry.cells.push_back({{textAt(cell[0]), textAt(cell[1]), textAt(cell[2])},
                               valueFromStore(cell[3]),
                               memberNamed(basisNames, textAt(cell[4]))});
    }
}

} // namespace brevet
