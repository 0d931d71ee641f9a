#pragma once

#include "app/game/game.h"

#include <QAbstractListModel>
#include <QCache>

namespace brevet {

/// The log as rows, with a heading wherever the turn changes. An entry is read from the file only when it is drawn.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    LogModel(const Game& game, QObject* parent);

    void refresh();
    /// Drops the worded entries, after a change of units.
    void reword();
    /// 0 for a heading.
    [[nodiscard]] int entryAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        int entry = 0;
        int turn = 0;
    };

    [[nodiscard]] QString summaryOf(int entry) const;

    const Game& game_;
    std::vector<Row> rows_;
    /// How many records have been looked at. One that only repeats an earlier entry gets no row.
    int known_ = 0;
    mutable QCache<int, QString> summaries_;
};

} // namespace brevet
