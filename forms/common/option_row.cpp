#include "forms/common/option_row.h"

#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"

#include <QFormLayout>
#include <QLabel>

namespace brevet {

ValueEditor* addOptionRow(QFormLayout& form, const Option& option, QWidget* owner) {
    auto* editor = new ValueEditor(option.type, option.id, bookText(option.label), owner);
    editor->widget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (editor->isTick()) {
        form.addRow(editor->widget());
    } else {
        form.addRow(plainLabel(bookText(option.label)), editor->widget());
    }
    if (!option.hint.empty()) {
        auto* explanation = plainLabel(bookText(option.hint));
        explanation->setWordWrap(true);
        explanation->setIndent(20);
        quieten(explanation);
        form.addRow(explanation);
    }
    return editor;
}

} // namespace brevet
