#pragma once

#include "forms/common/desk_speech.h"

class QLabel;
class QWidget;

namespace brevet {

// Users' text stays text: Qt would read markup in labels and tooltips, and & in buttons and menus.

QLabel* plainLabel(const QString& text, QWidget* parent = nullptr);
QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);

} // namespace brevet
