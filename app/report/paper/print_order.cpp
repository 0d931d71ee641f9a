#include "app/report/paper/print_order.h"

#include <algorithm>

namespace brevet::paper {
namespace {

std::vector<Page> pagesChosen(const Pages& pages, const PrintOrder& order) {
    std::vector<Page> chosen;
    int number = 0;
    bool isOdd = false;
    for (const auto& page : pages.pages) {
        ++number;
        if (!order.ranges.isEmpty() && !order.ranges.contains(number)) {
            continue;
        }
        isOdd = !isOdd;
        if (order.parity == PrintOrder::Parity::All || isOdd == (order.parity == PrintOrder::Parity::Odd)) {
            chosen.push_back(page);
        }
    }
    return chosen;
}

} // namespace

Pages arranged(const Pages& pages, const PrintOrder& order) {
    auto chosen = pagesChosen(pages, order);
    if (chosen.empty()) {
        throw Refusal(phrase("There {n|is|are} only {n} {n|page|pages}.").with("n", std::ssize(pages.pages)));
    }
    if (order.twoSided && chosen.size() % 2 == 1 && (order.lastFirst || order.copies > 1)) {
        chosen.emplace_back();
    }
    if (order.lastFirst) {
        std::ranges::reverse(chosen);
    }
    const std::ptrdiff_t sheet = order.twoSided ? 2 : 1;
    const auto run = order.collated || order.copies == 1 ? std::ssize(chosen) : sheet;
    Pages result{pages.paper, pages.title};
    for (auto first = chosen.begin(); first != chosen.end(); first += run) {
        for (int copy = 0; copy < order.copies; ++copy) {
            result.pages.insert(result.pages.end(), first, first + run);
        }
    }
    return result;
}

} // namespace brevet::paper
