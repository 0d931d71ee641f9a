#include "forms/game/due_panel.h"

#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/procedure/dice_box.h"
#include "rules/play/assumptions.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"
#include "ui_due_panel.h"

#include <QEvent>
#include <QToolButton>

#include <utility>

namespace brevet {
namespace {

constexpr std::size_t mostDueRows = 12;

} // namespace

DuePanel::DuePanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::DuePanel>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, 1.15);
    quieten(ui_->overflow);
    ui_->rows->setColumnStretch(0, 1);
    ui_->scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    addRow();
    installEventFilter(this);
    parent->installEventFilter(this);
    connect(ui_->rollAll, &QPushButton::clicked, this, &DuePanel::rollAllWanted);
}

DuePanel::~DuePanel() = default;

void DuePanel::addRow() {
    const auto index = rows_.size();
    const auto button = [this](const QString& text) {
        auto* made = new QToolButton(this);
        made->setText(text);
        return made;
    };
    const auto& row = rows_.emplace_back(
        Row{plainLabel({}, this), new DiceBox(this), button(tr("Roll")), button(tr("Form")), button(tr("Skip"))});
    int column = 0;
    for (auto* widget : std::array<QWidget*, 5>{row.label, row.dice, row.roll, row.open, row.skip}) {
        ui_->rows->addWidget(widget, static_cast<int>(index), column++);
    }
    row.label->setWordWrap(true);
    row.label->setObjectName(QStringLiteral("dueLabel%1").arg(index + 1));
    row.dice->setObjectName(QStringLiteral("dueDice%1").arg(index + 1));
    row.roll->setFocusPolicy(Qt::NoFocus);
    const auto roll = [this, index] { Q_EMIT wanted(throwOf(rows_[index])); };
    connect(row.dice, &QLineEdit::textEdited, this,
            [this, index](const QString& text) { showItem(DueItem(rows_[index].item), rows_[index], text); });
    connect(row.dice, &QLineEdit::returnPressed, this, [this, index, roll] {
        const auto& shown = rows_[index];
        if (shown.box && !shown.box->fault.empty()) {
            return shown.dice->selectAll();
        }
        roll();
    });
    connect(row.roll, &QToolButton::clicked, this, roll);
    connect(row.open, &QToolButton::clicked, this, [this, index] {
        Q_EMIT formWanted(rows_[index].dice->text().isEmpty() ? TypedThrow{rows_[index].action}
                                                              : throwOf(rows_[index]));
    });
    connect(row.skip, &QToolButton::clicked, this,
            [this, index] { Q_EMIT wanted({act::Skip{rows_[index].action.procedure, rows_[index].action.inputs}}); });
}

OwnDiceRow* DuePanel::ownDice() const {
    return ui_->ownDice;
}

TypedThrow DuePanel::throwOf(const Row& row) {
    TypedThrow typed{row.action};
    if (row.box) {
        typed.called.throws[row.box->asked.key] = row.box->call;
    }
    return typed;
}

void DuePanel::showItem(const DueItem& item, Row& row, const QString& typed) {
    const auto draft = game_->draft();
    const bool rollable = !awaitsAnswer(draft, item);
    row.item = item;
    row.action = actionFor(draft, item);
    row.box = rollable ? firstBoxOf(*game_->book(), game_->state(), row.action, typed.toStdString()) : std::nullopt;
    auto label = textOf(row.box ? row.box->heading() : describe(draft, item));
    auto tip = textOf(describe(draft, item));
    if (const auto cause = game_->causeOf(item)) {
        tip += '\n' + textOf(phrase("Because of entry {number}.").with("number", *cause));
    }
    if (row.box) {
        row.dice->showThrow(*row.box);
        const auto readBack = (row.box->fault.empty() ? "" : "⚠ ") + textOf(row.box->readBack());
        (row.box->call.text.empty() ? tip : label) += '\n' + readBack;
    } else {
        row.dice->clear();
    }
    row.label->setText(label);
    row.label->setToolTip(plainToolTip(tip.trimmed()));
    row.open->setText(rollable ? tr("Form") : tr("Answer"));
    row.dice->setVisible(row.box.has_value());
    row.roll->setVisible(rollable);
    for (auto* widget : std::array<QWidget*, 3>{row.label, row.open, row.skip}) {
        widget->show();
    }
}

void DuePanel::showGame(const Game& game) {
    if (std::exchange(game_, &game) == nullptr) {
        ui_->ownDice->showGame(game);
    }
    const auto& due = game.state().due;
    // Dice typed beside an item stay with it when those above it are resolved.
    std::vector<std::pair<DueItem, QString>> typed;
    typed.reserve(rows_.size());
    for (const auto& row : rows_) {
        typed.emplace_back(row.item, row.dice->text());
    }
    while (rows_.size() < std::min(due.size(), mostDueRows)) {
        addRow();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        auto& row = rows_[index];
        if (index < due.size()) {
            const auto kept = std::ranges::find(typed, due[index], &std::pair<DueItem, QString>::first);
            showItem(due[index], row, kept == typed.end() ? QString() : kept->second);
            continue;
        }
        row.item = {};
        row.dice->clear();
        for (auto* widget : std::array<QWidget*, 5>{row.label, row.dice, row.roll, row.open, row.skip}) {
            widget->hide();
        }
    }
    ui_->title->setText(due.empty() ? tr("Nothing is due") : tr("Due now (F6)"));
    ui_->rollAll->setEnabled(!due.empty() && !awaitsAnswer(game.draft(), due.front()));
    ui_->overflow->setVisible(due.size() > mostDueRows);
    if (due.size() > mostDueRows) {
        ui_->overflow->setText(
            textOf(phrase("and {count} more").with("count", static_cast<std::int64_t>(due.size() - mostDueRows))));
    }
    updateGeometry();
}

QSize DuePanel::sizeHint() const {
    // As tall as what it lists, but it scrolls rather than crowd out the rosters. One row is always kept free, so that
    // the check after a volley does not move them.
    const auto* contents = ui_->scrollContents->layout();
    const auto& first = rows_.front();
    const int rowHeight =
        std::max(first.dice->sizeHint().height(), first.open->sizeHint().height()) + ui_->rows->verticalSpacing();
    const auto listing = std::ranges::count_if(rows_, [](const Row& row) { return !row.label->isHidden(); });
    const int listed =
        (contents->hasHeightForWidth() ? contents->totalHeightForWidth(width()) : contents->totalSizeHint().height()) +
        (listing == 0 ? rowHeight : 0);
    const auto heading = ui_->heading->sizeHint();
    return {heading.width(), heading.height() + ui_->ownDice->sizeHint().height() + 2 * ui_->layout->spacing() +
                                 std::min(listed, parentWidget()->height() * 2 / 5)};
}

bool DuePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        updateGeometry();
    }
    return false;
}

void DuePanel::focusFirst() {
    if (rows_.empty() || rows_.front().label->isHidden()) {
        return;
    }
    if (rows_.front().dice->isHidden()) {
        return Q_EMIT formWanted({rows_.front().action});
    }
    rows_.front().dice->setFocus(Qt::TabFocusReason);
}

std::vector<TypedThrow> DuePanel::typedThrows() const {
    std::vector<TypedThrow> rolls;
    for (const auto& row : rows_) {
        if (!row.dice->text().trimmed().isEmpty()) {
            rolls.push_back(throwOf(row));
        }
    }
    return rolls;
}

} // namespace brevet
