#pragma once

#include "rules/formula/vocabulary.h"

class QFormLayout;
class QWidget;

namespace brevet {

class ValueEditor;

/// Adds the control of a set-up option to a form, with its hint beneath.
ValueEditor* addOptionRow(QFormLayout& form, const Option& option, QWidget* owner);

} // namespace brevet
