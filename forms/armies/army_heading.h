#pragma once

#include "forms/armies/row_layout.h"

#include <QAbstractButton>

namespace brevet {

/// The top of an army card, in its side's colour: the side's name and losses. Pressing it opens the side's form.
class ArmyHeading : public QAbstractButton {
    Q_OBJECT

public:
    explicit ArmyHeading(QWidget* parent);

    void showRow(const RosterRow& row);
    /// After a change of text size or units.
    void setAfresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    RowLayout layout_;
};

} // namespace brevet
