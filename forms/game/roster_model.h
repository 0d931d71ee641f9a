#pragma once

#include "app/game/game.h"
#include "app/game/roster_columns.h"

#include <QAbstractItemModel>

namespace brevet {

/// The rosters as a tree by command. Cells are worked out as they are drawn, so an action costs only the rows in view.
class RosterModel : public QAbstractItemModel {
    Q_OBJECT

public:
    RosterModel(const Game& game, QObject* parent);

    /// It resets only if the tree's shape has changed.
    void follow(const GameChange& change);
    void setSearch(const QString& text);
    [[nodiscard]] static SubjectRef subjectOf(const QModelIndex& index) { return subjectAt(index.internalId()); }
    [[nodiscard]] QModelIndex indexFor(SubjectRef subject) const;
    /// The columns are for units. Any other row says all in its first cell, which should span them.
    [[nodiscard]] std::vector<QModelIndex> oneLineRows() const;
    /// The first subject that the search itself matches.
    [[nodiscard]] std::optional<SubjectRef> firstMatch() const { return firstMatch_; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Place {
        std::optional<SubjectRef> parent;
        int row = -1;
        std::vector<SubjectRef> children;
    };

    struct Look {
        QStringList cells;
        bool faint = false;
        bool operator==(const Look&) const = default;
    };

    void rebuild();
    [[nodiscard]] bool isOneLine(SubjectRef subject) const;
    [[nodiscard]] Look lookOf(SubjectRef subject) const;
    [[nodiscard]] bool movesRow(const FieldChange& change) const;
    [[nodiscard]] bool isWorthShowing(SubjectRef subject) const;
    [[nodiscard]] const std::vector<SubjectRef>& childrenOf(const QModelIndex& parent) const;

    const Game& game_;
    BookPtr book_;
    RosterColumns columns_;
    QString search_;

    std::vector<Place> places_;
    std::vector<SubjectRef> top_;
    std::optional<SubjectRef> firstMatch_;
    /// The rows that the view has asked for, so that only those which change are painted again.
    mutable std::map<SubjectRef, Look> drawn_;
};

} // namespace brevet
