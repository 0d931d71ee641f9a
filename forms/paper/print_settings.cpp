#include "forms/paper/print_settings.h"

#include "app/text/speech.h"

#include <QDir>
#include <QPrinter>
#include <QSettings>

namespace brevet {
namespace {

Viewer viewerFromSetting(const QString& stored) {
    if (stored.isEmpty()) {
        return Viewer::umpire();
    }
    return stored == u"?" ? Viewer::onlookers() : Viewer::side(stored.toStdString());
}

} // namespace

PrintSettings PrintSettings::load() {
    const QSettings stored;
    PrintSettings settings{.printer = stored.value("print/printer").toString(),
                           .twoSided = stored.value("print/twoSided").toBool(),
                           .eachTurn = stored.value("print/eachTurn").toBool(),
                           .eachTurnAsPdf = stored.value("print/eachTurnAsPdf").toBool(),
                           .eachTurnFull = stored.value("print/eachTurnFull").toBool(),
                           .eachTurnFor = viewerFromSetting(stored.value("print/eachTurnFor").toString())};
    if (stored.contains("print/paper")) {
        settings.paper = stored.value("print/paper").toString() == u"letter" ? QPageSize::Letter : QPageSize::A4;
    }
    return settings;
}

void PrintSettings::save() const {
    QSettings stored;
    stored.setValue("print/paper", paper == QPageSize::Letter ? "letter" : "a4");
    stored.setValue("print/printer", printer);
    stored.setValue("print/twoSided", twoSided);
    stored.setValue("print/eachTurn", eachTurn);
    stored.setValue("print/eachTurnAsPdf", eachTurnAsPdf);
    stored.setValue("print/eachTurnFull", eachTurnFull);
    stored.setValue("print/eachTurnFor", eachTurnFor == Viewer::onlookers() ? "?" : qt(eachTurnFor.sideId()));
}

std::shared_ptr<QPrinter> PrintSettings::openPrinter() const {
    auto device = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (!printer.isEmpty()) {
        device->setPrinterName(printer);
    }
    device->setPageSize(QPageSize(paper));
    if (twoSided) {
        device->setDuplex(QPrinter::DuplexLongSide);
    }
    return device;
}

QString suggestedPrintPath(const QString& gamePath, const PrintRequest& request) {
    const QFileInfo file(gamePath);
    QStringList parts{file.completeBaseName(), qt(request.printout)};
    if (request.turn) {
        parts << "turn" << QString::number(*request.turn);
    }
    if (!request.viewer.isUmpire()) {
        parts << (request.viewer.isSide() ? qt(request.viewer.sideId()) : "players");
    }
    return file.dir().filePath(parts.join('-') + ".pdf");
}

} // namespace brevet
