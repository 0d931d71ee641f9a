#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QWidget;

namespace brevet::tests {

/// A run of text as it was handed to the paint engine, in its widget's coordinates.
struct PaintedText {
    QString text;
    /// From the baseline up to the height of a capital.
    QRectF area;
    /// What the painter was clipped to, or else the whole widget.
    QRectF clip;
};

/// All the text that this widget paints, without its children's. It sees the same for a label as for a drawn view.
QList<PaintedText> paintedBy(QWidget& widget);
/// What can be read on this widget and on all that shows within it, with a space between the runs.
QString wordsOn(QWidget& widget);

} // namespace brevet::tests
