#pragma once

#include "rules/core/message.h"
#include "rules/formula/value.h"

namespace brevet {

// Roughly the bytes that something holds beyond its own size. Copying long lists and texts counts as effort, or a
// short file could fill the memory with copies.

std::size_t bulkOf(const Value& value);
std::size_t bulkOf(const Value::List& values);
std::size_t bulkOf(const Message& message);

/// The effort of copying so many bytes: about one unit for each item of a list.
constexpr std::size_t effortOfCopying(std::size_t bytes) {
    return bytes / sizeof(Value);
}

} // namespace brevet
