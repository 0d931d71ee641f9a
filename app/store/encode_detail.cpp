#include "app/store/encode.h"

#include "app/store/stored_values.h"
#include "app/text/json_text.h"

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
constexpr StoredName<Owed> owedModes[]{{Owed::Refuse, "refuse"}, {Owed::Roll, "roll"}, {Owed::Skip, "skip"}};
constexpr StoredName<Basis> basisNames[]{{Basis::Unstated, ""},
                                         {Basis::Printed, "printed"},
                                         {Basis::Ruling, "ruling"},
                                         {Basis::Mine, "mine"},
                                         {Basis::House, "house"}};

/// Drops the empty values at the end of an array, which read back as the same defaults.
std::string shortened(std::vector<std::string> items) {
    while (!items.empty() && (items.back() == R"("")" || items.back() == "0" || items.back() == "[]")) {
        items.pop_back();
    }
    return json::array(items);
}

std::string valueText(const Value& value) {
    return json::of(storedValue(value));
}

std::string storedAudience(const Audience& audience) {
    return json::text(audience == Audience::umpire() ? "*" : audience.sideId());
}

Audience audienceFromStore(const QJsonValue& stored) {
    return textAt(stored) == "*" ? Audience::umpire() : Audience::keptBy(textAt(stored));
}

std::string storedMessage(const Message& message) {
    if (message.empty() && message.fills.empty()) {
        return json::array({});
    }
    return shortened({json::text(nameOf(messageKinds, message.kind)), json::text(message.text),
                      json::text(message.fills), valueText(message.number),
                      json::arrayOf(message.parts, storedMessage)});
}

Message messageFromStore(const QJsonValue& stored) {
    if (stored.toArray().isEmpty()) {
        return {};
    }
    const auto number = valueFromStore(stored[3], Type::number());
    Message message{memberNamed(messageKinds, textAt(stored[0])), textAt(stored[1]),
                    number.isNone() ? Number() : number.number(), textAt(stored[2])};
    for (const auto& part : stored[4].toArray()) {
        message.parts.push_back(messageFromStore(part));
    }
    return message;
}

std::string storedInputs(const Inputs& inputs) {
    std::vector<std::pair<std::string, std::string>> members;
    members.reserve(inputs.size());
    for (const auto& [name, text] : inputs) {
        members.emplace_back(name, json::text(text));
    }
    return json::object(members);
}

Inputs inputsFromStore(const QJsonValue& stored) {
    Inputs inputs;
    const auto object = stored.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        inputs[entry.key().toStdString()] = textAt(entry.value());
    }
    return inputs;
}

using StoredMembers = std::vector<std::pair<std::string, std::string>>;

StoredMembers storedDeed(const char* verb, const std::string& target = "") {
    return {{"verb", json::text(verb)}, {"target", json::text(target)}};
}

struct DeedWriter {
    StoredMembers operator()(const act::Do& deed) const {
        const auto modifier = [](const ExtraModifier& extra) {
            return json::array({json::text(extra.to), valueText(extra.value), json::text(extra.label)});
        };
        auto members = storedDeed("do", deed.procedure);
        members.insert(members.end(), {{"modifiers", json::arrayOf(deed.modifiers, modifier)},
                                       {"results", storedInputs(deed.results)},
                                       {"overrule", json::flag(deed.overrule)}});
        return members;
    }
    StoredMembers operator()(const act::Next& deed) const {
        auto members = storedDeed("next");
        members.insert(members.end(), {{"owed", json::text(nameOf(owedModes, deed.owed))},
                                       {"turn", json::flag(deed.wholeTurn)},
                                       {"stop", json::flag(deed.stopsAtTurnEnd)}});
        return members;
    }
    StoredMembers operator()(const act::Skip& deed) const { return storedDeed("skip", deed.procedure); }
    StoredMembers operator()(const act::Set& deed) const { return storedDeed("set", deed.subject); }
    StoredMembers operator()(const act::Add& deed) const { return storedDeed("add", std::string(idOf(deed.kind))); }
    StoredMembers operator()(const act::Split& deed) const { return storedDeed("split", deed.unit); }
    StoredMembers operator()(const act::Start& deed) const { return storedDeed("start", deed.scale); }
    StoredMembers operator()(act::Revise deed) const { return storedDeed("revise", std::to_string(deed.revision)); }
    StoredMembers operator()(act::Note /*deed*/) const { return storedDeed("note"); }
    StoredMembers operator()(act::RollAll /*deed*/) const { return storedDeed("roll-all"); }
    StoredMembers operator()(act::End /*deed*/) const { return storedDeed("end"); }
};

std::string storedAction(const Action& action) {
    auto members = std::visit(DeedWriter(), action.deed);
    members.insert(members.end(), {{"inputs", storedInputs(action.typedInputs())}, {"note", json::text(action.note)}});
    return json::object(members);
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

} // namespace

QByteArray encodeDetail(const Entry& entry) {
    const auto value = [](const auto& named) {
        return json::array({json::text(named.first), valueText(named.second)});
    };
    const auto line = [](const Line& each) {
        return shortened({json::text(nameOf(lineKinds, each.kind)), storedMessage(each.label),
                          storedMessage(each.value), json::text(nameOf(basisNames, each.basis)), json::text(each.step),
                          storedAudience(each.audience), storedAudience(each.insider)});
    };
    const auto die = [](const Die& each) {
        return json::array({json::text(each.key), std::to_string(each.sides), std::to_string(each.face),
                            json::flag(each.typed), json::text(each.side), json::flag(each.shuffles)});
    };
    const auto cell = [](const auto& each) {
        const auto& [address, read, basis] = each;
        return json::array({json::text(address.chart), json::text(address.row), json::text(address.column),
                            valueText(read), json::text(nameOf(basisNames, basis))});
    };
    return QByteArray::fromStdString(json::object({{"action", storedAction(entry.action)},
                                                   {"outcome", json::text(entry.outcome)},
                                                   {"values", json::arrayOf(entry.values, value)},
                                                   {"lines", json::arrayOf(entry.lines, line)},
                                                   {"dice", json::arrayOf(entry.dice, die)},
                                                   {"cells", json::arrayOf(entry.cells, cell)}}));
}

void decodeDetail(const QByteArray& stored, Entry& entry) {
    const auto object = objectFromStore(stored);
    entry.action = actionFromStore(object["action"]);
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
        entry.dice.push_back(
            {textAt(die[0]), die[1].toInt(), die[2].toInt(), die[3].toBool(), textAt(die[4]), {}, die[5].toBool()});
        if (entry.dice.back().face < 1 || entry.dice.back().face > entry.dice.back().sides) {
            throw nonsense();
        }
    }
    for (const QJsonValue cell : object["cells"].toArray()) {
        entry.cells.push_back({{textAt(cell[0]), textAt(cell[1]), textAt(cell[2])},
                               valueFromStore(cell[3]),
                               memberNamed(basisNames, textAt(cell[4]))});
    }
}

} // namespace brevet
