#include "rules/play/rechecks.h"

#include <algorithm>

namespace brevet {

void Trail::Question::read(SubjectRef subject, std::size_t fieldSlot) {
    constexpr std::size_t mostNamed = 32;
    fields.set(fieldSlot);
    if (!wide && subject != about && std::ranges::find(others, subject) == others.end()) {
        others.push_back(subject);
        wide = others.size() > mostNamed;
    }
}

bool Rechecks::ask(SubjectRef subject, const std::function<bool()>& question) {
    auto& asked = trail_.question;
    asked = {.about = subject};
    const bool answer = question();
    if (asked.askedIfDue) {
        doubt(subject);
    } else if (asked.wide) {
        wide_[subject] |= asked.fields;
    } else {
        for (const auto other : asked.others) {
            readers_[other].insert(subject);
        }
    }
    return answer;
}

void Rechecks::catchUp() {
    FieldSlots written;
    for (; touchesSeen_ < trail_.touches.size(); ++touchesSeen_) {
        const auto& [subject, fields] = trail_.touches[touchesSeen_];
        written |= fields;
        doubt(subject);
        if (auto readers = readers_.extract(subject)) {
            doubted_.merge(readers.mapped());
        }
    }
    for (auto wide = wide_.begin(); written.any() && wide != wide_.end();) {
        if (written.all() || (written & wide->second).any()) {
            doubt(wide->first);
            wide = wide_.erase(wide);
        } else {
            ++wide;
        }
    }
}

void Rechecks::visitDoubted(const std::function<void(SubjectRef)>& visit) {
    catchUp();
    for (auto next = doubted_.begin(); next != doubted_.end();) {
        const auto subject = doubted_.extract(next).value();
        visit(subject);
        catchUp();
        next = doubted_.upper_bound(subject);
    }
}

} // namespace brevet
