#include "forms/procedure/procedure_bar.h"

#include "forms/common/narrow_combo_box.h"
#include "forms/common/widgets.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QToolButton>

namespace brevet {

ProcedureBar::ProcedureBar(QWidget* parent) : QWidget(parent), all_(new NarrowComboBox(8, this)) {
    constexpr int buttonCount = 5;
    constexpr int keyCount = 9;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    const auto choose = [this](int index) {
        if (index >= 0 && index < std::ssize(ids_)) {
            Q_EMIT chosen(std::string(ids_[static_cast<std::size_t>(index)]));
        }
    };
    for (int index = 0; index < keyCount; ++index) {
        const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        connect(new QShortcut(keys, this), &QShortcut::activated, this, [choose, index] { choose(index); });
        if (index >= buttonCount) {
            continue;
        }
        auto* button = buttons_.emplace_back(new QToolButton(this));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMinimumWidth(30);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [choose, index] { choose(index); });
    }
    all_->setAccessibleName(tr("All procedures"));
    all_->setPlaceholderText(tr("All…"));
    all_->setMaxVisibleItems(30);
    all_->setFocusPolicy(Qt::ClickFocus);
    layout->addWidget(all_);
    connect(all_, &QComboBox::activated, this, choose);
}

void ProcedureBar::showProcedures(const std::vector<const Procedure*>& procedures) {
    ids_.clear();
    all_->clear();
    for (const auto* procedure : procedures) {
        ids_.push_back(procedure->id);
        all_->addItem(bookText(procedure->label) +
                      (procedure->key.empty() ? QString() : "  (" + qt(procedure->key) + ')'));
    }
    for (std::size_t index = 0; index < std::min(buttons_.size(), procedures.size()); ++index) {
        buttons_[index]->setText(withoutMnemonics(bookText(procedures[index]->label)));
    }
    fitButtons();
}

void ProcedureBar::fitButtons() {
    int room = width() - all_->sizeHint().width();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        room -= buttons_[index]->sizeHint().width() + layout()->spacing();
        buttons_[index]->setVisible(index < ids_.size() && room >= 0);
    }
    mark(marked_);
}

void ProcedureBar::resizeEvent(QResizeEvent* event) {
    fitButtons();
    QWidget::resizeEvent(event);
}

void ProcedureBar::mark(const std::string& id) {
    marked_ = id;
    const auto position = static_cast<std::size_t>(std::ranges::find(ids_, id) - ids_.begin());
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setChecked(index == position);
    }
    all_->setCurrentIndex(position < ids_.size() && (position >= buttons_.size() || buttons_[position]->isHidden())
                              ? static_cast<int>(position)
                              : -1);
}

} // namespace brevet
