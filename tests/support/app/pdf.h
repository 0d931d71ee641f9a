#pragma once

#include <QStringList>

namespace brevet::tests {

// PDFs are read back with Poppler, which shares no code with what wrote them.

/// The words of each page in reading order, with single spaces between them.
QStringList pdfPages(const QString& path);
QString pdfText(const QString& path);
QString pdfInfo(const QString& path);

} // namespace brevet::tests
