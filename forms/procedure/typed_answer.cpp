#include "forms/procedure/typed_answer.h"

#include "forms/common/desk_speech.h"

#include <utility>

namespace brevet {

void TypedAnswer::add(QCheckBox& tick, const QString& letter) {
    if (tick_ != &tick) {
        word_.clear();
    }
    tick_ = &tick;
    word_ += letter;
    if (const auto yes = meaning(); yes && *yes != tick.isChecked()) {
        tick.click();
    }
}

QString TypedAnswer::takeUnread(const QWidget* tick) {
    const bool isUnread = tick_ == tick && !meaning();
    const auto word = std::exchange(word_, {});
    return isUnread ? word : QString();
}

std::optional<bool> TypedAnswer::meaning() const {
    const auto starts = [this](const Message& answer) {
        return textOf(answer).startsWith(word_, Qt::CaseInsensitive) ||
               qt(render(answer)).startsWith(word_, Qt::CaseInsensitive);
    };
    const bool yes = starts(phrase("yes"));
    return yes != starts(phrase("no")) ? std::optional(yes) : std::nullopt;
}

} // namespace brevet
