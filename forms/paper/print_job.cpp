#include "forms/paper/print_job.h"

#include "app/report/printout.h"

#include <QPrintEngine>
#include <QPrinter>

namespace brevet {
namespace {

/// Where Qt's dialog leaves its options for CUPS, as names and values in turn. Only a private header names it.
constexpr auto cupsOptionsKey = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);

QString sidesOption(const PrintChoices& choices) {
    if (!choices.order.twoSided) {
        return "one-sided";
    }
    return choices.flipsOnShortEdge ? "two-sided-short-edge" : "two-sided-long-edge";
}

paper::PrintOrder::Parity parityNamed(const QString& pageSet) {
    if (pageSet == u"odd") {
        return paper::PrintOrder::Parity::Odd;
    }
    return pageSet == u"even" ? paper::PrintOrder::Parity::Even : paper::PrintOrder::Parity::All;
}

#ifdef Q_OS_UNIX

Delivery sendToDevice(const paper::Pages& pages, QPrinter& printer, const JobProgress& progress) {
    try {
        return submit(jobFor(pages, PrintChoices::of(printer), progress.part(0, 0.9)), progress.part(0.9, 1));
    } catch (const JobCancelled&) {
        throw Refusal(phrase("Cancelled. Nothing was printed."));
    }
}

#else

Delivery sendToDevice(const paper::Pages& pages, QPrinter& printer, const JobProgress& progress) {
    auto order = PrintChoices::of(printer).order;
    if (printer.supportsMultipleCopies()) {
        order.copies = 1;
    }
    // The pages bring their own margins.
    printer.setFullPage(true);
    printer.setDocName(pages.title);
    const auto name = literal(printer.printerName());
    const JobProgress abortingOnCancel({}, [&](double share) {
        if (progress.stopToken().stop_requested()) {
            // Now, while it is still being painted on: the end of painting sends the pages.
            printer.abort();
            throw Refusal(
                phrase("Cancelled. Pages that {printer} already has may still come out.").with("printer", name));
        }
        progress.reach(share, 1.0);
    });
    paper::printPages(arranged(pages, order), printer, abortingOnCancel);
    if (printer.printerState() == QPrinter::Error || printer.printerState() == QPrinter::Aborted) {
        throw Refusal(phrase("{printer} did not finish the job.").with("printer", name));
    }
    return {phrase("The job is in the queue of {printer}.").with("printer", name)};
}

#endif

} // namespace

PrintChoices PrintChoices::of(const QPrinter& printer) {
    PrintChoices choices{.sheet = printer.pageLayout(),
                         .order = {.ranges = printer.pageRanges(),
                                   .lastFirst = printer.pageOrder() == QPrinter::LastPageFirst,
                                   .copies = printer.copyCount(),
                                   .collated = printer.collateCopies(),
                                   .twoSided = printer.duplex() != QPrinter::DuplexNone},
                         .flipsOnShortEdge = printer.duplex() == QPrinter::DuplexShortSide};
    // Windows names its own way to a file "FILE:", and keeps the printer's format for it.
    if (printer.outputFormat() == QPrinter::PdfFormat) {
        choices.file = printer.outputFileName();
    } else {
        choices.printer = printer.printerName();
    }
    const auto options = printer.printEngine()->property(cupsOptionsKey).toStringList();
    for (qsizetype name = 0; name + 1 < options.size(); name += 2) {
        choices.queueOptions[options[name]] = options[name + 1];
    }
    return choices;
}

QueuedJob jobFor(const paper::Pages& pages, const PrintChoices& choices, const JobProgress& progress) {
    auto options = choices.queueOptions;
    auto order = choices.order;
    // Some versions of Qt give the ranges only to CUPS, and others to both it and the program.
    if (const auto ranges = options.take("page-ranges"); order.ranges.isEmpty()) {
        order.ranges = QPageRanges::fromString(ranges);
    }
    order.parity = parityNamed(options.take("page-set"));
    options["media"] = choices.sheet.pageSize().key();
    options["sides"] = sidesOption(choices);
    if (order.copies > 1) {
        options["copies"] = QString::number(std::exchange(order.copies, 1));
        options["Collate"] = order.collated ? "True" : "False";
        options["multiple-document-handling"] =
            order.collated ? "separate-documents-collated-copies" : "separate-documents-uncollated-copies";
    }
    return {choices.printer, pages.title, paper::asPdf(arranged(pages, order), choices.sheet, progress), options};
}

Delivery printToFile(const paper::Pages& pages, const PrintChoices& choices, const JobProgress& progress) {
    savePdf(paper::asPdf(arranged(pages, choices.order), choices.sheet, progress), choices.file, progress);
    return {phrase("Saved as {file}.").with("file", literal(choices.file))};
}

Delivery sendToPrinter(const paper::Pages& pages, QPrinter& printer, const JobProgress& progress) {
    const auto choices = PrintChoices::of(printer);
    if (!choices.file.isEmpty()) {
        return printToFile(pages, choices, progress);
    }
    if (choices.printer.isEmpty()) {
        throw Refusal(phrase("No printer is set up."));
    }
    return sendToDevice(pages, printer, progress);
}

} // namespace brevet
