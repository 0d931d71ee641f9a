#pragma once

#include "app/server/invitation.h"

#include <QWidget>

namespace brevet {

/// Black on white in either theme, since that is what cameras read best.
class QrView : public QWidget {
public:
    using QWidget::QWidget;

    void showCode(QrCode code);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QrCode code_;
};

} // namespace brevet
