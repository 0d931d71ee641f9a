#pragma once

#include <QObject>
#include <QTemporaryDir>

namespace brevet {

/// Where a practice game and its backups lie. As a child of the game's page it goes, with all in it, once the game has
/// closed.
class PracticeFolder : public QObject {
public:
    [[nodiscard]] QString gamePath() const { return folder_.filePath("practice.brevet"); }
    [[nodiscard]] bool exists() const { return folder_.isValid(); }

private:
    QTemporaryDir folder_;
};

} // namespace brevet
