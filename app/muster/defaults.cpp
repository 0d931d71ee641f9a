#include "app/muster/defaults.h"

#include "rules/core/spelling.h"
#include "rules/play/draft.h"
#include "rules/play/transition.h"

namespace brevet {

RosterDefaults::RosterDefaults(const Book& book) : book_(&book), blank_(calculatorState(book, "", book.startTime)) {}

RosterFields RosterDefaults::completed(Kind kind, const RosterFields& given) const {
    std::map<std::size_t, Value> slots;
    for (const auto& [id, value] : given) {
        slots[findById(book_->fields, id)->slot] = value;
    }
    RosterFields all;
    try {
        Draft draft(*book_, blank_);
        const auto subject = draft.create("", kind, slots);
        for (const auto& field : book_->fields) {
            if (belongsInRoster(field) && includes(field.kinds, kind) && field.appliesTo(subject, draft)) {
                all[field.id] = draft.stored(subject, field.slot);
            }
        }
    } catch (const Refusal&) {
        // The rule set's starting values need a side or a command, so they must wait for the game.
        return given;
    }
    return all;
}

} // namespace brevet
