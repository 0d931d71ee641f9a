#include "forms/start/tile.h"

#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"
#include "forms/look/wrapping_label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace brevet {
namespace {

class SideTag : public WrappingLabel {
public:
    SideTag(const QString& name, const QColor& colour) : colour_(colour) {
        setText(name);
        emphasise(this, textSize::small);
        setContentsMargins(gap::usual, 2, gap::usual, 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto tint = SideColours(colour_).solid;
        paintBox(painter, rect(), tint.ground, {}, gap::tight);
        painter.setPen(tint.ink);
        painter.drawText(contentsRect(), Qt::AlignCenter | Qt::TextWordWrap, text());
    }

private:
    QColor colour_;
};

} // namespace

QString breakable(QString name) {
    static const QRegularExpression placeToBreak(R"(([_/\\]|[^\s_/\\-]{16}))");
    return name.replace(placeToBreak, QStringLiteral("\\1\u200B"));
}

Tile::Tile(const QString& name, const QString& title, double titleSize) {
    setObjectName(name);
    setAccessibleName(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap::inset, gap::inset - 2, gap::inset, gap::inset - 2);
    column->setSpacing(2);
    column->addStretch();
    emphasise(addText(title), titleSize);
}

QLabel* Tile::addText(const QString& text) {
    auto* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::Text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->count() - 1, label);
    return label;
}

void Tile::addQuietText(const QString& text) {
    auto* label = addText(text);
    emphasise(label, textSize::small, false);
    quieten(label);
    setAccessibleDescription(text);
}

void Tile::addSides(const QList<std::pair<QString, QColor>>& sides) {
    auto* foot = new QWidget;
    foot->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new FlowLayout(foot);
    row->setContentsMargins(0, gap::corner, 0, 0);
    row->setGaps(gap::tight, gap::tight);
    for (const auto& [name, colour] : sides) {
        row->addWidget(new SideTag(name, colour));
    }
    layout()->addWidget(foot);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto& look = colours();
    const bool isMarked = hasFocus() || isChecked();
    const auto quietEdge = underMouse() ? look.accent.ground : look.hairline;
    paintBox(painter, rect(), isChecked() || isDown() ? blend(look.card, look.chosen.ground, 0.6) : look.card,
             isMarked ? look.accent.ground : quietEdge, gap::corner + 2, isMarked ? 2 : 1);
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        return QAbstractButton::keyPressEvent(event);
    }
    // The arrows are for its grid.
    event->ignore();
}

void Tile::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        Q_EMIT doubleClicked();
    }
}

} // namespace brevet
