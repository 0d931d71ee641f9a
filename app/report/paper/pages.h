#pragma once

#include "app/report/paper/document.h"
#include "app/work/background.h"

#include <QPageLayout>
#include <QPageSize>
#include <QRect>

class QPagedPaintDevice;
class QPainter;

namespace brevet::paper {

/// Pages are measured in tenths of a point, whatever they are painted on.
constexpr int unitsPerInch = 720;

/// One thing drawn on a page.
struct Mark {
    enum class Shape { Words, Shade, Rule, HeavyRule, CutLine, Trace, Dot };

    Shape shape = Shape::Words;
    /// Words hang from `from`, with `to` at the foot of their line. Other shapes run from one to the other.
    QPoint from;
    QPoint to;
    QString words;
    Style style = Style::Body;
    /// For a Trace, the position of its series.
    int series = 0;
    /// For Words, their size against the usual one of their style.
    int percent = 100;
};

using Page = std::vector<Mark>;

struct Pages {
    QPageSize paper;
    QString title;
    std::vector<Page> pages;

    [[nodiscard]] QSize size() const { return paper.sizePixels(unitsPerInch); }
};

/// These need a QGuiApplication for its fonts, and may run on any thread.
Pages layOut(const Document& document, const QPageSize& paper, const JobProgress& progress = {});
/// In black, in page units.
void paintPage(QPainter& painter, const Page& page);
/// Fits the pages to the device's paper. Refuses if the device does.
void printPages(const Pages& pages, QPagedPaintDevice& device, const JobProgress& progress = {});
QByteArray asPdf(const Pages& pages, const JobProgress& progress = {});
/// Fitted to another paper, or to one that is turned.
QByteArray asPdf(const Pages& pages, const QPageLayout& sheet, const JobProgress& progress = {});

} // namespace brevet::paper
