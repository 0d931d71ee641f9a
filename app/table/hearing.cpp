#include "app/table/hearing.h"

#include "app/table/command.h"

namespace brevet {

void Hearing::noteConflict(const Message& label, const Message& first, const Message& second, bool isBare) {
    const auto withBoth = [&](Message sentence) {
        return std::move(sentence).with("label", label).with("first", first).with("second", second);
    };
    if (isBare || from == From::Umpire) {
        throw WrongCall(withBoth(phrase("{label} cannot be both “{first}” and “{second}”. Which is it?")));
    }
    warnings.push_back(withBoth(phrase("{label} is given twice: “{second}” is taken, and not “{first}”.")));
}

} // namespace brevet
