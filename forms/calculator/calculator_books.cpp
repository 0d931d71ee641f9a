#include "forms/calculator/calculator_books.h"

#include "app/work/background.h"
#include "forms/common/preferences.h"

#include <algorithm>

namespace brevet {

QFuture<CalculatorBooks> readCalculatorBooks() {
    return inBackground([usual = preferences::calculatorBook.get()] {
        CalculatorBooks books{shelf(Shelved::RuleSets)};
        const bool isStillThere = std::ranges::count(books.ruleSets, usual, &ShelfEntry::path) > 0;
        books.chosenPath = isStillThere ? usual : books.ruleSets.front().path;
        Problems reportedOnReloading;
        try {
            books.chosen = loadBook(textsOf(books.chosenPath), reportedOnReloading);
        } catch (const Refusal&) {
            books.chosen = nullptr;
        }
        return books;
    });
}

} // namespace brevet
