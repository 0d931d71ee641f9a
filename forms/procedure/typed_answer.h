#pragma once

#include "rules/core/message.h"

#include <QAbstractButton>
#include <QPointer>

#include <optional>

namespace brevet {

/// The letters typed at a tick box or a button, which shows none of them. They set a tick while they spell yes or no.
class TypedAnswer {
public:
    void add(QAbstractButton& button, const QString& letter);
    /// Why what was typed at this button cannot be taken, if it cannot. It is then forgotten, and the tick put back.
    Message takeFault(const QWidget* button);

private:
    [[nodiscard]] std::optional<bool> meaning() const;
    void setTick(bool ticked);

    QPointer<QAbstractButton> button_;
    QString word_;
    bool wasTicked_ = false;
};

} // namespace brevet
