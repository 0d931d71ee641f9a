#include "app/text/json_text.h"

#include "app/text/speech.h"
#include "rules/core/spelling.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace brevet::json {

std::string text(std::string_view utf8) {
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    return std::ranges::all_of(utf8, isPlain) ? std::string(1, '"').append(utf8).append(1, '"') : of(qt(utf8));
}

std::string flag(bool value) {
    return value ? "true" : "false";
}

std::string of(const QJsonValue& value) {
    if (const auto whole = value.toInteger(); value == QJsonValue(whole)) {
        return std::to_string(whole);
    }
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1).toStdString();
}

std::string array(const std::vector<std::string>& items) {
    return '[' + join(items, ",") + ']';
}

std::string object(const std::vector<std::pair<std::string, std::string>>& members) {
    std::string result = "{";
    for (const auto& [key, value] : members) {
        result.append(result.size() > 1 ? "," : "").append(text(key)).append(":").append(value);
    }
    return result + '}';
}

} // namespace brevet::json
