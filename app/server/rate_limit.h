#pragma once

#include "app/server/server_limits.h"

#include <algorithm>
#include <map>
#include <string>

namespace brevet {

/// Gives each client a store of requests, which fills again with time.
class RateLimit {
public:
    using Moment = std::chrono::steady_clock::time_point;

    bool admits(const std::string& client, Moment now) {
        std::erase_if(stores_, [&](const auto& each) { return each.second.at(now) >= serverLimits::requestsInABurst; });
        auto& store = stores_.try_emplace(client, Store{serverLimits::requestsInABurst, now}).first->second;
        const double left = store.at(now);
        store = {left >= 1 ? left - 1 : left, now};
        return left >= 1;
    }

private:
    struct Store {
        double left = 0;
        Moment counted;

        [[nodiscard]] double at(Moment now) const {
            return left + (std::chrono::duration<double>(now - counted).count() * serverLimits::requestsPerSecond);
        }
    };

    std::map<std::string, Store> stores_;
};

} // namespace brevet
