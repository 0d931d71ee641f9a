#include "rules/formula/bulk.h"

namespace brevet {

std::size_t bulkOf(const Value& value) {
    return value.isList() ? bulkOf(value.list()) : value.text().size();
}

std::size_t bulkOf(const Value::List& values) {
    std::size_t bytes = 0;
    for (const auto& value : values) {
        bytes += sizeof(Value) + bulkOf(value);
    }
    return bytes;
}

std::size_t bulkOf(const Message& message) {
    auto bytes = message.text.size() + message.fills.size();
    for (const auto& part : message.parts) {
        bytes += sizeof(Message) + bulkOf(part);
    }
    return bytes;
}

} // namespace brevet
