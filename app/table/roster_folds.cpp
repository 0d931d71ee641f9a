#include "app/table/roster_folds.h"

#include <algorithm>
#include <span>

namespace brevet {

bool RosterFolds::isFolded(const RosterLine& line) const {
    const auto group = groups_.find(line.key());
    return line.isGroup && (group != groups_.end() ? group->second.isFolded : line.isIdle);
}

std::vector<std::size_t> RosterFolds::shown(const Lines& lines) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < lines.size(); place = isFolded(lines[place]) ? lines[place].end : place + 1) {
        places.push_back(place);
    }
    return places;
}

RosterFolds::Group& RosterFolds::groupOf(const RosterLine& line) {
    return groups_.try_emplace(line.key(), Group{line.isIdle, line.isIdle}).first->second;
}

void RosterFolds::follow(const Lines& lines) {
    for (const auto& line : lines) {
        if (line.isGroup) {
            auto& group = groupOf(line);
            const bool wakes = group.isIdle && !line.isIdle;
            group = {.isFolded = group.isFolded && !wakes, .isIdle = line.isIdle};
        }
    }
}

void RosterFolds::choose(const RosterLine& line, bool folded) {
    groupOf(line).isFolded = folded;
}

bool RosterFolds::reveal(const Lines& lines, const std::vector<SubjectRef>& named) {
    bool opens = false;
    for (const auto subject : named) {
        const auto own = std::ranges::find_if(lines, [&](const RosterLine& line) { return line.shows(subject); });
        if (own == lines.end()) {
            continue;
        }
        // A folded command shows its summary in place of its leader. One that is idle has nothing else to show.
        const auto place = static_cast<std::size_t>(own - lines.begin());
        for (const auto& line :
             std::span(lines).first(own->leader == subject || (own->isGroup && !own->isIdle) ? place + 1 : place)) {
            if (line.end > place && isFolded(line)) {
                opens = true;
                choose(line, false);
            }
        }
    }
    return opens;
}

} // namespace brevet
