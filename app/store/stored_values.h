#pragma once

#include "rules/formula/type.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brevet {

/// A fraction is {"n": [9, 2]} and a subject {"s": position}; the rest is plain JSON.
QJsonValue storedValue(const Value& value);
Value valueFromStore(const QJsonValue& json);
/// Also refuses a value that is not of the type. None fits any.
Value valueFromStore(const QJsonValue& json, const Type& type);

QByteArray compactJson(const QJsonObject& object);
QJsonObject objectFromStore(const QByteArray& json);

inline std::string textAt(const QJsonValue& json) {
    return json.toString().toStdString();
}

} // namespace brevet
