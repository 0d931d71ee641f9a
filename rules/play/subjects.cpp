#include "rules/play/subjects.h"

#include "rules/book/reading.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"

#include <algorithm>

namespace brevet {
namespace {

std::vector<SubjectRef> subjectsWhere(const Draft& draft, Kinds kinds, std::predicate<SubjectRef> auto test) {
    std::vector<SubjectRef> found;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        if (includes(kinds, draft.kindOf(subjectAt(index))) && test(subjectAt(index))) {
            found.push_back(subjectAt(index));
        }
    }
    return found;
}

const std::string& nameIn(const Draft& draft, SubjectRef subject) {
    return draft.stored(subject, slot::name).text();
}

std::vector<SubjectRef> withId(const Draft& draft, std::string_view text, Kinds kinds) {
    const auto wanted = slug(text);
    return subjectsWhere(
        draft, kinds, [&](SubjectRef subject) { return draft.idOf(subject) == text || draft.idOf(subject) == wanted; });
}

/// Lower is better; 3 is no match. Both texts are slugs, or both folded.
int closeness(const std::string& wanted, const std::string& name) {
    if (name == wanted) {
        return 0;
    }
    if (name.find(wanted) == std::string::npos) {
        return 3;
    }
    return name.starts_with(wanted) || name.find("-" + wanted) != std::string::npos ? 1 : 2;
}

/// The next after its side's own.
Number freeLabelNumber(const Draft& draft, const Value& side) {
    std::set<Number> taken{0};
    Number highestOwn;
    for (const auto unit : subjectsWhere(draft, only(Kind::Unit), [](SubjectRef) { return true; })) {
        const auto number = draft.stored(unit, slot::number).number();
        taken.insert(number);
        highestOwn = draft.stored(unit, slot::side) == side ? std::max(highestOwn, number) : highestOwn;
    }
    draft.spend(taken.size());
    auto next = highestOwn > 0 ? highestOwn + 1 : firstLabelOfNextSide(*taken.rbegin());
    while (taken.contains(next)) {
        next = next + 1;
    }
    return next;
}

std::vector<SubjectRef> searchFor(const Draft& draft, std::string_view text, Kinds kinds) {
    const auto wanted = slug(text);
    if (const auto label = Number::parse(trimmed(text))) {
        // A mistyped label number must not be taken for part of a name.
        auto found = withLabel(draft, *label, kinds);
        return found.empty() ? withId(draft, text, kinds) : found;
    }
    auto found = withId(draft, text, kinds);
    if (found.size() == 1 && draft.idOf(found.front()) != text && slug(nameIn(draft, found.front())) == wanted) {
        // The first of a name has it for its id, which is no reason to prefer it.
        return namesakesOf(draft, found.front());
    }
    if (found.empty()) {
        found = withLabelInWords(draft, text, kinds);
    }
    if (found.empty() && text.ends_with(')')) {
        found = subjectsWhere(draft, kinds, [&](SubjectRef each) { return slug(nameAndLabel(draft, each)) == wanted; });
    }
    const auto loosely = folded(text);
    if (!found.empty() || loosely.empty()) {
        return found;
    }
    // Accents need not be typed, but of two names that fit equally well the one spelt as typed wins.
    const auto rank = [&](const std::string& name, const std::string& plain) {
        const int loose = closeness(loosely, plain);
        return 2 * loose + (loose < 3 && closeness(wanted, slug(name)) == loose ? 0 : 1);
    };
    int best = 5;
    const auto& listings = draft.book().listings;
    for (const auto subject : subjectsWhere(draft, kinds, [](SubjectRef) { return true; })) {
        const auto& id = draft.idOf(subject);
        const auto plainName = folded(nameIn(draft, subject));
        int score = rank(nameIn(draft, subject), plainName);
        // Most ids only repeat the name.
        if (id != plainName) {
            score = std::min(score, rank(id, folded(id)));
        }
        if (indexOf(subject) < listings.size()) {
            for (const auto& alias : listings[indexOf(subject)].aliases) {
                score = std::min(score, rank(alias, folded(alias)));
            }
        }
        if (score < best) {
            found.clear();
        }
        if (score <= best) {
            found.push_back(subject);
        }
        best = std::min(best, score);
    }
    return found;
}

} // namespace

std::vector<SubjectRef> matchSubjects(const Draft& draft, std::string_view text, Kinds kinds) {
    return draft.remembered(text, kinds, [&] { return searchFor(draft, text, kinds); });
}

SubjectRef findSubject(const Draft& draft, std::string_view text, Kinds kinds) {
    const auto found = matchSubjects(draft, text, kinds);
    if (found.size() == 1) {
        return found.front();
    }
    if (found.empty()) {
        const auto ids = mapped(subjectsWhere(draft, kinds, [](SubjectRef) { return true; }),
                                [&](SubjectRef subject) { return draft.idOf(subject); });
        throw unknownWord(phrase("Nothing that fits here is called “{text}”.").with("text", text), text, ids);
    }
    throw whichOf(draft, text, found);
}

Refusal whichOf(const Draft& draft, std::string_view text, const std::vector<SubjectRef>& candidates) {
    constexpr std::size_t enoughToShow = 8;
    const auto shown = std::span(candidates).first(std::min(candidates.size(), enoughToShow));
    auto words = mapped(shown, [&](SubjectRef subject) {
        return namesakesOf(draft, subject).size() > 1 ? nameAndLabel(draft, subject) : draft.idOf(subject);
    });
    if (shown.size() < candidates.size()) {
        words.emplace_back("…");
    }
    return Refusal(phrase("“{text}” could be any of {choices}.").with("text", text).with("choices", listOf(words)));
}

Value readTyped(const Draft& draft, std::string_view text, const Type& type, std::string_view what) {
    return readValue(text, type, what,
                     [&](std::string_view name, Kinds kinds) { return findSubject(draft, name, kinds); });
}

std::string typedText(const Draft& draft, const Value& value, const Type& type) {
    return writeValue(value, type, [&](SubjectRef subject) { return draft.idOf(subject); });
}

std::string numberedName(Draft& draft, const std::string& name, int first) {
    auto& number = draft.lastNumbers.try_emplace(name + " " + std::to_string(first), first).first->second;
    while (draft.isTaken(slug(name + " " + std::to_string(number)))) {
        ++number;
    }
    return name + " " + std::to_string(number);
}

SubjectRef enlist(Draft& draft, Kind kind, std::map<std::size_t, Value> fields) {
    auto id = slug(fields[slot::name].text());
    // An id of digits alone would be read as a label number.
    if (id.find_first_not_of("0123456789") == std::string::npos) {
        id = slug(std::string(idOf(kind)) + " " + id);
    }
    if (draft.isTaken(id)) {
        id = slug(numberedName(draft, id, 2));
    }
    if (fields[slot::parent].isSubject()) {
        fields.try_emplace(slot::side, draft.stored(fields[slot::parent].subject(), slot::side));
    }
    if (kind == Kind::Unit && !fields.contains(slot::number)) {
        fields[slot::number] = freeLabelNumber(draft, fields.contains(slot::side) ? fields.at(slot::side) : Value());
    }
    return draft.create(id, kind, fields);
}

} // namespace brevet
