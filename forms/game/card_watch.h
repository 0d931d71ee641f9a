#pragma once

#include "app/table/awaited_throw.h"

#include <QTimer>

namespace brevet {

class FormStack;

/// Tells what stands on the work card once the umpire pauses, so that the table does not see a declaration grow key by
/// key.
class CardWatch : public QObject {
    Q_OBJECT

public:
    explicit CardWatch(FormStack& forms);

    [[nodiscard]] CardInView card() const;

Q_SIGNALS:
    void settled(const brevet::CardInView& card);

private:
    const FormStack& forms_;
    QTimer pause_;
};

} // namespace brevet
