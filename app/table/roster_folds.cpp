#include "app/table/roster_folds.h"

#include <algorithm>
#include <utility>

namespace brevet {

bool RosterFolds::isFolded(const RosterLine& line) const {
    if (!line.isGroup || revealed_.contains(line.key())) {
        return false;
    }
    const auto chosen = chosen_.find(line.key());
    return chosen != chosen_.end() ? chosen->second : line.isIdle || squeezed_.contains(line.key());
}

std::vector<std::size_t> RosterFolds::shown(const Lines& lines) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < lines.size(); place = isFolded(lines[place]) ? lines[place].end : place + 1) {
        places.push_back(place);
    }
    return places;
}

void RosterFolds::choose(const RosterLine& line, bool folded) {
    revealed_.erase(line.key());
    chosen_[line.key()] = folded;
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
            if (line.end > place) {
                opens = opens || isFolded(line);
                revealed_.insert(line.key());
            }
        }
    }
    return opens;
}

bool RosterFolds::revealOnly(const Lines& lines, const std::vector<SubjectRef>& named) {
    const auto before = std::exchange(revealed_, {});
    reveal(lines, named);
    return revealed_ != before;
}

void RosterFolds::fit(const Lines& lines, int room, const std::function<int(const RosterLine&)>& heightOf,
                      const std::function<bool(SubjectRef)>& isTouched) {
    squeezed_.clear();
    const auto places = shown(lines);
    int height = 0;
    for (const auto place : places) {
        height += heightOf(lines[place]);
    }
    std::vector<std::pair<RosterLine::Key, int>> savings;
    for (auto place = places.rbegin(); place != places.rend() && height > room; ++place) {
        const auto& line = lines[*place];
        const auto members = std::span(lines).subspan(*place + 1, line.end - *place - 1);
        if (!line.isGroup || line.hasCommands || line.isIdle || chosen_.contains(line.key()) ||
            revealed_.contains(line.key()) || (line.leader && isTouched(*line.leader)) ||
            std::ranges::any_of(members, isTouched, &RosterLine::subject)) {
            continue;
        }
        int saving = 0;
        for (const auto& member : members) {
            saving += heightOf(member);
        }
        savings.emplace_back(line.key(), saving);
        height -= saving;
    }
    // The last to fold may have left room for a smaller one.
    for (auto each = savings.rbegin(); each != savings.rend(); ++each) {
        if (height + each->second <= room) {
            height += each->second;
        } else {
            squeezed_.insert(each->first);
        }
    }
}

} // namespace brevet
