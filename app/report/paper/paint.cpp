#include "app/report/paper/typesetter.h"
#include "rules/core/message.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

#include <array>
#include <optional>
#include <utility>

namespace brevet::paper {
namespace {

QPen penFor(const Mark& mark) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    switch (mark.shape) {
    case Mark::Shape::Rule:
        return {QColor(170, 170, 170), 3, Qt::SolidLine, Qt::FlatCap};
    case Mark::Shape::CutLine:
        return {QColor(110, 110, 110), 4, Qt::DashLine};
    case Mark::Shape::Trace:
        return {Qt::black, 13, dashes.at(static_cast<std::size_t>(mark.series) % dashes.size())};
    case Mark::Shape::Dot:
        return {Qt::black, 40, Qt::SolidLine, Qt::RoundCap};
    default:
        return {Qt::black, 7, Qt::SolidLine, Qt::FlatCap};
    }
}

} // namespace

void paintPage(QPainter& painter, const Page& page) {
    // Shapes first and words second, since each change of pen is written into a PDF. A table's rules make one stroke.
    QPainterPath rules;
    for (const auto& mark : page) {
        if (mark.shape == Mark::Shape::Shade) {
            painter.fillRect(QRect(mark.from, mark.to), QColor(234, 234, 234));
        } else if (mark.shape == Mark::Shape::Rule) {
            rules.moveTo(mark.from);
            rules.lineTo(mark.to);
        }
    }
    painter.strokePath(rules, penFor({Mark::Shape::Rule}));
    for (const auto& mark : page) {
        if (mark.shape == Mark::Shape::Words || mark.shape == Mark::Shape::Shade || mark.shape == Mark::Shape::Rule) {
            continue;
        }
        painter.setPen(penFor(mark));
        if (mark.shape == Mark::Shape::Dot) {
            painter.drawPoint(mark.from);
        } else {
            painter.drawLine(mark.from, mark.to);
        }
    }
    painter.setPen(Qt::black);
    std::array<std::optional<QFont>, styleCount> fonts;
    const QFont* current = nullptr;
    for (const auto& mark : page) {
        if (mark.shape != Mark::Shape::Words) {
            continue;
        }
        auto& font = fonts.at(static_cast<std::size_t>(mark.style));
        if (!font) {
            font = fontOf(mark.style);
        }
        const int size = font->pixelSize() * mark.percent / 100;
        if (std::exchange(current, &*font) != &*font || painter.font().pixelSize() != size) {
            auto sized = *font;
            sized.setPixelSize(size);
            painter.setFont(sized);
        }
        painter.drawText(mark.from + QPoint(0, size), mark.words);
    }
}

void printPages(const Pages& pages, QPagedPaintDevice& device, const JobProgress& progress) {
    const auto failure = [] { return Refusal(phrase("The printer did not take the pages.")); };
    QPainter painter;
    if (!painter.begin(&device)) {
        throw failure();
    }
    const double scale = std::min(static_cast<double>(device.width()) / pages.size().width(),
                                  static_cast<double>(device.height()) / pages.size().height());
    painter.scale(scale, scale);
    for (std::size_t index = 0; index < pages.pages.size(); ++index) {
        progress.reach(index, pages.pages.size());
        if (index > 0 && !device.newPage()) {
            throw failure();
        }
        paintPage(painter, pages.pages[index]);
    }
    if (!painter.end()) {
        throw failure();
    }
}

QByteArray asPdf(const Pages& pages, const JobProgress& progress) {
    return asPdf(pages, {pages.paper, QPageLayout::Portrait, {}}, progress);
}

QByteArray asPdf(const Pages& pages, const QPageLayout& sheet, const JobProgress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({sheet.pageSize(), sheet.orientation(), {}});
    writer.setTitle(pages.title);
    writer.setCreator("Brevet");
    printPages(pages, writer, progress);
    return buffer.data();
}

} // namespace brevet::paper
