#include "app/game/history.h"

#include "app/store/encode.h"

#include <ranges>

namespace brevet {

void History::add(const Record& record) {
    if (record.number != count() + 1) {
        throw Refusal(phrase("entry {number} is missing").with("number", count() + 1));
    }
    const auto isEarlier = [&](int number) { return number >= 1 && number <= count(); };
    const bool takesBack = record.kind == Record::Kind::Undo || record.kind == Record::Kind::Redo;
    if (record.step < 1 || record.step > record.number || !std::ranges::all_of(record.withdraws, isEarlier) ||
        !std::ranges::all_of(record.restores, isEarlier) ||
        (record.target == 0 ? takesBack : !isEarlier(record.target)) ||
        (takesBack && (*this)[record.target].step != record.target) ||
        (record.kind == Record::Kind::Undo && stepToUndo() != record.target) ||
        (record.kind == Record::Kind::Redo && undos_.empty())) {
        throw nonsense();
    }
    for (const int number : record.withdraws) {
        items_[static_cast<std::size_t>(number) - 1].withdrawn = true;
    }
    for (const int number : record.restores) {
        items_[static_cast<std::size_t>(number) - 1].withdrawn = false;
    }
    const bool replaces = record.kind == Record::Kind::Action && record.target != 0;
    const bool repeats = replaces && record.repeats;
    items_.push_back({.kind = record.kind,
                      .step = record.step,
                      .turn = record.entry.turn,
                      .repeats = repeats,
                      .shownAs = replaces ? (*this)[record.target].shownAs : record.number});
    if (replaces) {
        // Of two entries in the place of one, the number goes to the later, which is the one that it leads to.
        if (const int earlier = (*this)[record.target].successor; earlier >= record.step) {
            items_[static_cast<std::size_t>(earlier) - 1].shownAs = earlier;
        }
        items_[static_cast<std::size_t>(record.target) - 1].successor = record.number;
    }
    for (const auto& item : record.entry.changes.dueAdded) {
        madeDue_[item.serial].push_back(record.number);
    }
    if (record.kind == Record::Kind::Undo) {
        done_.pop_back();
        undos_.push_back(record.number);
    } else if (record.kind == Record::Kind::Redo) {
        undos_.pop_back();
        done_.push_back(record.target);
    } else if (record.step == record.number) {
        undos_.clear();
        done_.push_back(record.number);
    }
}

bool History::isActionInForce(int number) const {
    return number >= 1 && number <= count() && (*this)[number].kind == Record::Kind::Action &&
           !(*this)[number].withdrawn;
}

std::vector<int> History::recordsOfStep(int step) const {
    std::vector<int> numbers;
    for (int number = step; number <= count() && (*this)[number].step == step; ++number) {
        numbers.push_back(number);
    }
    return numbers;
}

int History::lastAction() const {
    int number = count();
    while (number > 0 && !isActionInForce(number)) {
        --number;
    }
    return number;
}

int History::successorOf(int number) const {
    const int successor = (*this)[number].successor;
    return successor != 0 && !(*this)[(*this)[successor].step].withdrawn ? successor : 0;
}

int History::standingFor(int number) const {
    while (number >= 1 && number <= count() && !isActionInForce(number)) {
        number = successorOf(number);
    }
    return isActionInForce(number) ? number : 0;
}

int History::latestOf(int number) const {
    for (int next = successorOf(number); next != 0 && (*this)[next].repeats; next = successorOf(next)) {
        number = next;
    }
    return number;
}

std::optional<int> History::causeOf(const DueItem& item) const {
    if (const auto makers = madeDue_.find(item.serial); makers != madeDue_.end()) {
        for (const int maker : std::views::reverse(makers->second)) {
            if (isActionInForce(maker)) {
                return (*this)[maker].shownAs;
            }
        }
    }
    return std::nullopt;
}

} // namespace brevet
