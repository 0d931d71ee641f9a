#include "forms/procedure/result_view.h"

#include "app/report/log.h"
#include "forms/common/widgets.h"
#include "forms/feed/result_head.h"
#include "forms/look/look.h"
#include "forms/procedure/working_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace brevet {

ResultView::ResultView(QWidget* parent)
    : Card(parent), scroll_(new QScrollArea), head_(new ResultHead), working_(new WorkingView),
      house_(plainLabel("† " + textOf(houseNotice()))), myBook_(new QPushButton(tr("My book says…"))) {
    working_->setObjectName("working");
    house_->setObjectName("house");
    house_->setWordWrap(true);
    quieten(house_);
    myBook_->setObjectName("myBook");
    myBook_->setToolTip(tr("Replace a house value with the one in your rulebook (Ctrl+B)"));
    connect(myBook_, &QPushButton::clicked, this, &ResultView::myBookWanted);

    auto* details = new QVBoxLayout;
    details->setContentsMargins(gap::inset, 0, gap::inset, gap::usual);
    details->setSpacing(gap::usual);
    details->addWidget(working_);
    details->addWidget(house_);
    details->addWidget(myBook_, 0, Qt::AlignLeft);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    column->addWidget(head_);
    column->addLayout(details);
    column->addStretch(1);
    scroll_->setWidget(contents);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(1, gap::tight, 1, gap::tight);
    frame->addWidget(scroll_);
    showPrompt({});
}

void ResultView::showEntry(const Entry& entry, const Book& book) {
    const auto told = tell(entry, book, Viewer::umpire());
    head_->showResult(told);
    showWorking(told.working, told.house);
}

void ResultView::showPrompt(const QString& text) {
    head_->showPrompt(text);
    showWorking({}, false);
}

void ResultView::showWorking(const std::vector<Line>& lines, bool restsOnHouseValue) {
    working_->showLines(lines);
    house_->setVisible(restsOnHouseValue);
    myBook_->setVisible(restsOnHouseValue);
    scroll_->verticalScrollBar()->setValue(0);
}

} // namespace brevet
