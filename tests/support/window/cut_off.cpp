#include "tests/support/window/cut_off.h"

#include "tests/support/window/painted_text.h"

#include <QAbstractScrollArea>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <array>

namespace brevet::tests {
namespace {

/// Glyphs and rounded sizes may overhang by this many pixels.
constexpr int overhang = 2;

QAbstractScrollArea* scrollerOf(const QWidget& viewport) {
    auto* area = qobject_cast<QAbstractScrollArea*>(viewport.parentWidget());
    return area != nullptr && area->viewport() == &viewport ? area : nullptr;
}

/// A chart's grid and a file's text are as wide as their author made them.
bool mayScrollSideways(const QWidget* area) {
    if (qobject_cast<const QHeaderView*>(area) != nullptr) {
        area = area->parentWidget();
    }
    return area != nullptr && (area->inherits("QTableView") || area->inherits("QPlainTextEdit"));
}

QString placeOf(const QWidget& widget) {
    QStringList names;
    for (const auto* each = &widget; each != nullptr && names.size() < 3; each = each->parentWidget()) {
        if (!each->objectName().isEmpty() && !each->objectName().startsWith("qt_")) {
            names.prepend(each->objectName());
        }
    }
    return names.join('/') + " (" + widget.metaObject()->className() + ")";
}

/// "Print…" has its dots by design.
bool isElided(const QWidget& widget, const QString& painted) {
    const auto hasIt = [&](const char* property) {
        return widget.property(property).toString().remove('&').contains(painted);
    };
    return painted.contains(u'…') && !std::ranges::any_of(std::array{"text", "placeholderText", "currentText"}, hasIt);
}

bool isClipped(const QWidget& widget, const PaintedText& painted) {
    auto room = painted.clip.adjusted(-overhang, -overhang, overhang, overhang);
    if (const auto* scroller = scrollerOf(widget)) {
        // At the edge of a list, the rest comes into view by scrolling.
        constexpr double beyond = 1e6;
        const bool sideways = mayScrollSideways(scroller);
        // A text keeps a margin at its edge.
        const bool isAtRight = painted.clip.right() >= widget.width() || scroller->inherits("QPlainTextEdit");
        room.adjust(sideways && painted.clip.left() <= 0 ? -beyond : 0, painted.clip.top() <= 0 ? -beyond : 0,
                    sideways && isAtRight ? beyond : 0, painted.clip.bottom() >= widget.height() ? beyond : 0);
    }
    return !painted.clip.isEmpty() && !room.contains(painted.area);
}

bool runTogether(const PaintedText& one, const PaintedText& other) {
    const auto shared = one.area & other.area & one.clip & other.clip;
    return one.text != other.text && shared.width() > overhang && shared.height() > overhang;
}

QStringList textFaultsOf(QWidget& widget) {
    QStringList faults;
    // What is being typed scrolls with the cursor, and so does a formula, which may be of any length.
    if (widget.inherits("QLineEdit") && !widget.property("text").toString().isEmpty() &&
        (widget.hasFocus() || widget.window()->inherits("brevet::ScenarioEditor"))) {
        return faults;
    }
    const auto texts = paintedBy(widget);
    const bool isDocument = widget.parentWidget() != nullptr && (widget.parentWidget()->inherits("QTextEdit") ||
                                                                 widget.parentWidget()->inherits("QPlainTextEdit"));
    for (auto painted = texts.begin(); painted != texts.end(); ++painted) {
        if (!isDocument && isElided(widget, painted->text)) {
            faults << "elides “" + painted->text + "”";
        } else if (isClipped(widget, *painted)) {
            faults << "clips “" + painted->text + "”";
        } else if (std::any_of(texts.begin(), painted,
                               [&](const auto& other) { return runTogether(*painted, other); })) {
            faults << "paints “" + painted->text + "” over other text";
        }
    }
    // A label leaves out the lines for which it has no room.
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && !label->text().isEmpty() &&
        label->heightForWidth(label->width()) > label->height() + overhang) {
        faults << "is too low for “" + label->text() + "”";
    }
    return faults;
}

QStringList listFaultsOf(QAbstractScrollArea& list) {
    QStringList faults;
    auto* bar = list.verticalScrollBar();
    if (list.horizontalScrollBar()->maximum() > 0 && !mayScrollSideways(&list)) {
        faults << "scrolls sideways";
    }
    if (bar->maximum() > 0 && list.viewport()->height() < 2 * list.fontMetrics().height()) {
        faults << "scrolls in less than two lines";
    }
    // A QScrollArea's contents are widgets, which are read whole.
    if (qobject_cast<QScrollArea*>(&list) == nullptr && bar->maximum() > 0) {
        constexpr int mostPages = 12;
        const int place = bar->value();
        for (int page = 0; page < mostPages && (page == 0 || bar->value() < bar->maximum()); ++page) {
            bar->setValue(page * bar->pageStep());
            faults << textFaultsOf(*list.viewport());
        }
        bar->setValue(place);
    }
    return faults;
}

bool sticksOut(const QWidget& widget) {
    const auto* holder = widget.parentWidget();
    return !widget.isWindow() && !widget.size().isEmpty() && scrollerOf(*holder) == nullptr &&
           !holder->rect().adjusted(-overhang, -overhang, overhang, overhang).contains(widget.geometry());
}

/// Two that one layout places must not share room.
bool coversANeighbour(const QWidget& widget) {
    const auto* layout = widget.isWindow() ? nullptr : widget.parentWidget()->layout();
    if (layout == nullptr) {
        return false;
    }
    const auto isLaidOut = [&](const QWidget* each) {
        const auto holds = [&](const QLayout* part) { return part->indexOf(each) >= 0; };
        return each->isVisible() && (holds(layout) || std::ranges::any_of(layout->findChildren<QLayout*>(), holds));
    };
    const auto siblings = widget.parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    return std::ranges::any_of(siblings.sliced(0, siblings.indexOf(&widget)), [&](const QWidget* other) {
        const auto shared = other->geometry() & widget.geometry();
        return shared.width() > overhang && shared.height() > overhang && isLaidOut(other) && isLaidOut(&widget);
    });
}

} // namespace

QStringList cutOffIn(QWidget& window) {
    QStringList lines;
    for (auto* widget : QList{&window} + window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        auto faults = textFaultsOf(*widget);
        if (auto* list = qobject_cast<QAbstractScrollArea*>(widget)) {
            faults << listFaultsOf(*list);
        }
        if (sticksOut(*widget)) {
            faults << "is partly out of view";
        }
        if (coversANeighbour(*widget)) {
            faults << "covers a neighbour";
        }
        if (widget->inherits("QAbstractButton") && widget->size().isEmpty()) {
            faults << "has no room";
        }
        for (const auto& fault : faults) {
            lines << placeOf(*widget) + ' ' + fault;
        }
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace brevet::tests
