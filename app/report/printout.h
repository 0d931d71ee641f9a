#pragma once

#include "app/report/log.h"
#include "app/report/paper/document.h"
#include "app/work/background.h"

#include <QPageSize>

namespace brevet {

/// Letter where the system's region for paper uses it, and A4 elsewhere.
QPageSize::PageSizeId usualPaper();
/// "a4" or "letter". Refuses anything else.
QPageSize::PageSizeId paperNamed(const std::string& name);

struct PrintRequest {
    std::string printout = "log";
    Viewer viewer;
    Speech speech;
    /// These three are for the log only.
    std::optional<int> turn;
    bool full = false;
    /// With the entries that were undone or replaced. CSV and JSON always have them, and mark them.
    bool trail = false;
    QPageSize::PageSizeId paper = usualPaper();
};

struct Printout {
    std::string id;
    Message name;
    /// One of these fills its handout. The second is for a side's own sheet: the umpire gets every side's, to hand out.
    void (*fill)(paper::Handout&, const Game&, const PrintRequest&, const JobProgress&) = nullptr;
    void (*fillForSide)(paper::Handout&, const Game&, const Viewer&) = nullptr;
    /// It tells what is in store for both sides, so there is no side's view of it.
    bool umpireOnly = false;
};

const std::vector<Printout>& allPrintouts();
/// Refuses an unknown id, with the valid ones.
const Printout& printoutNamed(const std::string& id);
/// The file extensions, without their dots, that the print-out can be saved as.
QStringList formatsOf(const std::string& printout);

std::vector<LoggedEntry> logAsRequested(const Game& game, const PrintRequest& request,
                                        const JobProgress& progress = {});
paper::Document documentOf(const Game& game, const PrintRequest& request, const JobProgress& progress = {});
/// In the format of the path's extension. If it fails or is cancelled, an earlier file of that name stays whole.
void savePrintout(const Game& game, const PrintRequest& request, const QString& path, const JobProgress& progress = {});
/// With the same care.
void savePdf(const QByteArray& pdf, const QString& path, const JobProgress& progress = {});

} // namespace brevet
