#pragma once

#include "app/muster/game_roster.h"

#include <QTreeWidget>

namespace brevet {

/// A roster as a tree in which names and fields can be edited, and entries added, moved and unticked.
class RosterPreview : public QTreeWidget {
    Q_OBJECT

public:
    explicit RosterPreview(QWidget* parent = nullptr);

    void present(BookPtr rules, const Roster& roster);
    /// What is ticked, as it now stands.
    [[nodiscard]] Roster accepted() const;
    /// Ticks this side, by its position among the sides, and unticks the others.
    void tickOnlySide(qsizetype side);
    [[nodiscard]] QStringList sides() const;

    /// Into the current command.
    void addEntry(Kind kind, const QString& name);
    /// The commands and sides that the current entry can move into.
    [[nodiscard]] QList<QTreeWidgetItem*> destinations() const;
    /// To the top level if `command` is null.
    void moveCurrentTo(QTreeWidgetItem* command);

    /// Null for the column of names.
    [[nodiscard]] const Field* fieldAt(int column) const;
    /// The cell's value as it would be typed, or nothing where the field does not apply.
    [[nodiscard]] std::optional<QString> typedValue(const QModelIndex& index) const;
    void mend(const QModelIndex& index, const QString& typed);

    [[nodiscard]] int indentOf(const QModelIndex& index) const;

Q_SIGNALS:
    void mended();
    void refused(const QString& why);

protected:
    void dropEvent(QDropEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    /// Each gets room for its longest word, and then for its longest text while room lasts.
    void fitColumns();
    [[nodiscard]] static std::size_t positionOf(const QTreeWidgetItem* item);
    QTreeWidgetItem* addItem(RosterEntry entry, QTreeWidgetItem* parent);
    void fill(QTreeWidgetItem* item);
    void spreadTick(QTreeWidgetItem* item);
    void collect(const QTreeWidgetItem* item, std::optional<std::size_t> parent, Roster& roster) const;

    BookPtr rules_;
    std::optional<RosterDefaults> defaults_;
    std::vector<const Field*> columns_;
    /// The tree, not their `parent`, tells where they stand.
    std::vector<RosterEntry> entries_;
    bool filling_ = false;
};

} // namespace brevet
