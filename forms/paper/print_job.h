#pragma once

#include "app/report/paper/print_order.h"
#include "forms/paper/print_queue.h"

#include <QPageLayout>

class QPrinter;

namespace brevet {

/// What was chosen in the system's print dialog, as plain data.
struct PrintChoices {
    /// One of these two is empty.
    QString printer;
    QString file;
    QPageLayout sheet;
    paper::PrintOrder order;
    bool flipsOnShortEdge = false;
    /// The rest of what CUPS is to be told: trays, pages to a sheet and the like.
    QMap<QString, QString> queueOptions;

    static PrintChoices of(const QPrinter& printer);
};

/// Pages are chosen and ordered here and copies are left to the queue, so that nothing is done twice.
QueuedJob jobFor(const paper::Pages& pages, const PrintChoices& choices, const JobProgress& progress = {});
/// Always as a PDF, and with the care that saving takes.
Delivery printToFile(const paper::Pages& pages, const PrintChoices& choices, const JobProgress& progress = {});
/// To the printer or its file. A job that fails or is cancelled is a Refusal that says so.
Delivery sendToPrinter(const paper::Pages& pages, QPrinter& printer, const JobProgress& progress = {});

} // namespace brevet
