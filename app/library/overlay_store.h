#pragma once

#include "rules/book/overlay.h"

#include <QString>

namespace brevet {

/// The file that keeps the umpire's charts for a rule set.
QString overlayPath(const std::string& rulesId);
/// The texts with the umpire's present overlay in place of any that they had.
BookTexts withStoredOverlay(BookTexts texts, const std::string& rulesId);
BookTexts withOverlay(BookTexts texts, const Overlay& overlay);
/// Refuses a file with any fault, since writing it back would lose what could not be read.
Overlay readOverlayFile(const QString& path, const std::string& rulesId);
/// Empty if there is no file yet.
Overlay storedOverlay(const std::string& rulesId);
void writeOverlayFile(const QString& path, const Overlay& overlay);
void storeOverlay(const Overlay& overlay);

} // namespace brevet
