#pragma once

#include "rules/core/message.h"

namespace brevet {

/// A refusal with an HTTP status of its own. Any other is one by the rules, and has 422.
class Rebuff : public Refusal {
public:
    enum class Status { Malformed = 400, Forbidden = 403, NotFound = 404, Overtaken = 409, NotJson = 415 };

    Rebuff(Status which, Message why) : Refusal(std::move(why)), status(which) {}

    Status status;
};

inline Rebuff forbidden(Message why) {
    return {Rebuff::Status::Forbidden, std::move(why)};
}

inline Rebuff malformed() {
    return {Rebuff::Status::Malformed, phrase("The request is not understood.")};
}

} // namespace brevet
