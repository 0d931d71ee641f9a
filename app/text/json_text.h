#pragma once

#include <QJsonValue>

#include <string>
#include <vector>

/// JSON put together as text. Building an entry's working as a tree of QJsonValue took longer than resolving it.
namespace brevet::json {

/// Bytes that are not UTF-8 are replaced, so that the result can always be read back.
std::string text(std::string_view utf8);
std::string flag(bool value);
std::string of(const QJsonValue& value);
/// The items and members are JSON already.
std::string array(const std::vector<std::string>& items);
std::string object(const std::vector<std::pair<std::string, std::string>>& members);

template <typename Items, typename Encode>
std::string arrayOf(const Items& items, Encode encode) {
    std::vector<std::string> encoded;
    encoded.reserve(items.size());
    for (const auto& item : items) {
        encoded.push_back(encode(item));
    }
    return array(encoded);
}

} // namespace brevet::json
