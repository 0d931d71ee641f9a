#include "app/game/history.h"

#include "app/store/encode.h"

namespace brevet {

void History::add(const Record& record) {
    if (record.number != count() + 1) {
        throw Refusal(phrase("entry {number} is missing").with("number", count() + 1));
    }
    const auto isEarlier = [&](int number) { return number >= 1 && number <= count(); };
    const bool takesBack = record.kind == Record::Kind::Undo || record.kind == Record::Kind::Redo;
    if (!std::ranges::all_of(record.withdraws, isEarlier) || !std::ranges::all_of(record.restores, isEarlier) ||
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
    items_.push_back({record.kind, record.step, record.entry.turn});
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

} // namespace brevet
