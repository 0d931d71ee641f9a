#pragma once

#include <QDir>
#include <QStandardPaths>

namespace brevet {

/// Where new games are saved.
inline QString gamesFolder() {
    return QDir::fromNativeSeparators(qEnvironmentVariable(
        "BREVET_GAMES", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Brevet"));
}

} // namespace brevet
