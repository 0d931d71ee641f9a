#include "forms/paper/page_preview.h"

#include "forms/look/colours.h"

#include <QPainter>
#include <QScrollBar>

namespace brevet {
namespace {

constexpr int gapAroundPages = 12;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

void PagePreview::setPages(std::shared_ptr<const paper::Pages> pages) {
    pages_ = std::move(pages);
    fitScrollBar();
    verticalScrollBar()->setValue(0);
    viewport()->update();
}

QSize PagePreview::pageOnScreen() const {
    const int width = std::max(100, viewport()->width() - 2 * gapAroundPages);
    return {width, width * pages_->size().height() / pages_->size().width()};
}

void PagePreview::fitScrollBar() {
    const int whole =
        pages_ ? static_cast<int>(pages_->pages.size()) * (pageOnScreen().height() + gapAroundPages) + gapAroundPages
               : 0;
    verticalScrollBar()->setRange(0, std::max(0, whole - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), blend(colours().desk, colours().ink, 0.12));
    if (!pages_) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const auto size = pageOnScreen();
    const int pitch = size.height() + gapAroundPages;
    const int scrolled = verticalScrollBar()->value();
    const double scale = static_cast<double>(size.width()) / pages_->size().width();
    for (int index = scrolled / pitch;
         index < std::ssize(pages_->pages) && index * pitch < scrolled + viewport()->height(); ++index) {
        painter.resetTransform();
        painter.translate(gapAroundPages, gapAroundPages + index * pitch - scrolled);
        // Paper is white under any theme.
        painter.fillRect(QRect({}, size), Qt::white);
        painter.scale(scale, scale);
        paper::paintPage(painter, pages_->pages[static_cast<std::size_t>(index)]);
    }
}

} // namespace brevet
