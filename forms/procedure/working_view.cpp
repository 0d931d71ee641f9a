#include "forms/procedure/working_view.h"

#include "app/table/observation.h"
#include "forms/common/desk_speech.h"
#include "forms/feed/working_lines.h"
#include "forms/look/look.h"

#include <QEvent>
#include <QPainter>

namespace brevet {

WorkingView::WorkingView(QWidget* parent) : QWidget(parent) {
    QSizePolicy wraps(QSizePolicy::Preferred, QSizePolicy::Preferred);
    wraps.setHeightForWidth(true);
    setSizePolicy(wraps);
    setAccessibleName(tr("Working"));
}

void WorkingView::showLines(const std::vector<Line>& lines) {
    if (lines.empty() && lines_.empty()) {
        return;
    }
    lines_ = lines;
    const auto before = std::exchange(setting_, {});
    setAccessibleDescription(text());
    if (!isVisible() || before.width != width() || heightForWidth(width()) != before.height) {
        updateGeometry();
    }
    update();
}

QString WorkingView::text() const {
    QStringList rows;
    for (const auto& line : lines_) {
        const bool hasCast = line.kind == Line::Kind::Heading && !line.value.empty();
        const auto words = hasCast ? labelled(line.label, line.value) : sentences({line.label, line.value});
        rows << QString(textOf(words) + ' ' + markOfLine(line)).simplified();
    }
    return rows.join('\n');
}

const WorkingView::Setting& WorkingView::setTo(int width) const {
    if (setting_.width != width) {
        setting_ = {.width = width};
        setting_.height = setWorking(setting_.galley, lines_, 0, 0, width);
    }
    return setting_;
}

int WorkingView::heightForWidth(int width) const {
    return setTo(width).height;
}

QSize WorkingView::sizeHint() const {
    return {scaled(100), heightForWidth(width())};
}

void WorkingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    setTo(width()).galley.paint(painter);
}

void WorkingView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setting_ = {};
    }
    QWidget::changeEvent(event);
}

} // namespace brevet
