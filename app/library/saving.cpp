#include "app/library/saving.h"

#include "app/library/library.h"
#include "app/store/database.h"
#include "app/text/encoding.h"
#include "app/text/file_names.h"
#include "app/text/speech.h"
#include "app/work/held_files.h"
#include "rules/core/limits.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace brevet {

bool isGameFile(const QString& path) {
    return Database::isAt(path);
}

void saveWholeFile(const QString& path, std::string_view bytes) {
    refuseUnfitFileName(path);
    if (isGameFile(path)) {
        throw Refusal(phrase("{file} is a game, so nothing is written over it.").with("file", literal(path)));
    }
    untilLetGo([&](bool isLastTry) {
        QSaveFile file(path);
        const bool isWritten = file.open(QIODevice::WriteOnly) &&
                               file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes) &&
                               file.flush();
        const bool isSaved = isWritten && file.commit();
        if (!isWritten || (!isSaved && isLastTry)) {
            throw Refusal(phrase("{file} cannot be written: {cause}.")
                              .with("file", literal(path))
                              .with("cause", literal(file.errorString())));
        }
        return isSaved;
    });
}

void refuseToReplaceBook(const QString& path) {
    // By its text, since a book that does not load is somebody's work too.
    static const QRegularExpression heading(
        R"(^[ \t]*(\[ *(scenario|rules|module) *\]|(scenario|rules|module) *= *\{))",
        QRegularExpression::MultilineOption);
    QString text;
    try {
        text = qt(decodeText(readWholeFile(path, limits::bookBytes)));
    } catch (const Refusal&) {
        return;
    }
    if (text.contains(heading) && !isGameFile(path)) {
        throw Refusal(
            phrase("{file} is a scenario or rule set, so nothing is written over it.").with("file", literal(path)));
    }
}

} // namespace brevet
