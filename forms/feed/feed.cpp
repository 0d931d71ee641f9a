#include "forms/feed/feed.h"

#include "forms/feed/feed_view.h"
#include "forms/look/look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>

namespace brevet {

Feed::Feed(QWidget* parent) : Card(parent), entries_(new FeedView), foot_(new QWidget), note_(new QLineEdit) {
    entries_->setObjectName("entries");
    entries_->setAccessibleName(tr("Log"));
    note_->setObjectName("note");
    note_->setAccessibleName(tr("Note for the log"));
    note_->setPlaceholderText(tr("Add a note (Ctrl+M)"));
    auto* row = new QHBoxLayout(foot_);
    row->setContentsMargins(gap::usual, gap::tight, gap::usual, gap::tight);
    row->addWidget(note_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, gap::tight, 1, gap::tight);
    column->setSpacing(0);
    column->addWidget(entries_, 1);
    column->addWidget(foot_);
    connect(note_, &QLineEdit::returnPressed, this, [this] { Q_EMIT noteEntered(note_->text()); });
    connect(qApp, &QApplication::focusChanged, this, &Feed::fitNote, Qt::QueuedConnection);
}

QSize Feed::minimumSizeHint() const {
    return entries_->minimumSizeHint().grownBy(layout()->contentsMargins());
}

QSize Feed::sizeHint() const {
    constexpr int headAndOneEntry = 130;
    return {minimumSizeHint().width(), scaled(headAndOneEntry)};
}

void Feed::fitNote() {
    constexpr int roomy = 240;
    foot_->setVisible(height() >= scaled(roomy) || note_->hasFocus() || !note_->text().isEmpty());
}

void Feed::focusNote() {
    foot_->show();
    note_->setFocus();
}

void Feed::clearNote() {
    note_->clear();
}

void Feed::resizeEvent(QResizeEvent* /*event*/) {
    // Showing the note can resize this again, and Qt cannot hide a widget in the middle of showing it.
    QMetaObject::invokeMethod(this, &Feed::fitNote, Qt::QueuedConnection);
}

} // namespace brevet
