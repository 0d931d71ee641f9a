#include "rules/play/knowledge.h"

#include "rules/core/spelling.h"
#include "rules/play/binding.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

/// Ends a formula that has come to a secret.
class Withheld : public std::exception {};

} // namespace

Knowledge::Knowledge(const Draft& draft, Viewer viewer)
    : draft_(draft.renewed()), viewer_(std::move(viewer)), seen_(viewer_.isUmpire() ? 0 : draft.subjectCount()) {}

bool Knowledge::sees(SubjectRef subject) const {
    if (viewer_.isUmpire()) {
        return true;
    }
    auto& seen = seen_.at(indexOf(subject));
    if (!seen) {
        seen = audienceOf(subject, draft_.renewed()).includes(viewer_);
    }
    return *seen;
}

bool Knowledge::sees(const DueItem& item) const {
    if (viewer_.isUmpire()) {
        return true;
    }
    const auto isSeen = [&](const Value& value) { return !value.isSubject() || sees(value.subject()); };
    return std::ranges::all_of(item.arguments,
                               [&](const auto& given) { return std::ranges::all_of(given.second.items(), isSeen); }) &&
           audienceOf(book().procedure(item.procedure), draft_.renewed(), inputsOf(draft_.renewed(), item))
               .includes(viewer_);
}

template <typename Work>
std::optional<std::invoke_result_t<Work, const Situation&>> Knowledge::ask(const Reads& reads, Work work) const {
    if (viewer_.isUmpire()) {
        return work(draft_);
    }
    if (!std::ranges::all_of(reads.subjects, [&](SubjectRef named) { return sees(named); })) {
        return std::nullopt;
    }
    try {
        return work(static_cast<const Situation&>(*this));
    } catch (const Withheld&) {
        return std::nullopt;
    }
}

std::optional<Value> Knowledge::read(SubjectRef subject, const Field& field) const {
    if (!includes(field.kinds, draft_.kindOf(subject))) {
        return std::nullopt;
    }
    // Gaps in the label numbers would count the units that are not shown.
    const bool isForItsSide = field.internal || field.slot == slot::number;
    const auto audience = isForItsSide ? Audience::side(draft_.sideOf(subject)) : Audience();
    if (!audience.includes(viewer_) || !audienceOf(field, subject, draft_).includes(viewer_)) {
        return std::nullopt;
    }
    const auto valueIn = [&](const Situation& situation) {
        return field.appliesTo(subject, situation) ? std::optional(field.of(subject, situation)) : std::nullopt;
    };
    const auto value = ask(field.derived.reads, valueIn).value_or(std::nullopt);
    return value && field.derived ? withoutUnseen(*value) : value;
}

std::optional<Value> Knowledge::valueOf(const Formula& formula) const {
    return ask(formula.reads, [&](const Situation& situation) {
        Context context{.situation = situation};
        return formula ? formula.evaluate(context) : Value();
    });
}

Message Knowledge::say(const Wording& wording, const Value& subject) const {
    const auto wordsIn = [&](const Situation& situation) {
        Context context{.situation = situation, .locals = {&subject, 1}, .items = subject.items()};
        return withoutPositions(wording.say(context));
    };
    return ask(wording.reads(), wordsIn).value_or(Message());
}

Message Knowledge::describe(const Value& value, const Type& type) const {
    return withoutPositions(brevet::describe(value, type, draft_));
}

Value Knowledge::withoutUnseen(const Value& value) const {
    auto items = value.items();
    std::erase_if(items, [&](const Value& item) { return item.isSubject() && !sees(item.subject()); });
    if (value.isList()) {
        return Value(std::move(items));
    }
    return items.empty() ? Value() : value;
}

bool Knowledge::knowsOf(SubjectRef subject) const {
    if (sees(subject)) {
        return true;
    }
    if (indexOf(subject) >= book().listings.size()) {
        return false;
    }
    const bool isAmbush = asListed().stored(subject, slot::hidden).flag();
    inDoubt_ = inDoubt_ || isAmbush;
    return !isAmbush;
}

const Draft& Knowledge::asListed() const {
    if (!listed_) {
        listedState_.setup.scale = fact(Fact::Scale).text();
        for (const auto& each : book().options) {
            listedState_.setup.options[each.id] = sees(each) ? draft_.option(each.id) : each.fallback;
        }
        Draft listed(book(), listedState_);
        for (const auto& listing : book().listings) {
            listed.create(listing.id, listing.kind, listing.fields);
        }
        listed.changes().applyTo(listedState_);
        listed_.emplace(book(), listedState_);
    }
    return *listed_;
}

const Value& Knowledge::stored(SubjectRef subject, std::size_t fieldSlot) const {
    const auto& field = book().fields[fieldSlot];
    if (!knowsOf(subject) || !audienceOf(field, subject, draft_).includes(viewer_)) {
        throw Withheld();
    }
    if (!sees(subject)) {
        if (fieldSlot == slot::name) {
            throw Withheld();
        }
        inDoubt_ = true;
        return asListed().stored(subject, fieldSlot);
    }
    const auto& value = draft_.stored(subject, fieldSlot);
    if (field.type.base != Type::Base::Subject || value.isNone() || (value.isSubject() && sees(value.subject()))) {
        return value;
    }
    return thinned_.try_emplace({subject, fieldSlot}, withoutUnseen(value)).first->second;
}

std::vector<SubjectRef> Knowledge::everyOne(Kinds kinds) const {
    auto found = draft_.everyOne(kinds);
    std::erase_if(found, [&](SubjectRef subject) { return !knowsOf(subject); });
    inDoubt_ = inDoubt_ || !std::ranges::all_of(found, [&](SubjectRef subject) { return sees(subject); });
    return found;
}

std::vector<SubjectRef> Knowledge::referrers(SubjectRef target, std::size_t fieldSlot, Kinds kinds) const {
    const auto& field = book().fields[fieldSlot];
    if (field.secret || !field.start.reads.options.empty()) {
        return Situation::referrers(target, fieldSlot, kinds);
    }
    auto found = draft_.referrers(target, fieldSlot, kinds);
    std::erase_if(found, [&](SubjectRef subject) { return !sees(subject) || !sees(target); });
    for (const auto subject : asListed().renewed().referrers(target, fieldSlot, kinds)) {
        if (!sees(subject) && knowsOf(subject)) {
            found.push_back(subject);
            inDoubt_ = true;
        }
    }
    std::ranges::sort(found);
    return found;
}

Value Knowledge::total(SubjectRef side, const Field& field) const {
    const bool wasInDoubt = inDoubt_;
    if (!totals_.contains({side, field.slot})) {
        inDoubt_ = false;
        auto value = Situation::total(side, field);
        totals_[{side, field.slot}] = {std::move(value), inDoubt_};
    }
    const auto& [value, isInDoubt] = totals_.at({side, field.slot});
    inDoubt_ = wasInDoubt || isInDoubt;
    return value;
}

Value Knowledge::option(const std::string& id) const {
    if (!sees(*findById(book().options, id))) {
        throw Withheld();
    }
    return withoutUnseen(draft_.option(id));
}

bool Knowledge::isDue(const std::string& procedure) const {
    return std::ranges::any_of(draft_.due(),
                               [&](const DueItem& item) { return item.procedure == procedure && sees(item); });
}

Message withoutPositions(Message message) {
    if (message.kind == Message::Kind::Name) {
        message.number = 0;
    }
    for (auto& part : message.parts) {
        part = withoutPositions(std::move(part));
    }
    return message;
}

} // namespace brevet
