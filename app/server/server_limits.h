#pragma once

#include <chrono>
#include <cstddef>

/// docs/developers/server.md states these.
namespace brevet::serverLimits {

constexpr std::size_t headerBytes = 8192;
constexpr std::size_t bodyBytes = 16384;
constexpr std::size_t connections = 128;
constexpr std::size_t connectionsPerClient = 32;
constexpr double requestsPerSecond = 40;
constexpr double requestsInABurst = 120;
/// To send a whole request, or to take a whole answer. An idle connection is closed after as long.
constexpr std::chrono::seconds transfer{15};
/// How long a page's wait for news is left unanswered. Only an answer shows the page that the network is still there.
constexpr std::chrono::seconds wait{8};
constexpr std::size_t declarationsPerSide = 20;
constexpr std::size_t sealedOrderLetters = 1000;
/// The tokens that are remembered for each seat.
constexpr std::size_t receipts = 100;

} // namespace brevet::serverLimits
