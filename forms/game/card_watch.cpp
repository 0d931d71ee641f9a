#include "forms/game/card_watch.h"

#include "forms/game/form_stack.h"
#include "forms/procedure/procedure_form.h"
#include "rules/play/status.h"

namespace brevet {

CardWatch::CardWatch(FormStack& forms) : QObject(&forms), forms_(forms) {
    constexpr int pauseMs = 200;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMs);
    connect(&pause_, &QTimer::timeout, this, [this] { Q_EMIT settled(card()); });
    const auto wait = [this] { pause_.start(); };
    connect(&forms, &FormStack::procedureShown, this, wait);
    connect(&forms, &FormStack::edited, this, wait);
    connect(&forms, &FormStack::cursorMoved, this, wait);
}

CardInView CardWatch::card() const {
    const auto* form = qobject_cast<const ProcedureForm*>(forms_.currentWidget());
    if (form == nullptr) {
        return {};
    }
    return {orNothing([&] { return std::optional(TypedThrow{form->action(), form->called()}); }),
            forms_.isInUse() && form->wantsAnswer()};
}

} // namespace brevet
