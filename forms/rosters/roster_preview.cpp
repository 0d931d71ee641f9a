#include "forms/rosters/roster_preview.h"

#include "forms/common/widgets.h"
#include "rules/book/reading.h"

#include "forms/look/look.h"
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace brevet {
namespace {

class RosterCellDelegate : public QStyledItemDelegate {
public:
    explicit RosterCellDelegate(RosterPreview* preview) : QStyledItemDelegate(preview), preview_(preview) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        auto cell = option;
        cell.rect = QRect(0, 0, std::max(1, preview_->columnWidth(index.column()) - preview_->indentOf(index)), 1);
        return QStyledItemDelegate::sizeHint(cell, index) + QSize(0, gap::tight);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (!preview_->typedValue(index)) {
            return nullptr;
        }
        const auto* field = preview_->fieldAt(index.column());
        if (field == nullptr || !field->type.is(Type::Base::Choice)) {
            return new QLineEdit(parent);
        }
        auto* options = new QComboBox(parent);
        for (const auto& option : field->type.choice->options) {
            options->addItem(bookText(option.label), qt(option.id));
        }
        options->view()->setMinimumWidth(options->sizeHint().width());
        return options;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        const auto typed = preview_->typedValue(index).value_or("");
        if (auto* options = qobject_cast<QComboBox*>(editor)) {
            options->setCurrentIndex(options->findData(typed));
        } else {
            static_cast<QLineEdit*>(editor)->setText(typed);
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override {
        const auto* options = qobject_cast<QComboBox*>(editor);
        preview_->mend(index, options != nullptr ? options->currentData().toString()
                                                 : static_cast<QLineEdit*>(editor)->text());
    }

private:
    RosterPreview* preview_;
};

bool holdsMembers(const QTreeWidgetItem* item) {
    return item->flags().testFlag(Qt::ItemIsDropEnabled);
}

} // namespace

RosterPreview::RosterPreview(QWidget* parent) : QTreeWidget(parent) {
    setItemDelegate(new RosterCellDelegate(this));
    setDragDropMode(InternalMove);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    header()->setStretchLastSection(false);
    setIndentation(14);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!filling_) {
            spreadTick(item);
            Q_EMIT mended();
        }
    });
}

std::size_t RosterPreview::positionOf(const QTreeWidgetItem* item) {
    return item->data(0, Qt::UserRole).toULongLong();
}

void RosterPreview::present(BookPtr rules, const Roster& roster) {
    clear();
    entries_.clear();
    rules_ = std::move(rules);
    defaults_.emplace(*rules_);
    columns_.clear();
    const auto& described = rules_->roster.described;
    QStringList headings{tr("Name")};
    for (const auto& field : rules_->fields) {
        const auto holds = [&](const RosterEntry& entry) { return entry.fields.contains(field.id); };
        if (belongsInRoster(field) &&
            (field.strength || described.contains(field.id) || std::ranges::any_of(roster.entries, holds))) {
            columns_.push_back(&field);
            headings << bookText(field.label);
        }
    }
    setColumnCount(static_cast<int>(headings.size()));
    setHeaderLabels(headings);
    std::vector<QTreeWidgetItem*> items(roster.entries.size());
    for (const auto position : roster.treeOrder()) {
        const auto& entry = roster.entries[position];
        items[position] = addItem(entry, entry.parent ? items[*entry.parent] : invisibleRootItem());
    }
    expandAll();
    fitColumns();
}

void RosterPreview::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void RosterPreview::fitColumns() {
    QList<int> least;
    for (int column = 0; column < columnCount(); ++column) {
        least << header()->sectionSizeHint(column);
    }
    auto most = least;
    const QFontMetrics metrics(textFont(1, true));
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        for (int column = 0; column < columnCount(); ++column) {
            const int around = gap::usual + (column == 0 ? indentOf(indexFromItem(*each)) + scaled(24) : 0);
            const auto text = (*each)->text(column);
            most[column] = std::max(most[column], around + metrics.horizontalAdvance(text));
            for (const auto& word : text.split(' ')) {
                least[column] = std::max(least[column], around + metrics.horizontalAdvance(word));
            }
        }
    }
    int spare = std::max(0, viewport()->width() - std::reduce(least.begin(), least.end()));
    for (int column = 0; column < columnCount(); ++column) {
        const int extra = std::min(spare, most[column] - least[column] + gap::usual);
        setColumnWidth(column, least[column] + extra);
        spare -= extra;
    }
    scheduleDelayedItemsLayout();
}

int RosterPreview::indentOf(const QModelIndex& index) const {
    return index.isValid() && index.column() == 0 ? indentation() + indentOf(index.parent()) : 0;
}

QTreeWidgetItem* RosterPreview::addItem(RosterEntry entry, QTreeWidgetItem* parent) {
    auto* item = new QTreeWidgetItem;
    auto flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable;
    flags.setFlag(Qt::ItemIsDragEnabled, entry.kind != Kind::Side);
    flags.setFlag(Qt::ItemIsDropEnabled, entry.kind == Kind::Side || entry.kind == Kind::Command);
    item->setFlags(flags);
    item->setCheckState(0, Qt::Checked);
    item->setData(0, Qt::UserRole, static_cast<qulonglong>(entries_.size()));
    entries_.push_back(std::move(entry));
    fill(item);
    parent->addChild(item);
    return item;
}

void RosterPreview::fill(QTreeWidgetItem* item) {
    const QScopedValueRollback guard(filling_, true);
    const auto& entry = entries_[positionOf(item)];
    item->setFont(0, textFont(1, holdsMembers(item)));
    item->setText(0, qt(entry.name));
    item->setToolTip(0, plainToolTip(qt(entry.name)));
    const auto values = defaults_->completed(entry.kind, entry.fields);
    for (int column = 1; column < columnCount(); ++column) {
        const auto& field = *fieldAt(column);
        const bool stated = entry.fields.contains(field.id) && !entry.assumed.contains(field.id);
        const auto value = values.find(field.id);
        const bool shown = value != values.end() &&
                           (entry.fields.contains(field.id) || (field.strength && value->second != field.fallback));
        const auto text = shown ? textOf(rosterWording(value->second, field.type)) : QString();
        item->setData(column, Qt::ForegroundRole, stated ? QVariant() : colours().quietInk);
        item->setText(column, shown && !stated ? text + " ?" : text);
        item->setToolTip(column, shown && !stated ? tr("Assumed: the text does not state it") : QString());
    }
}

const Field* RosterPreview::fieldAt(int column) const {
    return column > 0 ? columns_.at(static_cast<std::size_t>(column) - 1) : nullptr;
}

std::optional<QString> RosterPreview::typedValue(const QModelIndex& index) const {
    const auto& entry = entries_[positionOf(itemFromIndex(index))];
    const auto* field = fieldAt(index.column());
    if (field == nullptr) {
        return qt(entry.name);
    }
    const auto values = defaults_->completed(entry.kind, entry.fields);
    return values.contains(field->id) ? std::optional(qt(writeValue(values.at(field->id), field->type))) : std::nullopt;
}

void RosterPreview::mend(const QModelIndex& index, const QString& typed) {
    auto* item = itemFromIndex(index);
    auto& entry = entries_[positionOf(item)];
    try {
        if (const auto* field = fieldAt(index.column())) {
            const auto what = bookText(field->label).toStdString();
            auto value = readValue(typed.toStdString(), field->type, what, {});
            checkBounds(value, field->least, field->most, what);
            entry.fields[field->id] = std::move(value);
            entry.assumed.erase(field->id);
        } else if (!typed.trimmed().isEmpty()) {
            entry.name = typed.trimmed().toStdString();
        }
    } catch (const Refusal& refusal) {
        Q_EMIT refused(textOf(refusal.reason));
        return;
    }
    fill(item);
    Q_EMIT mended();
}

void RosterPreview::spreadTick(QTreeWidgetItem* item) {
    const QScopedValueRollback guard(filling_, true);
    for (int row = 0; row < item->childCount(); ++row) {
        item->child(row)->setCheckState(0, item->checkState(0));
        spreadTick(item->child(row));
    }
}

QStringList RosterPreview::sides() const {
    QStringList names;
    for (const auto& entry : entries_) {
        if (entry.kind == Kind::Side) {
            names << qt(entry.name);
        }
    }
    return names;
}

void RosterPreview::tickOnlySide(qsizetype side) {
    const QScopedValueRollback guard(filling_, true);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        auto* item = topLevelItem(row);
        if (entries_[positionOf(item)].kind == Kind::Side) {
            const bool wanted = side-- == 0;
            item->setCheckState(0, wanted ? Qt::Checked : Qt::Unchecked);
            item->setExpanded(wanted);
            spreadTick(item);
        }
    }
}

void RosterPreview::collect(const QTreeWidgetItem* item, std::optional<std::size_t> parent, Roster& roster) const {
    if (item->checkState(0) == Qt::Checked) {
        auto entry = entries_[positionOf(item)];
        const auto applying = defaults_->completed(entry.kind, entry.fields);
        std::erase_if(entry.fields, [&](const auto& field) { return !applying.contains(field.first); });
        entry.parent = std::exchange(parent, roster.entries.size());
        roster.entries.push_back(std::move(entry));
    }
    for (int row = 0; row < item->childCount(); ++row) {
        collect(item->child(row), parent, roster);
    }
}

Roster RosterPreview::accepted() const {
    Roster roster;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        collect(topLevelItem(row), {}, roster);
    }
    return roster;
}

void RosterPreview::addEntry(Kind kind, const QString& name) {
    auto* parent = currentItem();
    parent = parent != nullptr && !holdsMembers(parent) ? parent->parent() : parent;
    RosterEntry entry{kind, name.toStdString()};
    for (const auto& [id, value] : defaults_->completed(kind, {})) {
        const auto column = std::ranges::find(columns_, id, &Field::id);
        if (column != columns_.end() && (*column)->type.is(Type::Base::Choice) && !(*column)->start) {
            entry.fields[id] = value;
            entry.assumed.insert(id);
        }
    }
    auto* item = addItem(std::move(entry), parent != nullptr ? parent : invisibleRootItem());
    setCurrentItem(item);
    scrollToItem(item);
    Q_EMIT mended();
    editItem(item);
}

QList<QTreeWidgetItem*> RosterPreview::destinations() const {
    QList<QTreeWidgetItem*> found;
    const auto* moving = currentItem();
    const std::function<void(QTreeWidgetItem*)> search = [&](QTreeWidgetItem* above) {
        for (int row = 0; row < above->childCount(); ++row) {
            if (auto* item = above->child(row); item != moving && holdsMembers(item)) {
                found << item;
                search(item);
            }
        }
    };
    if (moving != nullptr && moving->flags().testFlag(Qt::ItemIsDragEnabled)) {
        search(invisibleRootItem());
    }
    return found;
}

void RosterPreview::moveCurrentTo(QTreeWidgetItem* command) {
    auto* item = currentItem();
    if (item == nullptr) {
        return;
    }
    (item->parent() != nullptr ? item->parent() : invisibleRootItem())->removeChild(item);
    (command != nullptr ? command : invisibleRootItem())->addChild(item);
    expandRecursively(indexFromItem(item));
    setCurrentItem(item);
    scrollToItem(item);
    Q_EMIT mended();
}

void RosterPreview::dropEvent(QDropEvent* event) {
    QTreeWidget::dropEvent(event);
    Q_EMIT mended();
}

} // namespace brevet
