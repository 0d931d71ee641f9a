#include "tests/support/app/pdf.h"

#include <QProcess>
#include <QTest>

namespace brevet::tests {
namespace {

QString popplerOutput(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    const bool ran = process.waitForFinished() && process.exitCode() == 0;
    if (!ran) {
        QTest::qFail(qPrintable(tool + ": " + process.errorString() + process.readAllStandardError()), __FILE__,
                     __LINE__);
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

QStringList pdfPages(const QString& path) {
    auto pages = popplerOutput("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"}).split('\f', Qt::SkipEmptyParts);
    for (auto& page : pages) {
        page = page.simplified();
    }
    return pages;
}

QString pdfText(const QString& path) {
    return pdfPages(path).join(' ');
}

QString pdfInfo(const QString& path) {
    return popplerOutput("pdfinfo", {path}).simplified();
}

} // namespace brevet::tests
