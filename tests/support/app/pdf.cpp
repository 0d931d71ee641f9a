#include "tests/support/app/pdf.h"

#include "tests/support/app/cli.h"

#include <QLibrary>
#include <QProcess>
#include <QTest>

namespace brevet::tests {
namespace {

#ifdef Q_OS_WIN

QString onLinux(const QString& path) {
    const auto ask =
        reinterpret_cast<char* (*)(const wchar_t*)>(QLibrary::resolve("kernel32", "wine_get_unix_file_name"));
    return QDir::isAbsolutePath(path) ? QString::fromUtf8(ask(path.toStdWString().c_str())) : path;
}

/// Wine can start a Linux program, but neither wait for it nor read what it prints.
QString popplerOutput(const QString& tool, const QStringList& arguments) {
    const QTemporaryDir folder;
    const auto output = folder.filePath("output");
    auto line = "/usr/bin/" + tool;
    for (const auto& argument : arguments) {
        line += " '" + onLinux(argument) + "'";
    }
    const auto script = folder.filePath("script");
    writeFile(script, (line + R"( >"$0.part" && mv "$0.part" "${0%/*}/output")").toUtf8());
    QProcess::startDetached("Z:/bin/sh", {onLinux(script)});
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
