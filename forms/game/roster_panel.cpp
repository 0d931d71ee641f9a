#include "forms/game/roster_panel.h"

#include "forms/common/enter_key.h"
#include "forms/game/line_delegate.h"
#include "forms/game/roster_model.h"
#include "ui_roster_panel.h"

#include <QScrollBar>

namespace brevet {

RosterPanel::RosterPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::RosterPanel>()) {
    ui_->setupUi(this);
    ui_->search->installEventFilter(this);
    ui_->tree->installEventFilter(this);
    ui_->tree->viewport()->installEventFilter(this);
    ui_->tree->setItemDelegate(new LineDelegate(Qt::ElideRight, this));
    // A long name keeps its number and its surname.
    ui_->tree->setItemDelegateForColumn(0, new LineDelegate(Qt::ElideMiddle, this));
    connect(ui_->tree, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT clicked(RosterModel::subjectOf(index)); });
    connect(ui_->tree, &QTreeView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT editWanted(RosterModel::subjectOf(index)); });
    connect(ui_->tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { collapsed_.insert(RosterModel::subjectOf(index)); });
    connect(ui_->tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { collapsed_.erase(RosterModel::subjectOf(index)); });
}

RosterPanel::~RosterPanel() = default;

void RosterPanel::showGame(const Game& game) {
    model_ = new RosterModel(game, this);
    ui_->tree->setModel(model_);
    const auto& subjects = game.state().subjects;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        if (presenceOf(subjects[index].fields[slot::presence]) == Presence::Absent) {
            collapsed_.insert(subjectAt(index));
        }
    }
    restoreView();
    connect(model_, &RosterModel::modelAboutToBeReset, this, [this] {
        wasCurrent_ = current();
        wasScrolledTo_ = ui_->tree->verticalScrollBar()->value();
    });
    connect(model_, &RosterModel::modelReset, this, &RosterPanel::restoreView);
    connect(ui_->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        // Not before it is needed: its icon has Qt read the whole icon theme.
        ui_->search->setClearButtonEnabled(true);
        model_->setSearch(text);
        if (const auto match = model_->firstMatch(); match && !text.isEmpty()) {
            ui_->tree->setCurrentIndex(model_->indexFor(*match));
        }
    });
}

void RosterPanel::restoreView() {
    const QSignalBlocker notTheUser(ui_->tree);
    for (const auto& row : model_->oneLineRows()) {
        ui_->tree->setFirstColumnSpanned(row.row(), row.parent(), true);
    }
    ui_->tree->expandAll();
    for (const auto subject : ui_->search->text().isEmpty() ? collapsed_ : std::set<SubjectRef>()) {
        ui_->tree->collapse(model_->indexFor(subject));
    }
    if (wasCurrent_) {
        ui_->tree->setCurrentIndex(model_->indexFor(*wasCurrent_));
    }
    ui_->tree->verticalScrollBar()->setValue(wasScrolledTo_);
}

void RosterPanel::fitColumns() {
    // Only the first rows are measured, and only here: all would be slow in a large game, and widths should not jump.
    constexpr std::size_t rowsMeasured = 60;
    auto* header = ui_->tree->header();
    const auto metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    header->setMinimumSectionSize(digit);
    int left = ui_->tree->viewport()->width();
    for (int column = 1; column < header->count(); ++column) {
        int widest =
            std::max(5 * digit,
                     metrics.horizontalAdvance(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
        for (std::size_t position = 0; position < rowsMeasured; ++position) {
            widest =
                std::max(widest, metrics.horizontalAdvance(
                                     model_->indexFor(subjectAt(position)).siblingAtColumn(column).data().toString()));
        }
        const int width = std::min(widest, (column == 1 ? 14 : 9) * digit) + 8;
        header->resizeSection(column, width);
        left -= width;
    }
    header->resizeSection(0, std::max(left, 16 * digit));
}

void RosterPanel::follow(const GameChange& change) {
    model_->follow(change);
}

void RosterPanel::focusSearch() {
    ui_->search->setFocus();
    ui_->search->selectAll();
}

std::optional<SubjectRef> RosterPanel::current() const {
    const auto index = ui_->tree->currentIndex();
    return index.isValid() ? std::optional(RosterModel::subjectOf(index)) : std::nullopt;
}

bool RosterPanel::eventFilter(QObject* watched, QEvent* event) {
    const auto* resize = event->type() == QEvent::Resize ? static_cast<QResizeEvent*>(event) : nullptr;
    const bool newWidth = resize != nullptr && resize->size().width() != resize->oldSize().width();
    if ((newWidth || event->type() == QEvent::FontChange) && watched == ui_->tree->viewport() && model_ != nullptr) {
        fitColumns();
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    auto* key = static_cast<QKeyEvent*>(event);
    if (isEnter(key)) {
        if (const auto subject = current()) {
            Q_EMIT editWanted(*subject);
        }
        return true;
    }
    const bool browses = watched == ui_->search && (key->key() == Qt::Key_Down || key->key() == Qt::Key_Up);
    if (browses) {
        QCoreApplication::sendEvent(ui_->tree, key);
    }
    return browses;
}

} // namespace brevet
