#include "forms/game/roster_model.h"

#include "forms/common/widgets.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace brevet {

RosterModel::RosterModel(const Game& game, QObject* parent)
    : QAbstractItemModel(parent), game_(game), book_(game.book()), columns_(*book_) {
    rebuild();
}

bool RosterModel::isWorthShowing(SubjectRef subject) const {
    const auto& listed = game_.state()[subject];
    if (listed.kind != Kind::Marker && listed.kind != Kind::Objective) {
        return true;
    }
    const auto presence = presenceOf(listed.fields[slot::presence]);
    return presence != Presence::Removed && presence != Presence::Absent;
}

bool RosterModel::movesRow(const FieldChange& change) const {
    return change.slot == slot::parent || change.slot == slot::side ||
           (change.slot == slot::presence && isWorthShowing(change.subject) != indexFor(change.subject).isValid());
}

void RosterModel::follow(const GameChange& change) {
    if (change.book || change.subjects ||
        std::ranges::any_of(change.fields, [this](const FieldChange& each) { return movesRow(each); })) {
        return rebuild();
    }
    constexpr std::size_t moreThanAScreenful = 120;
    if (drawn_.size() > moreThanAScreenful) {
        drawn_.clear();
        // A range of several cells repaints all that is in view.
        Q_EMIT dataChanged(index(0, 0, {}), index(rowCount({}) - 1, columnCount({}) - 1, {}));
        return;
    }
    for (auto& [subject, drawn] : drawn_) {
        if (auto now = lookOf(subject); now != drawn) {
            drawn = std::move(now);
            for (int column = 0; column < columnCount({}); ++column) {
                const auto changed = indexFor(subject).siblingAtColumn(column);
                Q_EMIT dataChanged(changed, changed);
            }
        }
    }
}

bool RosterModel::isOneLine(SubjectRef subject) const {
    return game_.state()[subject].kind != Kind::Unit;
}

std::vector<QModelIndex> RosterModel::oneLineRows() const {
    std::vector<QModelIndex> rows;
    for (std::size_t position = 0; position < places_.size(); ++position) {
        if (places_[position].row >= 0 && isOneLine(subjectAt(position))) {
            rows.push_back(indexFor(subjectAt(position)));
        }
    }
    return rows;
}

RosterModel::Look RosterModel::lookOf(SubjectRef subject) const {
    const auto& listed = game_.state()[subject];
    const auto presence = presenceOf(listed.fields[slot::presence]);
    Look look{.faint = presence && presence != Presence::OnTable && presence != Presence::Held};
    const Knowledge known(game_.draft(), Viewer::umpire());
    const auto& number = listed.fields[slot::number];
    const QString star = listed.kind == Kind::Leader ? "★ " : "";
    look.cells << (number.isNumber() ? qt(number.number().toString()) + "  " : star) + textOf(known.describe(subject));
    for (const auto& cell : columns_.cells(known, subject)) {
        look.cells << textOf(cell);
    }
    if (isOneLine(subject)) {
        look.cells.removeAll(QString());
        look.cells = {look.cells.join("  ·  ")};
    }
    return look;
}

void RosterModel::setSearch(const QString& text) {
    search_ = text.trimmed();
    rebuild();
}

void RosterModel::rebuild() {
    beginResetModel();
    columns_ = RosterColumns(*game_.book());
    book_ = game_.book();

    places_.assign(game_.state().subjects.size(), {});
    top_.clear();
    drawn_.clear();
    firstMatch_.reset();
    const RosterTree tree(game_.draft(), Knowledge(game_.draft(), Viewer::umpire()));
    const bool byNumber = search_.toInt() > 0;
    const auto wanted = folded(search_.toStdString());
    const auto matches = [&](SubjectRef subject) {
        const auto& listed = game_.state()[subject];
        return byNumber ? labelNumberOf(game_.draft(), subject) == Number(search_.toInt())
                        : folded(listed.name()).find(wanted) != std::string::npos;
    };
    // A match keeps all that is above it and all that is under it.
    const std::function<void(std::optional<SubjectRef>, bool)> place = [&](std::optional<SubjectRef> parent,
                                                                           bool underMatch) {
        auto& siblings = parent ? places_[indexOf(*parent)].children : top_;
        for (const auto subject : tree.under(parent)) {
            if (search_.isEmpty() && !isWorthShowing(subject)) {
                continue;
            }
            const bool match = search_.isEmpty() || matches(subject);
            if (match && !firstMatch_) {
                firstMatch_ = subject;
            }
            place(subject, underMatch || match);
            auto& own = places_[indexOf(subject)];
            if (!match && !underMatch && own.children.empty()) {
                continue;
            }
            own.parent = parent;
            own.row = static_cast<int>(siblings.size());
            siblings.push_back(subject);
        }
    };
    place({}, false);
    endResetModel();
}

const std::vector<SubjectRef>& RosterModel::childrenOf(const QModelIndex& parent) const {
    return parent.isValid() ? places_[parent.internalId()].children : top_;
}

QModelIndex RosterModel::indexFor(SubjectRef subject) const {
    const auto position = indexOf(subject);
    return position < places_.size() && places_[position].row >= 0 ? createIndex(places_[position].row, 0, position)
                                                                   : QModelIndex();
}

QModelIndex RosterModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, indexOf(childrenOf(parent)[static_cast<std::size_t>(row)]))
               : QModelIndex();
}

QModelIndex RosterModel::parent(const QModelIndex& child) const {
    const auto above = child.isValid() ? places_[child.internalId()].parent : std::nullopt;
    return above ? indexFor(*above) : QModelIndex();
}

int RosterModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

int RosterModel::columnCount(const QModelIndex& /*parent*/) const {
    return columns_.count() + 1;
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.internalId() >= game_.state().subjects.size()) {
        return {};
    }
    const auto subject = subjectOf(index);
    const auto& listed = game_.state()[subject];
    if (!drawn_.contains(subject)) {
        drawn_[subject] = lookOf(subject);
    }
    const auto& look = drawn_.at(subject);
    if (role == Qt::DisplayRole) {
        return look.cells.value(index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(look.cells.value(index.column()));
    }
    if (role == Qt::FontRole && index.column() == 0 && (listed.kind == Kind::Side || listed.kind == Kind::Command)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ForegroundRole && look.faint) {
        return QGuiApplication::palette().placeholderText();
    }
    return {};
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return section == 0 ? tr("Name") : textOf(columns_.headings().at(static_cast<std::size_t>(section) - 1));
}

} // namespace brevet
