#pragma once

#include "app/report/paper/pages.h"
#include "app/report/printout.h"

class QPrinter;

namespace brevet {

/// What the print dialog remembers, and how each turn is printed as it ends.
struct PrintSettings {
    QPageSize::PageSizeId paper = usualPaper();
    /// Empty for the system's default.
    QString printer;
    bool eachTurn = false;
    bool eachTurnAsPdf = false;
    bool eachTurnFull = false;
    /// In a game without that side, only what all may know is printed.
    Viewer eachTurnFor = Viewer::umpire();

    static PrintSettings load();
    void save() const;
    /// The printer used last, with this paper.
    [[nodiscard]] std::shared_ptr<QPrinter> openPrinter() const;
};

/// printPages(), but a cancelled job is taken back from the printer where the system allows it.
void sendToPrinter(const paper::Pages& pages, QPrinter& printer, const JobProgress& progress = {});
/// A name beside the game file, such as "heights-log-turn-3-union.pdf".
QString suggestedPrintPath(const QString& gamePath, const PrintRequest& request);

} // namespace brevet
