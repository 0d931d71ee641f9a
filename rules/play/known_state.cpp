#include "rules/play/known_state.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/knowledge.h"
#include "rules/play/status.h"

namespace brevet {
namespace {

class Forgetting {
public:
    Forgetting(const Book& book, const State& state, const Viewer& viewer)
        : book_(book), state_(state), draft_(book, state), known_(draft_, viewer) {
        for (std::size_t index = 0, kept = 0; index < state.subjects.size(); ++index) {
            if (known_.sees(subjectAt(index))) {
                places_.emplace(subjectAt(index), subjectAt(kept));
                seenIds_.emplace(state.subjects[index].id, subjectAt(index));
            }
            kept += places_.contains(subjectAt(index)) || isListed(index) ? 1 : 0;
        }
    }

    [[nodiscard]] State whatIsLeft() const {
        State left{.setup = setup(), .clock = clock(), .due = due()};
        for (std::size_t index = 0; index < state_.subjects.size(); ++index) {
            if (places_.contains(subjectAt(index))) {
                left.subjects.push_back(asSeen(subjectAt(index)));
            } else if (isListed(index)) {
                left.subjects.push_back(standIn());
            }
        }
        std::ranges::copy_if(state_.marks, std::inserter(left.marks, left.marks.end()),
                             [&](const auto& mark) { return isKnownMark(mark.first); });
        return left;
    }

private:
    [[nodiscard]] bool isListed(std::size_t index) const { return index < book_.listings.size(); }

    [[nodiscard]] Value moved(const Value& value) const {
        const auto seen = known_.withoutUnseen(value);
        if (seen.isList()) {
            return Value(mapped(seen.list(), [&](const Value& item) { return moved(item); }));
        }
        return seen.isSubject() ? Value(places_.at(seen.subject())) : seen;
    }

    [[nodiscard]] Setup setup() const {
        auto setup = state_.setup;
        for (const auto& option : book_.options) {
            setup.options[option.id] = moved(known_.sees(option) ? draft_.option(option.id) : option.fallback);
        }
        return setup;
    }

    [[nodiscard]] Clock clock() const {
        auto clock = state_.clock;
        // A phase may be held open by something that is due in secret.
        clock.closing = false;
        clock.order.acting = moved(clock.order.acting);
        clock.order.actingNext = {};
        return clock;
    }

    [[nodiscard]] std::vector<DueItem> due() const {
        auto due = filtered(state_.due, [&](const DueItem& item) { return known_.sees(item); });
        for (std::int64_t serial = 0; auto& item : due) {
            item.serial = ++serial;
            item.subject = moved(item.subject);
            for (auto& argument : item.arguments) {
                argument.second = moved(argument.second);
            }
        }
        return due;
    }

    [[nodiscard]] Subject asSeen(SubjectRef subject) const {
        const auto& whole = state_[subject];
        const bool isOwn = Audience::side(draft_.sideOf(subject)).includes(known_.viewer());
        Value::List values(book_.fields.size());
        for (const auto& field : book_.fields) {
            // A label that was given in play tells how many units were added before it.
            const bool countsOthers = field.slot == slot::number && !isOwn && !isListed(indexOf(subject));
            if (includes(field.kinds, whole.kind) && !countsOthers) {
                const bool isKnown = audienceOf(field, subject, draft_).includes(known_.viewer());
                values[field.slot] = moved(isKnown ? whole.fields[field.slot] : field.fallback);
            }
        }
        return {whole.id, whole.kind, std::move(values)};
    }

    [[nodiscard]] Subject standIn() const {
        Value::List values(book_.fields.size());
        for (const auto& field : book_.fields) {
            values[field.slot] = field.fallback;
        }
        values[slot::name] = std::string("?");
        values[slot::hidden] = Value(true);
        return {"?", Kind::Unseen, std::move(values)};
    }

    /// A mark's key is "rule@subject", and may end in "!skipped".
    [[nodiscard]] bool isKnownMark(const std::string& key) const {
        const auto at = key.find('@');
        const auto* rule = at != std::string::npos ? findById(book_.procedures, key.substr(0, at)) : nullptr;
        if (rule == nullptr) {
            return false;
        }
        DueItem item{.procedure = rule->id};
        if (const auto id = key.substr(at + 1, key.find('!', at) - at - 1); !id.empty()) {
            if (!seenIds_.contains(id) || !rule->leadRole()) {
                return false;
            }
            item.subject = item.arguments[rule->inputs[*rule->leadRole()].id] = seenIds_.at(id);
        }
        return orNothing([&] { return known_.sees(item); });
    }

    const Book& book_;
    const State& state_;
    Draft draft_;
    Knowledge known_;
    /// Where each seen subject stands once the others are gone.
    std::map<SubjectRef, SubjectRef> places_;
    std::map<std::string, SubjectRef> seenIds_;
};

} // namespace

State stateKnownTo(const Book& book, const State& state, const Viewer& viewer) {
    return Forgetting(book, state, viewer).whatIsLeft();
}

} // namespace brevet
