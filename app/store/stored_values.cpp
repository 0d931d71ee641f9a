#include "app/store/stored_values.h"

#include "app/text/speech.h"
#include "rules/core/limits.h"

#include <QJsonDocument>

namespace brevet {
namespace {

bool fits(const Value& value, const Type& type) {
    if (value.isList()) {
        return type.isList && std::ranges::all_of(value.list(), [&](const Value& item) {
                   return !item.isNone() && fits(item, type.item());
               });
    }
    return value.isNone() || (value.isFlag() && type.is(Type::Base::Flag)) ||
           (value.isNumber() && type.is(Type::Base::Number)) || (value.isSubject() && type.is(Type::Base::Subject)) ||
           (value.isText() && (type.is(Type::Base::Text) || type.is(Type::Base::Choice)));
}

} // namespace

Refusal nonsense() {
    return Refusal(phrase("it holds data that makes no sense"));
}

QJsonValue storedValue(const Value& value) {
    if (value.isFlag()) {
        return value.flag();
    }
    if (value.isText()) {
        return qt(value.text());
    }
    if (value.isSubject()) {
        return QJsonObject{{"s", static_cast<int>(value.subject())}};
    }
    if (value.isNumber()) {
        const auto number = value.number();
        if (number.isWhole()) {
            return static_cast<qint64>(number.numerator());
        }
        return QJsonObject{
            {"n", QJsonArray{static_cast<qint64>(number.numerator()), static_cast<qint64>(number.denominator())}}};
    }
    return value.isNone() ? QJsonValue(QJsonValue::Null) : QJsonValue(storedList(value.list(), storedValue));
}

Value valueFromStore(const QJsonValue& json) {
    if (json.isBool()) {
        return Value(json.toBool());
    }
    if (json.isString()) {
        return textAt(json);
    }
    if (json.isDouble()) {
        return Number(json.toInteger());
    }
    if (json.isArray()) {
        return Value(listFromStore(json, [](const QJsonValue& item) { return valueFromStore(item); }));
    }
    if (!json.isObject()) {
        return {};
    }
    if (const auto fraction = json[u"n"]; fraction.isArray()) {
        return Number::fraction(fraction[0].toInteger(), fraction[1].toInteger());
    }
    const auto position = json[u"s"].toInteger(-1);
    if (position < 0 || position >= static_cast<qint64>(limits::subjects)) {
        throw nonsense();
    }
    return subjectAt(static_cast<std::size_t>(position));
}

Value valueFromStore(const QJsonValue& json, const Type& type) {
    auto value = valueFromStore(json);
    if (!fits(value, type)) {
        throw nonsense();
    }
    return value;
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject objectFromStore(const QByteArray& json) {
    const auto document = QJsonDocument::fromJson(json);
    if (!document.isObject()) {
        throw nonsense();
    }
    return document.object();
}

} // namespace brevet
