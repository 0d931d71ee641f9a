#include "forms/procedure/throw_boxes.h"

#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/procedure/dice_box.h"
#include "rules/core/lists.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>

namespace brevet {

ThrowBoxes::ThrowBoxes(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(gap::wide);
    grid_->setVerticalSpacing(gap::tight);
    grid_->setColumnStretch(0, 1);
    addRow();
}

void ThrowBoxes::addRow() {
    const auto index = rows_.size();
    const auto& row = rows_.emplace_back(Row{new QWidget(this), new DiceBox, plainLabel({}), plainLabel({})});
    row.box->setObjectName(QStringLiteral("throw%1").arg(index + 1));
    row.heading->setObjectName(QStringLiteral("throwHeading%1").arg(index + 1));
    row.readBack->setObjectName(QStringLiteral("throwReadBack%1").arg(index + 1));
    emphasise(row.box, textSize::headline);
    emphasise(row.heading, textSize::small);
    emphasise(row.readBack, textSize::small, false);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (auto* label : {row.heading, row.readBack}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    words->addStretch();
    auto* line = new QHBoxLayout(row.cell);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(gap::usual);
    line->addWidget(row.box, 0, Qt::AlignTop);
    line->addLayout(words, 1);
    row.cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.cell->hide();
    grid_->addWidget(row.cell, static_cast<int>(index / 2), static_cast<int>(index % 2));
    connect(row.box, &QLineEdit::textEdited, this,
            [this, index](const QString& text) { Q_EMIT edited(Throw(throws_.at(index).asked), text.toStdString()); });
}

QList<QWidget*> ThrowBoxes::boxes() const {
    const auto each = mapped(rows_, &Row::box);
    return {each.begin(), each.end()};
}

bool ThrowBoxes::showThrows(const std::vector<ThrowBox>& throws) {
    // A whole brigade's throws do not fit at once. The window of them moves on as they are answered.
    constexpr std::ptrdiff_t mostShown = 4;
    const auto atCursor = std::ranges::find_if(rows_, [](const Row& row) { return row.box->hasFocus(); });
    const auto place = static_cast<std::size_t>(atCursor - rows_.begin());
    const auto typedKey = place < throws_.size() ? throws_[place].asked.key : "";
    auto inHand = std::ranges::find_if(throws, [&](const ThrowBox& box) { return box.asked.key == typedKey; });
    const bool keepsCursor = inHand != throws.end();
    const auto open = std::ranges::find_if(throws, &ThrowBox::isOpen) - throws.begin();
    auto first = std::max<std::ptrdiff_t>(0, std::min(open - mostShown + 2, std::ssize(throws) - mostShown));
    if (keepsCursor) {
        first = std::clamp(first, inHand - throws.begin() - mostShown + 1, inHand - throws.begin());
    }
    throws_.assign(throws.begin() + first, throws.begin() + std::min(first + mostShown, std::ssize(throws)));
    const bool grows = rows_.size() < throws_.size();
    while (rows_.size() < throws_.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < throws_.size(); ++index) {
        const auto& box = throws_[index];
        rows_[index].box->showThrow(box);
        rows_[index].cell->show();
        rows_[index].heading->setText(textOf(box.heading()));
        // A line must not break between a total and what it gives.
        const auto readBack = textOf(box.readBack()).replace(" → ", "\u00a0→\u00a0");
        rows_[index].readBack->setText((box.fault.empty() ? "" : "⚠ ") + readBack);
        rows_[index].readBack->setForegroundRole(box.fault.empty() ? QPalette::PlaceholderText : QPalette::BrightText);
        rows_[index].readBack->setVisible(!rows_[index].readBack->text().isEmpty());
        if (keepsCursor && box.asked.key == typedKey) {
            rows_[index].box->setFocus();
        }
    }
    for (auto index = throws_.size(); index < rows_.size(); ++index) {
        rows_[index].cell->hide();
    }
    grid_->setColumnStretch(1, throws_.size() > 1 ? 1 : 0);
    return grows;
}

bool ThrowBoxes::focusOn(const std::string& key) {
    if (throws_.empty()) {
        return false;
    }
    auto wanted = std::ranges::find_if(throws_, [&](const ThrowBox& box) { return box.asked.key == key; });
    wanted = wanted != throws_.end() ? wanted : std::ranges::find_if(throws_, &ThrowBox::isOpen);
    const auto& row = rows_[wanted != throws_.end() ? static_cast<std::size_t>(wanted - throws_.begin()) : 0];
    row.box->setFocus(Qt::TabFocusReason);
    row.box->selectAll();
    return true;
}

std::string ThrowBoxes::keyOf(const QWidget* box) const {
    const auto place = static_cast<std::size_t>(std::ranges::find(rows_, box, &Row::box) - rows_.begin());
    return place < throws_.size() ? throws_[place].asked.key : "";
}

std::optional<std::string> ThrowBoxes::emptyAtCursor() const {
    for (std::size_t index = 0; index < throws_.size(); ++index) {
        if (rows_[index].box->hasFocus() && throws_[index].call.text.empty()) {
            return throws_[index].asked.key;
        }
    }
    return {};
}

} // namespace brevet
