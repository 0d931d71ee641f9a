#include "forms/procedure/typed_answer.h"

#include "forms/common/desk_speech.h"

#include <utility>

namespace brevet {

void TypedAnswer::add(QAbstractButton& button, const QString& letter) {
    if (button_ != &button || word_.isEmpty()) {
        word_.clear();
        wasTicked_ = button.isChecked();
    }
    button_ = &button;
    word_ += letter;
    if (const auto yes = meaning()) {
        setTick(*yes);
    }
}

Message TypedAnswer::takeFault(const QWidget* button) {
    const auto yes = meaning();
    const auto word = std::exchange(word_, {}).toStdString();
    if (word.empty() || button_ == nullptr || button_ != button || yes.value_or(false)) {
        return {};
    }
    if (!button_->isCheckable()) {
        return phrase("“{text}” is not taken here. Enter does this; Skip, in the due list, declines it.")
            .with("text", word);
    }
    if (yes) {
        return {};
    }
    setTick(wasTicked_);
    return phrase("“{text}” is neither yes nor no.").with("text", word);
}

void TypedAnswer::setTick(bool ticked) {
    if (button_->isCheckable() && button_->isChecked() != ticked) {
        button_->click();
    }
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
