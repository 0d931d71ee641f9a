#pragma once

#include "app/report/printed_log.h"
#include "app/table/observation.h"
#include "app/text/speech.h"

namespace brevet {

// The log as plain text.

/// The quiet mark beside a line: "house", "yours", or nothing for what the sources support.
Message basisMark(Basis basis);
/// Adds "[house]" or "[yours]" where the basis calls for it.
QString withBasis(const QString& words, Basis basis, const Speech& speech);
/// For a log without the working, which is what otherwise tells called dice from rolled ones.
Message markedSummary(const LogItem& item);
Message houseNotice();
/// A line's value, which says so if it was cancelled.
Message valueShown(const Line& line);
/// Whether it is one of the parts of a total.
bool isPartOfTotal(const Line& line);
/// The lines, aligned.
QString workingText(const std::vector<Line>& lines, const Speech& speech, const QString& indent);
/// Summary, remarks and, if `full`, the working.
QString itemText(const LogItem& item, bool full, const Speech& speech, const QString& indent = "  ");
QString logText(const Overview& overview, const std::vector<LoggedEntry>& items, bool full, const Speech& speech);
/// One row an entry. No cell can be taken for a formula by a spreadsheet.
QString logCsv(const std::vector<LogItem>& items, bool full, const Speech& speech);

} // namespace brevet
