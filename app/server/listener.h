#pragma once

#include "app/server/http.h"

#include <memory>

namespace brevet {

/// Speaks HTTP on a thread of its own, and refuses by itself whatever is past the limits.
class Listener {
public:
    /// It is called on that thread, and must not block it.
    using Handler = std::function<void(HttpRequest, Respond)>;

    /// On every network of this computer, or else on 127.0.0.1. Port 0 takes a free one. Refuses one that is in use.
    Listener(bool onNetwork, int port, Handler handler);
    /// Every Respond that it gave out must be gone by now.
    ~Listener();

    [[nodiscard]] int port() const;
    /// After this the handler is called no more.
    void stop();

private:
    class Door;

    std::unique_ptr<Door> door_;
};

} // namespace brevet
