#include "forms/game/log_panel.h"

#include "forms/game/line_delegate.h"
#include "forms/game/log_model.h"
#include "ui_log_panel.h"

#include <QEvent>
#include <QTimer>

namespace brevet {

LogPanel::LogPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::LogPanel>()) {
    ui_->setupUi(this);
    ui_->entries->horizontalHeader()->hide();
    ui_->entries->horizontalHeader()->setStretchLastSection(true);
    ui_->entries->verticalHeader()->hide();
    ui_->entries->setItemDelegate(new LineDelegate(Qt::ElideRight, this));
    fitRows();
    connect(ui_->entries, &QTableView::activated, this, &LogPanel::correctionWanted);
    connect(ui_->note, &QLineEdit::returnPressed, this, [this] { Q_EMIT noteEntered(ui_->note->text()); });
}

LogPanel::~LogPanel() = default;

void LogPanel::fitRows() {
    // Rows of one height keep a long log as quick as a short one.
    ui_->entries->verticalHeader()->setMinimumSectionSize(1);
    ui_->entries->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

void LogPanel::showGame(const Game& game) {
    model_ = new LogModel(game, this);
    ui_->entries->setModel(model_);
    connect(ui_->entries->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (const int entry = model_->entryAt(index.row()); entry != 0) {
                    Q_EMIT entryChosen(entry);
                }
            });
}

void LogPanel::refresh() {
    model_->refresh();
    ui_->entries->selectionModel()->clear();
    ui_->entries->scrollToBottom();
}

void LogPanel::reword() {
    model_->reword();
}

void LogPanel::focusEntries() {
    if (!ui_->entries->currentIndex().isValid()) {
        ui_->entries->setCurrentIndex(model_->index(model_->rowCount({}) - 1));
    }
    ui_->entries->setFocus();
}

void LogPanel::focusNote() {
    ui_->note->setFocus();
}

void LogPanel::clearNote() {
    ui_->note->clear();
}

void LogPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitRows();
    }
    QWidget::changeEvent(event);
}

void LogPanel::showEvent(QShowEvent* event) {
    // Once the splitters have given it its size.
    QTimer::singleShot(0, ui_->entries, &QTableView::scrollToBottom);
    QWidget::showEvent(event);
}

} // namespace brevet
