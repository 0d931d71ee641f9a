#include "forms/armies/row_painting.h"

#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

namespace brevet {
namespace {

const Tint& tintOfTag(const RowLayout::Tag& tag) {
    if (tag.isSecret) {
        return colours().secretBadge;
    }
    if (tag.loudness == Badge::Danger) {
        return colours().dangerBadge;
    }
    return tag.loudness == Badge::Warning ? colours().warningBadge : colours().plainBadge;
}

/// What is lost is hollow.
void paintPips(QPainter& painter, const QRect& area, const RosterRow& row, const QColor& ink) {
    const auto paintPart = [&](const QRect& part, bool isFull) {
        painter.fillRect(part, isFull ? ink : colours().outline);
        if (!isFull) {
            painter.fillRect(part.adjusted(1, 1, -1, -1), colours().card);
        }
    };
    const auto count = row.fullStrength.ceil();
    if (count > mostPips) {
        const double share = std::max(0.0, row.strength.toDouble() / row.fullStrength.toDouble());
        paintPart(area, false);
        return paintPart({area.topLeft(), QSize(qRound(area.width() * share), area.height())}, true);
    }
    const int pitch = area.width() / static_cast<int>(count);
    for (int pip = 0; pip < count; ++pip) {
        paintPart({area.left() + (pip * pitch), area.top(), pitch - (pitch > 4 ? 2 : 1), area.height()},
                  row.strength > pip);
    }
}

void paintPencil(QPainter& painter, const QRectF& area, const QColor& ink) {
    const double half = scaled(5);
    const QPolygonF outline({{-1, 1}, {-0.85, 0.3}, {0.45, -1}, {1, -0.45}, {-0.3, 0.85}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QTransform(half, 0, 0, half, area.center().x(), area.center().y()).map(outline));
    painter.restore();
}

void paintLead(QPainter& painter, const RowLayout& layout, const RosterLine& line, const RowState& state,
               const SideColours& side) {
    const auto& row = layout.row;
    if (line.isGroup) {
        paintChevron(painter, layout.lead.adjusted(-1, 0, 1, 0), state.isFolded ? Qt::RightArrow : Qt::DownArrow,
                     colours().ink);
    } else if (!row.label.empty() || row.shape == RosterRow::Shape::Leader) {
        const auto resting = row.isFaint ? Tint{colours().shade, colours().quietInk} : side.pale;
        paintBadge(painter, layout.lead, row.label.empty() ? "★" : QString::fromStdString(row.label),
                   state.mark == RowState::Mark::None ? resting : side.solid, RowLayout::labelFont());
    }
}

} // namespace

void paintRowContents(QPainter& painter, const RowLayout& layout, const RosterLine& line, const RowState& state) {
    const auto& row = layout.row;
    const SideColours side{QColor(row.colour)};
    const bool isSide = row.shape == RosterRow::Shape::Side;
    const auto quiet = isSide ? side.solid.ink : colours().quietInk;
    const auto loud = isSide || row.isFaint ? quiet : colours().ink;
    paintLead(painter, layout, line, state, side);
    for (const auto& run : layout.runs) {
        painter.setFont(run.font);
        painter.setPen(run.ink == RowLayout::Run::Ink::Quiet ? quiet : loud);
        painter.drawStaticText(run.place, run.text);
    }
    for (const auto& tag : layout.tags) {
        paintBadge(painter, tag.area, tag.text, tintOfTag(tag), RowLayout::badgeFont());
    }
    if (!layout.pips.isEmpty()) {
        paintPips(painter, layout.pips, row, row.isFaint ? colours().quietInk : side.pale.ink);
    }
    if (!layout.pencil.isEmpty()) {
        const bool isAtHand = state.isUnderMouse || state.hasCursor;
        paintPencil(painter, layout.pencil, isAtHand || isSide ? loud : blend(quiet, colours().card, 0.45));
    }
}

void paintRow(QPainter& painter, const RowLayout& layout, const RosterLine& line, const RowState& state, int width) {
    const SideColours side{QColor(layout.row.colour)};
    const QRect whole(0, 0, width, layout.height);
    const auto marked = state.isAboutLeader && !layout.leader.isEmpty() ? layout.leader : whole;
    if (layout.row.shape == RosterRow::Shape::Side) {
        painter.fillRect(whole, side.solid.ground);
    } else if (line.hasCommands || state.isUnderMouse) {
        painter.fillRect(whole, colours().shade);
    }
    if (state.mark == RowState::Mark::Named) {
        painter.fillRect(marked, side.pale.ground);
    }
    if (layout.row.shape == RosterRow::Shape::Group) {
        painter.fillRect(0, 0, width, 1, colours().hairline);
    }
    if (state.mark != RowState::Mark::None) {
        painter.fillRect(0, 0, state.mark == RowState::Mark::Named ? 5 : 3, layout.height, side.pale.ink);
    }
    paintRowContents(painter, layout, line, state);
    if (state.hasCursor) {
        paintBox(painter, marked, Qt::transparent, colours().accent.ground, gap::tight, 2);
    }
}

} // namespace brevet
