#include "forms/armies/armies.h"

#include "app/table/named_subjects.h"
#include "forms/armies/army_heading.h"
#include "forms/armies/army_list.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/common/preferences.h"
#include "forms/look/card.h"
#include "forms/look/look.h"
#include "rules/core/lists.h"
#include "rules/play/status.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <algorithm>

namespace brevet {

Armies::Armies(const Game& game, QWidget* left, QWidget* right, QObject* parent)
    : QObject(parent), game_(game), rows_(game), search_(new QLineEdit(left)) {
    for (auto* flank : {left, right}) {
        auto* column = new QVBoxLayout(flank);
        column->setContentsMargins({});
        column->setSpacing(gap::usual);
    }
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search the rosters"));
    search_->setPlaceholderText(tr("Name or number"));
    search_->installEventFilter(this);
    search_->hide();
    left->layout()->addWidget(search_);
    connect(search_, &QLineEdit::textChanged, this, &Armies::search);
    for (const auto& army : armiesOf(game.draft())) {
        addCard(cards_.size() % 2 == 0 ? left : right, army.side);
    }
    for (std::size_t index = cards_.size(); index > 0; --index) {
        QWidget::setTabOrder(search_, cards_[index - 1].list);
    }
    setAfresh();
}

void Armies::addCard(QWidget* flank, std::optional<SubjectRef> side) {
    auto* card = new Card(flank);
    const ArmyCard parts{side, new ArmyHeading(card), new ArmyList(rows_, card)};
    cards_.push_back(parts);
    const auto id = side ? qt(game_.state()[*side].id) : QString();
    card->setObjectName("army:" + id);
    parts.heading->setObjectName("heading:" + id);
    parts.heading->setVisible(side.has_value());
    parts.list->setObjectName("roster:" + id);
    parts.list->setAccessibleName(side ? textOf(game_.draft().nameOf(*side)) : tr("Rosters"));
    auto* inner = new QVBoxLayout;
    inner->setContentsMargins(1, 0, 1, gap::corner);
    inner->addWidget(parts.list);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(parts.heading);
    column->addLayout(inner, 1);
    static_cast<QBoxLayout*>(flank->layout())->addWidget(card, 1);

    if (side) {
        connect(parts.heading, &ArmyHeading::clicked, this, [this, subject = *side] { Q_EMIT editWanted(subject); });
    }
    connect(parts.list, &ArmyList::editWanted, this, &Armies::editWanted);
    connect(parts.list, &ArmyList::clicked, this, [this](SubjectRef subject) {
        const QScopedValueRollback<std::optional<SubjectRef>> answering(clicked_, subject);
        Q_EMIT clicked(subject);
    });
    connect(parts.list, &ArmyList::cursorMoved, this, [this, own = parts.list] {
        currentSide_.reset();
        for (const auto& other : cards_) {
            if (other.list != own) {
                other.list->setCurrent({});
            }
        }
    });
}

std::optional<SubjectRef> Armies::showLines() {
    const auto text = search_->text().trimmed().toStdString();
    auto armies = armiesOf(game_.draft(), text);
    std::optional<SubjectRef> match;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index].list->showLines(std::move(armies[index].lines), !text.empty());
        match = match ? match : armies[index].firstMatch;
    }
    return match;
}

void Armies::showHeadings() {
    for (const auto& card : cards_) {
        if (card.side) {
            card.heading->showRow(rows_.rowOf({.subject = *card.side}));
        }
    }
}

void Armies::follow(const GameChange& change) {
    rows_.follow(change);
    const auto count = game_.state().subjects.size();
    if (change.book || change.subjects || std::ranges::any_of(change.fields, reshapesArmies)) {
        showLines();
        markNamed(filtered(named_, [&](SubjectRef subject) { return indexOf(subject) < count; }));
    } else if (change.touchesState()) {
        // A row's words are formulas, which may read anything.
        for (const auto& card : cards_) {
            card.list->refresh();
        }
    }
    showHeadings();
    markLastEntry();
}

void Armies::markLastEntry() {
    const int last = game_.history().count();
    // The first entry names nobody, and is the longest to read.
    const auto recent = orNothing(
        [&] { return last > 1 ? namedIn(game_.draft(), game_.record(last).entry) : std::vector<SubjectRef>(); });
    for (const auto& card : cards_) {
        card.list->markRecent(recent);
    }
}

void Armies::setAfresh() {
    for (const auto& card : cards_) {
        card.heading->setAfresh();
        card.list->setAfresh(preferences::compactRoster.get());
    }
}

void Armies::markNamed(const std::vector<SubjectRef>& named) {
    if (std::exchange(named_, named) != named) {
        for (const auto& card : cards_) {
            card.list->markNamed(named, clicked_);
        }
    }
}

void Armies::markNamedIn(const Action& action) {
    markNamed(namedInForm(game_.draft(), action));
}

std::optional<SubjectRef> Armies::current() const {
    const auto* card = firstWhere(cards_, [](const ArmyCard& each) { return each.list->current().has_value(); });
    return card != nullptr ? card->list->current() : currentSide_;
}

void Armies::setCurrent(std::optional<SubjectRef> subject) {
    for (const auto& card : cards_) {
        card.list->setCurrent(subject);
    }
    currentSide_ = subject && game_.state()[*subject].kind == Kind::Side ? subject : std::nullopt;
}

void Armies::showSearch(bool isShown) {
    search_->setVisible(isShown);
    for (const auto& card : cards_) {
        card.list->setBrowsed(isShown);
    }
}

void Armies::focusSearch() {
    showSearch(true);
    search_->setFocus();
    search_->selectAll();
}

void Armies::search() {
    const auto before = current();
    const auto match = showLines();
    setCurrent(search_->text().trimmed().isEmpty() ? before : match);
}

void Armies::browse(int step) {
    const auto holder = std::ranges::find_if(cards_, [](const ArmyCard& each) { return each.list->hasCursor(); });
    auto index = holder == cards_.end() ? 0 : holder - cards_.begin();
    while (index >= 0 && index < std::ssize(cards_) &&
           !cards_[static_cast<std::size_t>(index)].list->moveCursor(step)) {
        index += step;
    }
}

bool Armies::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A search that stayed on would hide the action.
    if (const auto* focus = event->type() == QEvent::FocusOut ? static_cast<QFocusEvent*>(event) : nullptr;
        focus != nullptr && focus->reason() != Qt::ActiveWindowFocusReason && focus->reason() != Qt::PopupFocusReason) {
        search_->clear();
        showSearch(false);
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (const auto subject = current(); subject && isEnter(key)) {
        Q_EMIT editWanted(*subject);
    }
    const bool browses = key->key() == Qt::Key_Down || key->key() == Qt::Key_Up;
    if (browses) {
        browse(key->key() == Qt::Key_Down ? 1 : -1);
    }
    return browses || isEnter(key);
}

} // namespace brevet
