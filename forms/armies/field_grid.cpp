#include "forms/armies/field_grid.h"

#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "rules/core/lists.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace brevet {
namespace {

bool asksAlike(const FormRow& one, const FormRow& other) {
    const auto wordsOf = [](const FormRow::Choice& choice) { return std::tie(choice.id, choice.label); };
    return one.name == other.name && std::ranges::equal(one.choices, other.choices, {}, wordsOf, wordsOf);
}

/// What its control needs to show any of its values whole.
int widthForValues(const FormRow& row, const QWidget& control) {
    const auto metrics = control.fontMetrics();
    if (row.type.is(Type::Base::Flag)) {
        return control.sizeHint().width();
    }
    int widest = row.choices.empty() ? metrics.horizontalAdvance(qt(row.value)) : 0;
    for (const auto& choice : row.choices) {
        widest = std::max(widest, metrics.horizontalAdvance(textOf(choice.label)));
    }
    return std::max(widest + scaled(row.choices.empty() ? 24 : 42), row.type.is(Type::Base::Text) ? scaled(200) : 0);
}

/// It asks for its width, but makes do with less in a narrow window.
class FieldBox : public QWidget {
public:
    using QWidget::QWidget;

    [[nodiscard]] QSize sizeHint() const override { return {wanted, QWidget::sizeHint().height()}; }

    int wanted = 0;
};

} // namespace

FieldGrid::FieldGrid(QWidget* parent) : QWidget(parent) {
    auto* flow = new FlowLayout(this);
    flow->setContentsMargins({});
    flow->setGaps(gap::usual, gap::tight + 2);
}

FieldGrid::Cell FieldGrid::makeCell(const FormRow& row) {
    auto* box = new FieldBox(this);
    auto* editor = new ValueEditor(row, box);
    auto* label = plainLabel(editor->isTick() ? QString() : textOf(row.label));
    emphasise(label, textSize::small, false);
    quieten(label);
    editor->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->widget()->setMinimumHeight(scaled(28));
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(label);
    column->addWidget(editor->widget());
    // Whole steps of width line the fields up in columns.
    const int step = scaled(44) + gap::usual;
    const int needed = std::max(label->sizeHint().width(), widthForValues(row, *editor->widget())) + gap::usual;
    box->wanted = (std::max(2, (needed + step - 1) / step) * step) - gap::usual;
    layout()->addWidget(box);
    box->show();
    connect(editor, &ValueEditor::edited, this, [this, name = row.name] { noteEdit(name); });
    return {row, editor, box};
}

void FieldGrid::noteEdit(const std::string& name) {
    const auto* cell = firstWhere(cells_, [&](const Cell& each) { return each.row.name == name; });
    if (cell == nullptr) {
        return;
    }
    entered_[name] = cell->editor->text();
    if (entered_[name] == (asDefaults_ ? "" : cell->row.value)) {
        entered_.erase(name);
    }
}

bool FieldGrid::showRows(const std::vector<FormRow>& rows, bool asDefaults) {
    asDefaults_ = asDefaults;
    const bool isNew = !std::ranges::equal(cells_, rows, asksAlike, &Cell::row);
    if (isNew) {
        const auto* focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
        const auto old = std::exchange(cells_, {});
        for (const auto& row : rows) {
            cells_.push_back(makeCell(row));
            if (focused != nullptr && focused->objectName() == qt(row.name)) {
                cells_.back().editor->widget()->setFocus();
            }
        }
        for (const auto& cell : old) {
            cell.box->hide();
            cell.box->deleteLater();
        }
    }
    const auto before = std::exchange(entered_, {});
    for (std::size_t index = 0; index < rows.size(); ++index) {
        auto& [row, editor, box] = cells_[index];
        row = rows[index];
        if (asDefaults) {
            editor->showDefault(row.value, qt(row.value));
        }
        if (const auto typed = before.find(row.name); typed != before.end()) {
            editor->setText(typed->second);
            noteEdit(row.name);
        } else if (!asDefaults) {
            editor->setText(row.value);
        }
    }
    return isNew;
}

QList<QWidget*> FieldGrid::controls() const {
    QList<QWidget*> controls;
    for (const auto& cell : cells_) {
        controls << cell.editor->widget();
    }
    return controls;
}

} // namespace brevet
