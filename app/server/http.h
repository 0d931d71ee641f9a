#pragma once

#include <functional>
#include <string>

namespace brevet {

/// The parts of a request that Brevet reads. A header that was not sent is empty.
struct HttpRequest {
    std::string method;
    std::string target;
    std::string body;
    std::string contentType;
    std::string host;
    std::string origin;
    std::string languages;
    /// The address that it came from.
    std::string client;
};

struct HttpReply {
    int status = 200;
    std::string body;
    std::string contentType = "application/json";

    bool operator==(const HttpReply&) const = default;
};

/// Call it once, on any thread.
using Respond = std::function<void(HttpReply)>;

} // namespace brevet
