#include "app/text/file_names.h"

#include "app/text/speech.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace brevet {

void refuseUnfitFileName(const QString& path) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows) {
        return;
    }
    constexpr qsizetype mostLetters = 255;
    static const QRegularExpression forbidden(R"([<>:"|?*]|^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$))",
                                              QRegularExpression::CaseInsensitiveOption);
    const auto name = QFileInfo(path).fileName();
    if (const auto found = forbidden.match(name); found.hasMatch()) {
        throw Refusal(phrase("Windows does not allow “{part}” in this name: {file}")
                          .with("part", literal(found.captured()))
                          .with("file", literal(name)));
    }
    if (name.size() > mostLetters) {
        throw Refusal(phrase("The name of the file is too long."));
    }
}

} // namespace brevet
