#include "forms/common/widgets.h"

#include <QLabel>

namespace brevet {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace brevet
