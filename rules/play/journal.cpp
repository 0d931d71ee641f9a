#include "rules/play/journal.h"

#include "rules/core/limits.h"
#include "rules/formula/bulk.h"

#include <algorithm>

namespace brevet {
namespace {

Audience readersOf(const Draft& draft, SubjectRef subject) {
    return isConcealed(draft, subject) ? Audience::side(draft.sideOf(subject)) : Audience();
}

SubjectRef subjectNamed(const Message& name) {
    return subjectAt(static_cast<std::size_t>(name.number.floor()));
}

void narrowByNames(Audience& readers, const Message& message, const Draft& draft) {
    if (message.kind == Message::Kind::Name) {
        readers.narrowTo(readersOf(draft, subjectNamed(message)));
    }
    for (const auto& part : message.parts) {
        narrowByNames(readers, part, draft);
    }
}

void maskNames(Message& message, const Draft& draft) {
    if (message.kind == Message::Kind::Name && isConcealed(draft, subjectNamed(message))) {
        auto mask = phrase("an unseen unit");
        mask.fills = message.fills;
        message = std::move(mask);
    }
    for (auto& part : message.parts) {
        maskNames(part, draft);
    }
}

} // namespace

Audience audienceOf(const Formula& secretTo, const Draft& draft, std::span<const Value> locals) {
    return secretTo ? Audience::keptBy(draft.sideOf(draft.evaluate(secretTo, locals))) : Audience();
}

bool isConcealed(const Situation& situation, SubjectRef subject) {
    const auto kind = situation.kindOf(subject);
    if (kind == Kind::Side || kind == Kind::Objective) {
        return false;
    }
    // A command is known only through a member that is.
    if (kind == Kind::Command &&
        std::ranges::all_of(membersOf(situation, subject, only(Kind::Unit) | only(Kind::Leader)),
                            [&](SubjectRef member) { return isConcealed(situation, member); })) {
        return true;
    }
    const auto presence = presenceOf(situation, subject);
    const auto& attached = situation.stored(subject, slot::attached);
    return presence == Presence::Waiting || presence == Presence::Absent ||
           situation.stored(subject, slot::hidden).flag() ||
           (attached.isSubject() && situation.stored(attached.subject(), slot::hidden).flag());
}

bool Entry::restsOnHouseValue() const {
    return std::ranges::count(cells, Basis::House, &Cell::basis) > 0 ||
           std::ranges::count(lines, Basis::House, &Line::basis) > 0;
}

void Journal::add(Line line) {
    bytes_ += bulkOf(line.label) + bulkOf(line.value) + line.step.size();
    if (entry.lines.size() >= limits::linesInAnAction || bytes_ > limits::workingBytes) {
        throw Refusal(phrase("The rules need too much work for one action."));
    }
    known_.push_back(!cup.isShort());
    entry.lines.push_back(std::move(line));
}

void Journal::say(Message sentence, Audience audience) {
    add({.kind = Line::Kind::Result, .label = std::move(sentence), .audience = std::move(audience)});
}

void Journal::warn(Message reason, bool overruled) {
    add({.kind = Line::Kind::Warning,
         .label = overruled ? phrase("Overruled by the umpire: {reason}").with("reason", std::move(reason))
                            : std::move(reason)});
}

void Journal::dropLoneHeading(std::size_t heading) {
    if (position() != heading + 1) {
        return;
    }
    entry.lines.pop_back();
    known_.pop_back();
    // Passages that closed inside it are empty, and must not point past the end.
    for (auto passage = passages_.rbegin(); passage != passages_.rend() && passage->first > heading; ++passage) {
        passage->first = passage->end = heading;
    }
}

Basis Journal::note(std::span<const Cell* const> cells, Basis own) {
    for (const auto* cell : cells) {
        own = std::max(own, cell->basis);
        if (std::ranges::find(entry.cells, cell->address, &Cell::address) == entry.cells.end()) {
            entry.cells.push_back(*cell);
        }
    }
    return own;
}

void Journal::close(Passage passage) {
    if (!passage.publicWording.empty()) {
        add({.kind = Line::Kind::Public, .label = passage.publicWording});
    }
    passage.end = position();
    passages_.push_back(std::move(passage));
}

void Journal::settleAudiences(const Draft& after) {
    auto& lines = entry.lines;
    for (const auto& passage : passages_) {
        auto readers = Audience::keptBy(passage.secretTo);
        for (const auto& subject : passage.about) {
            if (subject.isSubject()) {
                readers.narrowTo(readersOf(after, subject.subject()));
            }
        }
        auto end = passage.end;
        if (!passage.publicWording.empty()) {
            auto& standIn = lines[--end];
            standIn.insider = readers;
            maskNames(standIn.label, after);
        }
        for (auto index = passage.first; index < end; ++index) {
            lines[index].audience.narrowTo(readers);
        }
    }
    std::erase_if(lines, [](const Line& line) { return line.kind == Line::Kind::Public && line.insider.isEveryone(); });
    for (auto& line : lines) {
        narrowByNames(line.audience, line.label, after);
        narrowByNames(line.audience, line.value, after);
    }
}

std::vector<Line> Journal::knownLines() const {
    std::vector<Line> lines;
    for (std::size_t index = 0; index < known_.size(); ++index) {
        if (known_[index] && entry.lines[index].kind != Line::Kind::Public) {
            lines.push_back(entry.lines[index]);
        }
    }
    return lines;
}

} // namespace brevet
