#include "forms/common/narrow_combo_box.h"

#include <QStyleOptionComboBox>

namespace brevet {

QSize NarrowComboBox::sizeHint() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QSize contents(digits_ * fontMetrics().horizontalAdvance('0'), std::max(fontMetrics().height(), 16) + 2);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, contents, this);
}

} // namespace brevet
