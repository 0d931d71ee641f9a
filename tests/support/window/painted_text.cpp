#include "tests/support/window/painted_text.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace brevet::tests {
namespace {

class TextEngine : public QPaintEngine {
public:
    explicit TextEngine(const QRectF& whole) : QPaintEngine(AllFeatures), whole_(whole) {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const auto text = item.text();
        const auto words = text.trimmed();
        if (words.isEmpty()) {
            return;
        }
        const QFontMetricsF metrics(item.font());
        const auto before = metrics.horizontalAdvance(text.left(text.indexOf(words)));
        const auto after = metrics.horizontalAdvance(text.mid(text.indexOf(words) + words.size()));
        const QRectF area(baseline + QPointF(before, -metrics.capHeight()),
                          QSizeF(item.width() - before - after, metrics.capHeight()));
        const auto toWidget = painter()->combinedTransform();
        const auto clip = painter()->hasClipping() ? toWidget.mapRect(painter()->clipBoundingRect()) & whole_ : whole_;
        texts.append({words, toWidget.mapRect(area), clip});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    QList<PaintedText> texts;

private:
    QRectF whole_;
};

/// It has the widget's own measures, so that text is laid out as on the screen.
class TextDevice : public QPaintDevice {
public:
    explicit TextDevice(const QWidget& widget) : engine(widget.rect()), widget_(widget) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextEngine engine;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth:
            return widget_.width();
        case PdmHeight:
            return widget_.height();
        case PdmDepth:
            return widget_.depth();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return widget_.logicalDpiY();
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    const QWidget& widget_;
};

} // namespace

QList<PaintedText> paintedBy(QWidget& widget) {
    TextDevice device(widget);
    widget.render(&device, {}, {}, {});
    return device.engine.texts;
}

QString wordsOn(QWidget& widget) {
    QStringList words;
    for (const auto& painted : paintedBy(widget)) {
        words << painted.text;
    }
    for (auto* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow()) {
            words << wordsOn(*child);
        }
    }
    return words.join(' ').simplified();
}

} // namespace brevet::tests
