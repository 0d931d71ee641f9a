#include "tests/support/app/pdf.h"

#include "tests/support/app/cli.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace brevet::tests {
namespace {

#ifdef Q_OS_WIN

/// Wine can start a Linux program, but neither wait for it nor read what it prints.
QString popplerOutput(const QString& tool, QStringList arguments) {
    const QTemporaryDir folder;
    const auto output = folder.filePath("output");
    arguments << output;
    arguments.replaceInStrings(QRegularExpression("^Z:"), "");
    const auto target = arguments.takeLast();
    QProcess::startDetached("Z:/bin/sh",
                            QStringList{"-c", R"("$@" >"$0.part" && mv "$0.part" "$0")", target, "/usr/bin/" + tool} +
                                arguments);
    if (!QTest::qWaitFor([&] { return QFile::exists(output); }, 30'000)) {
        QTest::qFail(qPrintable(tool + " failed"), __FILE__, __LINE__);
        return {};
    }
    return QString::fromUtf8(readFile(output));
}

#else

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

#endif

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
