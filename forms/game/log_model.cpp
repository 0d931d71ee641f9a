#include "forms/game/log_model.h"

#include "app/report/log.h"
#include "forms/common/widgets.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace brevet {

LogModel::LogModel(const Game& game, QObject* parent) : QAbstractListModel(parent), game_(game), summaries_(500) {
    refresh();
}

void LogModel::refresh() {
    std::vector<Row> added;
    bool strikesOut = false;
    auto last = rows_.empty() ? Row{0, -1} : rows_.back();
    while (known_ < game_.history().count()) {
        const auto& item = game_.history()[++known_];
        if (item.repeats) {
            continue;
        }
        // A correction stands under the turn in which it was made, whichever turn it mends.
        const bool mends = game_.history()[item.step].kind == Record::Kind::Correction;
        const Row row{known_, mends ? last.turn : item.turn};
        if (row.turn != last.turn) {
            added.push_back({0, row.turn});
        }
        added.push_back(last = row);
        strikesOut = strikesOut || item.kind != Record::Kind::Action;
    }
    if (added.empty()) {
        return;
    }
    beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
    rows_.insert(rows_.end(), added.begin(), added.end());
    endInsertRows();
    if (strikesOut) {
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
}

void LogModel::reword() {
    summaries_.clear();
    Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
}

int LogModel::entryAt(int row) const {
    return row >= 0 && row < rowCount({}) ? rows_[static_cast<std::size_t>(row)].entry : 0;
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QString LogModel::summaryOf(int entry) const {
    if (const auto* known = summaries_.object(entry)) {
        return *known;
    }
    try {
        auto summary = textOf(markedSummary(logItemOf(game_, game_.record(entry), Viewer::umpire())));
        summaries_.insert(entry, new QString(summary));
        return summary;
    } catch (const Refusal& refusal) {
        return textOf(refusal.reason);
    }
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto [entry, turn] = rows_[static_cast<std::size_t>(index.row())];
    const bool withdrawn = entry != 0 && game_.history()[game_.history().latestOf(entry)].withdrawn;
    if (role == Qt::DisplayRole) {
        return entry == 0 ? textOf(turnHeading(*game_.book(), turn)) : QString::number(entry) + "  " + summaryOf(entry);
    }
    if (role == Qt::ToolTipRole && entry != 0) {
        return plainToolTip(summaryOf(entry));
    }
    if (role == Qt::BackgroundRole && entry == 0) {
        return QGuiApplication::palette().alternateBase();
    }
    if (role == Qt::ForegroundRole && withdrawn) {
        return QGuiApplication::palette().placeholderText();
    }
    if (role != Qt::FontRole || (entry != 0 && !withdrawn)) {
        return {};
    }
    QFont font;
    font.setBold(entry == 0);
    font.setStrikeOut(withdrawn);
    return font;
}

} // namespace brevet
