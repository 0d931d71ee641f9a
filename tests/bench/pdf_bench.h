#pragma once

#include <QString>

namespace brevet {
class Game;
}

namespace brevet::bench {

struct PdfTimes {
    double brevetSeconds;
    double textDocumentSeconds;
};

/// Times two ways from the same rows, those of the first 5,000 entries, to a PDF file. Reading the game is in neither
/// time. Leaves brevet.pdf and text-document.pdf in the folder, and needs a QGuiApplication.
PdfTimes measurePdf(const Game& game, const QString& folder);

} // namespace brevet::bench
