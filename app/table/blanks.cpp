#include "app/table/blanks.h"

#include "app/table/observation.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

Caption captionOfInput(const Input& input) {
    return {input.id.substr(input.id.find('.') + 1), bookPhrase(input.label)};
}

Caption captionOfField(const Field& field) {
    return {field.id, bookPhrase(field.label), field.aliases};
}

Blank::Reach reachOf(const Field& field, const Input& role) {
    if (std::ranges::count(role.shows, &field) + std::ranges::count(role.showsMore, &field) > 0) {
        return Blank::Reach::Shown;
    }
    return field.internal || !role.asked ? Blank::Reach::ById : Blank::Reach::ByRole;
}

std::string withoutMemberNumber(const std::string& name) {
    const auto number = memberNumberIn(name);
    return number.empty() ? name : replaced(name, "." + number, ".");
}

std::string afterRole(const std::string& typed) {
    return typed.substr(typed.rfind('.') + 1);
}

} // namespace

Message Blank::label() const {
    return role ? labelled(role->label, caption.label) : caption.label;
}

Blanks::Blanks(const Book& book, const Procedure& procedure, Speech speech) : speech_(std::move(speech)) {
    for (const auto& input : procedure.inputs) {
        const auto dot = input.id.find('.');
        const auto* role = dot == std::string::npos ? nullptr : findById(procedure.inputs, input.id.substr(0, dot));
        blanks_.push_back({input.id, captionOfInput(input),
                           role != nullptr ? std::optional(captionOfInput(*role)) : std::nullopt, input.typeAsTyped(),
                           input.asked ? Blank::Reach::Own : Blank::Reach::ById, &input});
    }
    for (const auto& role : procedure.inputs) {
        for (const auto& field : book.fields) {
            const auto name = role.id + "." + field.id;
            if (role.isRole() && (field.kinds & role.type.kinds) != 0 && findById(procedure.inputs, name) == nullptr) {
                blanks_.push_back(
                    {name, captionOfField(field), captionOfInput(role), field.type, reachOf(field, role)});
            }
        }
    }
}

Blanks::Blanks(const Book& book, Kinds kinds, Speech speech) : speech_(std::move(speech)) {
    for (const auto& field : book.fields) {
        const bool isOffered = (field.kinds & kinds) != 0 && field.lasting && !field.internal;
        blanks_.push_back({field.id, captionOfField(field), std::nullopt, field.type,
                           isOffered ? Blank::Reach::Shown : Blank::Reach::ById});
    }
}

Blanks::Blanks(const std::deque<Option>& options, Speech speech) : speech_(std::move(speech)) {
    for (const auto& option : options) {
        blanks_.push_back(
            {option.id, {option.id, bookPhrase(option.label)}, std::nullopt, option.type, Blank::Reach::Shown});
    }
}

const Blank* Blanks::find(const std::string& name) const {
    const auto plain = withoutMemberNumber(name);
    return firstWhere(blanks_, [&](const Blank& blank) { return blank.name == plain; });
}

Fit Blanks::fitWithRole(const std::string& typed, const Blank& blank,
                        const std::function<Fit(const std::string&)>& fitOfWord) const {
    const auto alone = blank.reach <= Blank::Reach::Shown ? fitOfWord(typed) : Fit::None;
    const auto dot = typed.find('.');
    if (dot == std::string::npos || !blank.role || blank.reach == Blank::Reach::ById) {
        return alone;
    }
    auto role = fitOf(typed.substr(0, dot), *blank.role, speech_);
    // "def.col" is the formation that the form shows for the defender, and not that of the defender's supports.
    if (role == Fit::Start && blank.reach == Blank::Reach::ByRole) {
        role = Fit::Part;
    }
    return role == Fit::None ? alone : std::min(alone, std::max(role, fitOfWord(typed.substr(dot + 1))));
}

Fit Blanks::fitOfName(const std::string& typed, const Blank& blank) const {
    if (blank.reach != Blank::Reach::ById && slug(typed) == slug(blank.name)) {
        return Fit::Id;
    }
    return fitWithRole(typed, blank, [&](const std::string& word) { return fitOf(word, blank.caption, speech_); });
}

std::vector<const Blank*> Blanks::named(const std::string& typed) const {
    if (const auto* exact = find(replaced(lowerCase(typed), "-", "_"))) {
        return {exact};
    }
    const auto name = withoutMemberNumber(typed);
    const auto every = mapped(blanks_, [](const Blank& blank) { return &blank; });
    // "Supports" is the whole label of a count and the end of a list's, and a number would do for either.
    return bestFitting(every, [&](const Blank* blank) {
        const auto fit = fitOfName(name, *blank);
        const bool endsList = blank->listsSubjects() && fit == Fit::Part &&
                              folded(brevet::wordFor(blank->caption, speech_)).ends_with("-" + folded(name));
        return endsList || fit == Fit::Id ? Fit::Whole : fit;
    });
}

std::vector<Reading> Blanks::readingsOf(const std::string& typed) const {
    std::vector<Reading> readings;
    for (const auto& blank : blanks_) {
        if (blank.type.is(Type::Base::Flag)) {
            readings.push_back({&blank, nullptr, fitOfName(typed, blank)});
        }
        if (!blank.type.is(Type::Base::Choice)) {
            continue;
        }
        const auto& choice = *blank.type.choice;
        const auto word = blank.role && choice.recognise(typed) == nullptr ? afterRole(typed) : typed;
        if (blank.reach > Blank::Reach::Shown && word == typed) {
            continue;
        }
        for (const auto* option : optionsMeant(word, choice, speech_)) {
            const auto fitOfWord = [&](const std::string& each) { return fitOf(each, *option, choice, speech_); };
            readings.push_back({&blank, option, fitWithRole(typed, blank, fitOfWord)});
        }
    }
    return bestFitting(readings, [](const Reading& reading) { return reading.fit; });
}

std::string Blanks::nameFor(const Blank& blank, const std::string& start) const {
    const auto word = brevet::wordFor(blank.caption, speech_, afterRole(start));
    std::vector<std::string> spellings;
    if (start.find('.') == std::string::npos) {
        spellings.push_back(word);
    }
    if (blank.role) {
        spellings.push_back(brevet::wordFor(*blank.role, speech_, start.substr(0, start.find('.'))) + "." + word);
    }
    const auto* sure =
        firstWhere(spellings, [&](const std::string& each) { return named(each) == std::vector{&blank}; });
    return sure != nullptr ? *sure : replaced(blank.name, "_", "-");
}

std::string Blanks::wordFor(const Reading& reading, const std::string& start) const {
    const auto& blank = *reading.blank;
    auto word = brevet::wordFor(reading.option != nullptr ? captionOf(*reading.option) : blank.caption, speech_,
                                afterRole(start));
    const auto isSure = [&](const std::string& each) {
        const auto readings = readingsOf(each);
        return firstPrevails(readings) && readings.front().blank == &blank && readings.front().option == reading.option;
    };
    if (start.find('.') == std::string::npos && isSure(word)) {
        return word;
    }
    if (blank.role) {
        auto withRole = brevet::wordFor(*blank.role, speech_, start.substr(0, start.find('.'))) + "." + word;
        if (isSure(withRole)) {
            return withRole;
        }
    }
    return nameFor(blank) + "=" + (reading.option != nullptr ? word : "yes");
}

std::vector<std::string> Blanks::words() const {
    std::vector<std::string> words;
    for (const auto& blank : blanks_) {
        if (blank.reach > Blank::Reach::Shown) {
            continue;
        }
        words.insert(words.end(), {brevet::wordFor(blank.caption, speech_), slug(blank.caption.id)});
        if (blank.type.choice != nullptr) {
            for (const auto& option : blank.type.choice->options) {
                words.push_back(brevet::wordFor(captionOf(option), speech_));
            }
        }
    }
    return words;
}

bool firstPrevails(const std::vector<Reading>& readings) {
    if (readings.size() < 2) {
        return !readings.empty();
    }
    const auto& first = readings.front();
    const auto isSameOption = [&](const Reading& each) {
        return each.option != nullptr && each.value() == first.value();
    };
    return first.blank->reach == Blank::Reach::Own &&
           (first.fit == Fit::Id || std::ranges::all_of(readings, isSameOption));
}

std::string memberNumberIn(const std::string& name) {
    const auto parts = split(name, '.');
    const bool isNumbered =
        parts.size() == 3 && !parts[1].empty() && parts[1].find_first_not_of("0123456789") == std::string::npos;
    return isNumbered ? parts[1] + "." : "";
}

} // namespace brevet
