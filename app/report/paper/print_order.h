#pragma once

#include "app/report/paper/pages.h"

#include <QPageRanges>

namespace brevet::paper {

/// Which pages go to a printer, in what order and how often.
struct PrintOrder {
    enum class Parity { All, Odd, Even };

    /// Empty for all.
    QPageRanges ranges;
    /// By their position among those in the ranges.
    Parity parity = Parity::All;
    bool lastFirst = false;
    int copies = 1;
    bool collated = true;
    /// Pages then keep to their sheets, with a blank one where a sheet has no back.
    bool twoSided = false;
};

/// Refuses if that leaves no page.
Pages arranged(const Pages& pages, const PrintOrder& order);

} // namespace brevet::paper
