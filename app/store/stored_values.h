#pragma once

#include "app/store/encode.h"
#include "rules/formula/type.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <stdexcept>

namespace brevet {

/// What game files call a member of an enum, wherever it is declared. A name may be added, but never changed.
template <typename Enum>
using StoredName = std::pair<Enum, const char*>;

template <typename Enum, std::size_t count>
std::string nameOf(const StoredName<Enum> (&names)[count], Enum member) {
    const auto* found = std::ranges::find(names, member, &StoredName<Enum>::first);
    return found != std::end(names) ? found->second : throw std::logic_error("A kind has no stored name.");
}

template <typename Enum, std::size_t count>
Enum memberNamed(const StoredName<Enum> (&names)[count], std::string_view name) {
    const auto* found = std::ranges::find_if(names, [&](const auto& each) { return name == each.second; });
    return found != std::end(names) ? found->first : throw nonsense();
}

/// A fraction is {"n": [9, 2]} and a subject {"s": position}; the rest is plain JSON.
QJsonValue storedValue(const Value& value);
Value valueFromStore(const QJsonValue& json);
/// Also refuses a value that is not of the type. None fits any.
Value valueFromStore(const QJsonValue& json, const Type& type);

template <typename Items, typename Store>
QJsonArray storedList(const Items& items, Store store) {
    QJsonArray list;
    std::ranges::for_each(items, [&](const auto& item) { list.append(store(item)); });
    return list;
}

/// Anything but an array is an empty list.
template <typename Read>
auto listFromStore(const QJsonValue& json, Read read) {
    const auto stored = json.toArray();
    std::vector<decltype(read(json))> items;
    items.reserve(static_cast<std::size_t>(stored.size()));
    std::transform(stored.begin(), stored.end(), std::back_inserter(items), read);
    return items;
}

QByteArray compactJson(const QJsonObject& object);
QJsonObject objectFromStore(const QByteArray& json);

inline std::string textAt(const QJsonValue& json) {
    return json.toString().toStdString();
}

} // namespace brevet
