#include "forms/feed/feed_view.h"

#include "app/game/correction.h"
#include "app/table/amendments.h"
#include "app/table/observation.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/feed/result_head.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "rules/core/lists.h"
#include "rules/play/status.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QScroller>

#include <algorithm>

namespace brevet {

FeedView::FeedView(QWidget* parent)
    : QAbstractScrollArea(parent), head_(new ResultHead(viewport())), buttons_(new QWidget(viewport())) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    (new FlowLayout(buttons_))->setContentsMargins(0, gap::corner, 0, 0);
    correct_ = addButton("correct", tr("Correct…"), tr("Mend this entry and keep its dice (Ctrl+E)"),
                         &FeedView::correctionWanted);
    strike_ = addButton("strike", tr("Strike…"), tr("Take this entry out, with all that it caused (Ctrl+D)"),
                        &FeedView::strikeWanted);
    myBook_ = addButton("myBook", tr("My book says…"),
                        tr("Replace a house value with the one in your rulebook (Ctrl+B)"), &FeedView::myBookWanted);
    buttons_->hide();
}

QPushButton* FeedView::addButton(const char* name, const QString& text, const QString& tip,
                                 void (FeedView::*wanted)()) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    buttons_->layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, wanted);
    return button;
}

QSize FeedView::minimumSizeHint() const {
    return {240, 3 * fontMetrics().height()};
}

void FeedView::showGame(const Game& game) {
    game_ = &game;
    rows_.clear();
    chosen_ = -1;
    isOpen_ = false;
    try {
        const auto latest = reader_.emplace(game, Viewer::umpire()).next();
        showHead(latest);
        if (latest) {
            addRows(*latest);
        }
    } catch (const Refusal& refusal) {
        reader_.reset();
        head_->showPrompt(textOf(refusal.reason));
    }
    setAccessibleDescription(head_->text());
    verticalScrollBar()->setValue(0);
    arrange();
}

void FeedView::showHead(const std::optional<Exchange>& latest) {
    recordInHead_ = 0;
    headEntry_ = latest ? latest->entries.back().number : 0;
    if (const auto amendment = latestAmendment(*game_)) {
        headEntry_ = amendment->mendedEntry != 0 ? amendment->mendedEntry : headEntry_;
        return head_->showResult(amendment->told);
    }
    if (!latest) {
        return head_->showPrompt({});
    }
    auto told = latest->entries.back().told;
    if (const auto draft = game_->draft(); draft.clock.turn == 0) {
        // The checklist for set-up has these. A secret stays, for the sake of its badge.
        const auto listed = mapped(remindersOf(draft), [](const Message& each) { return textOf(each); });
        std::erase_if(told.remarks, [&](const Remark& remark) {
            return !remark.warns && !remark.secret && std::ranges::count(listed, textOf(remark.text)) > 0;
        });
    }
    head_->showResult(told);
    recordInHead_ = latest->entries.back().record;
}

int FeedView::entryOnShow() const {
    return chosen_ >= 0 ? rowAt(chosen_).entry().number : headEntry_;
}

bool FeedView::readMore() {
    // Trouble with the file has a notice of its own, so the feed just ends there.
    const auto exchange = reader_ ? orNothing([&] { return reader_->next(); }) : std::nullopt;
    if (!exchange) {
        reader_.reset();
        return false;
    }
    addRows(*exchange);
    return true;
}

void FeedView::addRows(const Exchange& exchange) {
    for (auto index = exchange.entries.size(); index-- > 0;) {
        rows_.emplace_back(exchange, index, exchange.entries[index].record == recordInHead_);
        setRow(rowCount() - 1);
    }
}

int FeedView::buttonsWidth(int row) const {
    return setWidth_ - rowAt(row).indent() - gap::inset;
}

void FeedView::setRow(int row) {
    const bool isOpen = isOpen_ && row == chosen_;
    rows_.at(static_cast<std::size_t>(row))
        .setTo(std::max(setWidth_, minimumSizeHint().width()), isOpen,
               isOpen ? buttons_->heightForWidth(buttonsWidth(row)) : 0);
}

void FeedView::setAllRows() {
    setWidth_ = viewport()->width();
    for (int row = 0; row < rowCount(); ++row) {
        setRow(row);
    }
    arrange();
}

int FeedView::topOf(int row) const {
    int top = head_->height();
    for (const auto& above : std::span(rows_).first(static_cast<std::size_t>(row))) {
        top += above.height();
    }
    return top;
}

void FeedView::arrange() {
    if (isArranging_) {
        return;
    }
    const QScopedValueRollback busy(isArranging_, true);
    auto* bar = verticalScrollBar();
    const int height = viewport()->height();
    head_->resize(viewport()->width(), head_->heightForWidth(viewport()->width()));
    // A step beyond the view, so that the wheel has somewhere to go.
    while (topOf(rowCount()) <= bar->value() + height + (4 * fontMetrics().height()) && readMore()) {
    }
    bar->setRange(0, std::max(0, topOf(rowCount()) - height));
    bar->setPageStep(height);
    bar->setSingleStep(fontMetrics().height());
    head_->move(0, -bar->value());
    buttons_->setVisible(isOpen_);
    if (isOpen_) {
        const auto& row = rowAt(chosen_);
        buttons_->setGeometry(row.indent(), topOf(chosen_) + row.summaryHeight() - bar->value(), buttonsWidth(chosen_),
                              buttons_->heightForWidth(buttonsWidth(chosen_)));
    }
    viewport()->update();
}

void FeedView::choose(int row, bool opens) {
    while (row >= rowCount() && readMore()) {
    }
    if (rows_.empty()) {
        return;
    }
    const int before = std::exchange(chosen_, std::clamp(row, 0, rowCount() - 1));
    isOpen_ = opens;
    const auto& entry = rowAt(chosen_).entry();
    const bool correctable = orNothing([&] { return isCorrectable(*game_, game_->record(entry.record)); });
    correct_->setEnabled(correctable);
    strike_->setEnabled(correctable);
    myBook_->setEnabled(correctable && entry.told.house);
    if (before >= 0) {
        setRow(before);
    }
    setRow(chosen_);
    setAccessibleDescription(rowAt(chosen_).text());
    arrange();
    auto* bar = verticalScrollBar();
    const int top = topOf(chosen_);
    bar->setValue(std::min(top, std::max(bar->value(), top + rowAt(chosen_).height() - viewport()->height())));
}

void FeedView::focusEntries() {
    setFocus();
    choose(chosen_, true);
}

void FeedView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    int top = head_->height() - verticalScrollBar()->value();
    for (int row = 0; row < rowCount() && top <= event->rect().bottom(); top += rowAt(row++).height()) {
        if (top + rowAt(row).height() > event->rect().top()) {
            painter.save();
            painter.translate(0, top);
            rowAt(row).paint(painter, row == chosen_, hasFocus());
            painter.restore();
        }
    }
}

void FeedView::resizeEvent(QResizeEvent* /*event*/) {
    viewport()->width() == setWidth_ ? arrange() : setAllRows();
}

void FeedView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        // The labels of the head are given their sizes after this.
        QMetaObject::invokeMethod(this, &FeedView::setAllRows, Qt::QueuedConnection);
    }
}

void FeedView::scrollContentsBy(int /*across*/, int /*down*/) {
    arrange();
}

void FeedView::keyPressEvent(QKeyEvent* event) {
    constexpr int page = 8;
    if (isEnter(event)) {
        auto* button = qobject_cast<QPushButton*>(focusWidget());
        return button != nullptr ? button->click() : Q_EMIT correctionWanted();
    }
    switch (event->key()) {
    case Qt::Key_Up:
        return choose(chosen_ - 1, true);
    case Qt::Key_Down:
        return choose(chosen_ + 1, true);
    case Qt::Key_PageUp:
        return choose(chosen_ - page, true);
    case Qt::Key_PageDown:
        return choose(chosen_ + page, true);
    case Qt::Key_Home:
        return choose(0, true);
    case Qt::Key_End:
        // In a long game, each press goes this much further back.
        return choose(chosen_ + (25 * page), true);
    case Qt::Key_Space:
        return choose(chosen_, !isOpen_);
    default:
        event->ignore();
    }
}

void FeedView::mouseReleaseEvent(QMouseEvent* event) {
    const int down = event->pos().y() + verticalScrollBar()->value();
    for (int row = 0, top = head_->height(); event->button() == Qt::LeftButton && row < rowCount();
         top += rowAt(row++).height()) {
        if (down < top || down >= top + rowAt(row).summaryHeight()) {
            continue;
        }
        if (row != chosen_ || !isOpen_) {
            setFocus();
            return choose(row, true);
        }
        choose(row, false);
        // With none chosen, the keys for correcting mean the latest again.
        chosen_ = -1;
        return;
    }
}

} // namespace brevet
