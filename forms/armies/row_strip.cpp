#include "forms/armies/row_strip.h"

#include <algorithm>
#include <numeric>

namespace brevet {

void RowStrip::setLines(std::vector<RosterLine> lines, bool areFound) {
    const auto depthOf = [](const RosterLine& line) { return std::pair(line.key(), line.depth); };
    if (!std::ranges::equal(lines, lines_, {}, depthOf, depthOf)) {
        set_.clear();
    }
    lines_ = std::move(lines);
    areFound_ = areFound;
    if (!areFound) {
        folds.follow(lines_);
    }
    doubtWords();
    stack();
}

void RowStrip::setMeasure(int width, bool isCompact) {
    width_ = width;
    isCompact_ = isCompact;
    unitHeight_ = RowLayout::usualHeight(!isCompact, false);
    headingHeight_ = RowLayout::usualHeight(false, !isCompact);
    set_.clear();
}

int RowStrip::heightOf(const RosterLine& line) const {
    if (const auto found = set_.find(line.key()); found != set_.end()) {
        return found->second.layout.height;
    }
    return line.isUnit ? unitHeight_ : headingHeight_;
}

void RowStrip::stack() {
    if (areFound_) {
        shown_.resize(lines_.size());
        std::iota(shown_.begin(), shown_.end(), 0);
    } else {
        shown_ = folds.shown(lines_);
    }
    tops_.assign(1, 0);
    for (const auto place : shown_) {
        tops_.push_back(tops_.back() + heightOf(lines_[place]));
    }
}

int RowStrip::rowAt(int y) const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(tops_, y) - tops_.begin()) - 1);
}

int RowStrip::rowOf(SubjectRef subject) const {
    const auto found = std::ranges::find_if(shown_, [&](std::size_t place) { return lines_[place].shows(subject); });
    return static_cast<int>(found - shown_.begin());
}

int RowStrip::rowOf(const RosterLine::Key& key) const {
    const auto found = std::ranges::find(shown_, key, [&](std::size_t place) { return lines_[place].key(); });
    return static_cast<int>(found - shown_.begin());
}

bool RowStrip::set(const RosterLine& line) {
    const bool folded = isFolded(line);
    const auto found = set_.find(line.key());
    const bool isKnown = found != set_.end() && found->second.isFolded == folded;
    if (isKnown && found->second.edition == edition_) {
        return false;
    }
    auto words = rows_.rowOf(line, folded, isCompact_);
    if (isKnown && found->second.layout.row == words) {
        found->second.edition = edition_;
        return false;
    }
    set_.insert_or_assign(line.key(), SetRow{{std::move(words), line, width_, isCompact_}, edition_, folded});
    return true;
}

bool RowStrip::prepare(int row) {
    const bool isNew = set(line(row));
    const int growth = layout(row).height - (top(row + 1) - top(row));
    if (growth != 0) {
        std::for_each(tops_.begin() + row + 1, tops_.end(), [&](int& top) { top += growth; });
    }
    return isNew || growth != 0;
}

} // namespace brevet
