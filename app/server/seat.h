#pragma once

#include "rules/play/audience.h"
#include "rules/play/draft.h"

#include <deque>

namespace brevet {

/// A place at the table's server. Any number of phones may share one.
struct Seat {
    /// "umpire", "table", or a side's id. A side that has one of those two ids sits at "side-" and its id.
    std::string id;
    Viewer viewer;
    std::string secret;
    /// The side's throws need not wait for the umpire.
    bool throwsCountAtOnce = false;
    /// The tokens of its latest requests that were carried out, oldest first.
    std::deque<std::string> receipts;

    /// Shuts out whoever has the present secret.
    void renewSecret();
    [[nodiscard]] Message name(const Draft& draft) const;
};

/// The sides, the table and the umpire, each with a new secret.
std::vector<Seat> seatsFor(const Draft& draft);
/// Null if there is none. Its time tells nothing of how near a guess was.
Seat* seatWithSecret(std::vector<Seat>& seats, std::string_view secret);

} // namespace brevet
