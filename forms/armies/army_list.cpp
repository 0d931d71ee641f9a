#include "forms/armies/army_list.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace brevet {

ArmyList::ArmyList(const RosterRows& rows, QWidget* parent) : QAbstractScrollArea(parent), strip_(rows) {
    setFrameShape(QFrame::NoFrame);
    // A click leaves the cursor in the form that it fills.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setFocusPolicy(Qt::NoFocus);
}

QSize ArmyList::minimumSizeHint() const {
    return {scaled(100), (2 * fontMetrics().height()) + gap::tight};
}

int ArmyList::scrolled() const {
    return verticalScrollBar()->value();
}

QRect ArmyList::areaOfRow(int row) const {
    if (row < 0 || row >= strip_.count()) {
        return {};
    }
    return {0, strip_.top(row) - scrolled(), viewport()->width(), strip_.top(row + 1) - strip_.top(row)};
}

QRect ArmyList::areaOf(SubjectRef subject) const {
    const int row = strip_.rowOf(subject);
    const auto area = areaOfRow(row);
    const bool isLeader = area.intersects(viewport()->rect()) && strip_.line(row).leader == subject;
    return isLeader ? strip_.layout(row).leader.translated(area.topLeft()) : area;
}

void ArmyList::showLines(std::vector<RosterLine> lines, bool areFound) {
    areFound_ = areFound;
    rearrange([&] {
        strip_.setLines(std::move(lines), areFound);
        const auto& all = strip_.allLines();
        if (cursor_ && std::ranges::count(all, cursor_->key, &RosterLine::key) == 0) {
            cursor_.reset();
        }
    });
}

void ArmyList::refresh() {
    strip_.doubtWords();
    settle();
}

void ArmyList::setAfresh(bool isCompact) {
    isCompact_ = isCompact;
    rearrange([this] { strip_.setMeasure(width(), isCompact_); });
}

void ArmyList::resizeEvent(QResizeEvent* /*event*/) {
    // The viewport is also resized when its scroll bar comes or goes, which must change nothing.
    const auto before = std::exchange(laidOutIn_, size());
    if (before.width() != width()) {
        setAfresh(isCompact_);
    } else if (before.height() != height()) {
        rearrange([] {});
    }
}

void ArmyList::rearrange(const std::function<void()>& change) {
    const int first = strip_.rowAt(scrolled());
    const auto anchor = first < strip_.count() ? std::optional(strip_.line(first).key()) : std::nullopt;
    const int overhang = scrolled() - strip_.top(first);
    change();
    strip_.stack();
    const int row = anchor ? strip_.rowOf(*anchor) : 0;
    const int place = row < strip_.count() ? strip_.top(row) + overhang : scrolled();
    verticalScrollBar()->setRange(0, std::max(0, strip_.top(strip_.count()) - height()));
    verticalScrollBar()->setValue(place);
    settle();
    viewport()->update();
}

void ArmyList::settle() {
    if (!laidOutIn_.isValid()) {
        return;
    }
    auto* bar = verticalScrollBar();
    for (int row = strip_.rowAt(scrolled()); row < strip_.count() && strip_.top(row) < scrolled() + height(); ++row) {
        const int bottom = strip_.top(row + 1);
        if (strip_.prepare(row)) {
            const auto area = areaOfRow(row);
            viewport()->update(strip_.top(row + 1) == bottom ? area : area.adjusted(0, 0, 0, height()));
        }
    }
    bar->setPageStep(height());
    bar->setSingleStep(RowLayout::usualHeight(false, false));
    bar->setRange(0, std::max(0, strip_.top(strip_.count()) - height()));
}

void ArmyList::scrollContentsBy(int /*across*/, int /*down*/) {
    hovered_ = -1;
    settle();
    viewport()->update();
}

void ArmyList::bringIntoView(int row) {
    // Rows that come into view may turn out higher than was thought.
    for (int pass = 0; pass < 2 && row < strip_.count() && laidOutIn_.isValid(); ++pass) {
        const bool isUnderHeading = row > 0 && strip_.line(row - 1).isGroup;
        const int lowest = strip_.top(row + 1) - height();
        if (scrolled() > strip_.top(row)) {
            verticalScrollBar()->setValue(std::max(lowest, strip_.top(isUnderHeading ? row - 1 : row)));
        } else if (scrolled() < lowest) {
            verticalScrollBar()->setValue(lowest);
        }
    }
}

void ArmyList::bringIntoView(const std::vector<SubjectRef>& subjects) {
    // The foremost has the last word.
    std::for_each(subjects.rbegin(), subjects.rend(), [this](SubjectRef each) { bringIntoView(strip_.rowOf(each)); });
}

void ArmyList::repaintRowsOf(const std::vector<SubjectRef>& subjects) {
    for (const auto subject : subjects) {
        viewport()->update(areaOfRow(strip_.rowOf(subject)));
    }
}

void ArmyList::markNamed(const std::vector<SubjectRef>& named, std::optional<SubjectRef> justClicked) {
    auto newcomers = named;
    std::erase_if(newcomers, [&](auto each) { return each == justClicked || std::ranges::count(named_, each) > 0; });
    repaintRowsOf(std::exchange(named_, named));
    repaintRowsOf(named_);
    if (strip_.folds.reveal(strip_.allLines(), newcomers)) {
        rearrange([] {});
    }
    bringIntoView(newcomers);
}

void ArmyList::markRecent(const std::vector<SubjectRef>& recent) {
    // The umpire may have folded or scrolled away from these since.
    if (recent == recent_) {
        return;
    }
    repaintRowsOf(std::exchange(recent_, recent));
    repaintRowsOf(recent_);
    if (strip_.folds.reveal(strip_.allLines(), recent_)) {
        rearrange([] {});
    }
    bringIntoView(recent_);
}

std::optional<SubjectRef> ArmyList::Spot::subject() const {
    return key.first == RosterLine::Sort::Subject ? std::optional(leader.value_or(key.second)) : std::nullopt;
}

std::optional<SubjectRef> ArmyList::current() const {
    return cursor_ ? cursor_->subject() : std::nullopt;
}

void ArmyList::setBrowsed(bool isBrowsed) {
    isBrowsed_ = isBrowsed;
    viewport()->update();
}

void ArmyList::setCurrent(std::optional<SubjectRef> subject) {
    const auto& lines = strip_.allLines();
    const auto line =
        std::ranges::find_if(lines, [&](const RosterLine& each) { return subject && each.shows(*subject); });
    if (line == lines.end()) {
        return putCursor({});
    }
    if (!areFound_ && strip_.folds.reveal(lines, {*subject})) {
        rearrange([] {});
    }
    putCursor(Spot{line->key(), line->leader == subject ? subject : std::nullopt});
    bringIntoView(strip_.rowOf(line->key()));
}

void ArmyList::putCursor(const std::optional<Spot>& spot) {
    for (const auto& each : {std::exchange(cursor_, spot), spot}) {
        viewport()->update(each ? areaOfRow(strip_.rowOf(each->key)) : QRect());
    }
    if (const int row = spot ? strip_.rowOf(spot->key) : strip_.count(); row < strip_.count()) {
        strip_.prepare(row);
        setAccessibleDescription(textOf(strip_.layout(row).row.words()));
        Q_EMIT cursorMoved();
    }
}

RowState ArmyList::stateOf(const RosterLine& line) const {
    RowState state{.hasCursor = cursor_ && cursor_->key == line.key() && (hasFocus() || isBrowsed_),
                   .isFolded = strip_.isFolded(line)};
    for (const auto& [marked, mark] :
         {std::pair(&recent_, RowState::Mark::Recent), std::pair(&named_, RowState::Mark::Named)}) {
        for (const auto subject : *marked) {
            if (line.shows(subject)) {
                state.mark = mark;
                state.isAboutLeader = line.leader == subject;
            }
        }
    }
    if (state.hasCursor) {
        state.isAboutLeader = cursor_->leader.has_value();
    }
    return state;
}

void ArmyList::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), colours().card);
    for (int row = strip_.rowAt(scrolled() + event->rect().top());
         row < strip_.count() && areaOfRow(row).top() <= event->rect().bottom(); ++row) {
        if (!event->region().intersects(areaOfRow(row))) {
            continue;
        }
        strip_.prepare(row);
        auto state = stateOf(strip_.line(row));
        state.isUnderMouse = row == hovered_;
        painter.save();
        painter.translate(areaOfRow(row).topLeft());
        paintRow(painter, strip_.layout(row), strip_.line(row), state, viewport()->width());
        painter.restore();
    }
}

} // namespace brevet
