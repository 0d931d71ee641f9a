#include "app/library/overlay_store.h"

#include "app/library/library.h"
#include "app/library/saving.h"
#include "app/text/speech.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <QDir>

namespace brevet {
namespace {

BookTexts withOverlayText(BookTexts texts, const std::string& rulesId, const std::optional<std::string>& text) {
    std::erase_if(texts, [](const SourceFile& file) { return file.layer == Layer::Overlay; });
    if (text) {
        texts.push_back({Layer::Overlay, "charts/" + rulesId + ".toml", *text});
    }
    return texts;
}

} // namespace

QString overlayPath(const std::string& rulesId) {
    return userDataFolder() + "/charts/" + qt(slug(rulesId)) + ".toml";
}

BookTexts withStoredOverlay(BookTexts texts, const std::string& rulesId) {
    std::optional<std::string> text;
    try {
        if (const auto path = overlayPath(rulesId); QFileInfo::exists(path)) {
            text = readBookFile(path);
        }
    } catch (const Refusal&) {
        // The book still loads, and reports an overlay that says nothing.
        text = "";
    }
    return withOverlayText(std::move(texts), rulesId, text);
}

BookTexts withOverlay(BookTexts texts, const Overlay& overlay) {
    return withOverlayText(std::move(texts), overlay.rules,
                           overlay.changes.empty() ? std::nullopt : std::optional(writeOverlay(overlay)));
}

Overlay readOverlayFile(const QString& path, const std::string& rulesId) {
    Problems problems;
    auto overlay = readOverlay({Layer::Overlay, path.toStdString(), readBookFile(path)}, problems);
    if (!problems.empty()) {
        throw Refusal(problems.front().message());
    }
    if (overlay.rules != rulesId) {
        throw Refusal(phrase("{file} holds charts for “{other}”, not for “{rules}”.")
                          .with("file", literal(path))
                          .with("other", overlay.rules)
                          .with("rules", rulesId));
    }
    return overlay;
}

Overlay storedOverlay(const std::string& rulesId) {
    const auto path = overlayPath(rulesId);
    return QFileInfo::exists(path) ? readOverlayFile(path, rulesId) : Overlay{rulesId};
}

void writeOverlayFile(const QString& path, const Overlay& overlay) {
    const auto text = writeOverlay(overlay);
    if (text.size() > limits::bookBytes) {
        throw Refusal(phrase("The charts have too many cells."));
    }
    refuseToReplaceBook(path);
    saveWholeFile(path, text);
}

void storeOverlay(const Overlay& overlay) {
    const auto path = overlayPath(overlay.rules);
    QFileInfo(path).dir().mkpath(".");
    writeOverlayFile(path, overlay);
}

} // namespace brevet
