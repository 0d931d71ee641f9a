#include "app/library/library.h"

#include "app/library/overlay_store.h"
#include "app/library/packed_book.h"
#include "app/library/saving.h"
#include "app/text/encoding.h"
#include "app/text/speech.h"
#include "rules/book/node.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace brevet {
namespace {

const QString bundledRoot = QStringLiteral(":/data");

bool isMainFile(const QString& name) {
    return name == u"rules.toml" || name == u"scenario.toml";
}

/// A book is one file, or the .toml files of a folder and of its texts/ subfolder, the main file first.
BookTexts filesAt(const QString& path, Layer layer) {
    const QFileInfo info(path);
    if (!info.isDir()) {
        return unpacked({layer, info.fileName().toStdString(), readBookFile(path)});
    }
    const QDir folder(path);
    auto names = folder.entryList({"*.toml"}, QDir::Files, QDir::Name);
    std::ranges::stable_partition(names, isMainFile);
    for (const auto& name : QDir(folder.filePath("texts")).entryList({"*.toml"}, QDir::Files, QDir::Name)) {
        names << "texts/" + name;
    }
    BookTexts texts;
    std::size_t bytes = 0;
    for (const auto& name : names) {
        const QFileInfo file(folder.filePath(name));
        if (!file.canonicalFilePath().startsWith(info.canonicalFilePath() + '/')) {
            throw Refusal(
                phrase("{file} is a link that leads out of its folder.").with("file", literal(file.filePath())));
        }
        texts.push_back({layer, name.toStdString(), readBookFile(file.filePath())});
        bytes += texts.back().text.size();
        if (bytes > limits::bookBytes || texts.size() > limits::bookFiles) {
            throw Refusal(phrase("A rule set and its scenario can have at most 100 files and 2 MB together."));
        }
    }
    if (texts.empty()) {
        throw Refusal(phrase("There is no .toml file in {folder}.").with("folder", literal(path)));
    }
    return texts;
}

std::optional<Node> headingOf(const SourceFile& file, std::string_view key) {
    Problems reportedOnLoading;
    const auto document = parseToml(file, reportedOnLoading);
    const auto* heading = document ? document->find(key) : nullptr;
    return heading != nullptr ? std::optional(*heading) : std::nullopt;
}

/// The [rules] or [scenario] heading, from the first file that has it.
std::optional<Node> headingIn(const BookTexts& texts, std::string_view key) {
    for (const auto& file : texts) {
        if (file.name.find('/') != std::string::npos) {
            continue;
        }
        // It usually stands before the first block, and then the rest need not be parsed.
        const auto firstBlock = file.text.find("\n[[");
        auto heading = headingOf({file.layer, file.name, file.text.substr(0, firstBlock)}, key);
        if (!heading && firstBlock != std::string::npos) {
            heading = headingOf(file, key);
        }
        if (heading) {
            return heading;
        }
    }
    return std::nullopt;
}

void addToShelf(const QFileInfo& info, bool isScenario, std::vector<ShelfEntry>& entries) {
    try {
        const std::string key = isScenario ? "scenario" : "rules";
        const bool bundled = info.filePath().startsWith(bundledRoot);
        const auto place = bundled ? info.filePath() + '/' + qt(key) + ".toml" : info.filePath();
        const auto heading = headingIn(filesAt(place, Layer::Rules), key);
        if (!heading) {
            return;
        }
        const auto words = [&](std::string_view part) { return std::string(trimmed(heading->textOf(part))); };
        entries.push_back({{words("id"), words("name"), words("about"), words("source")},
                           isScenario,
                           words("rules"),
                           info.filePath(),
                           bundled});
    } catch (const Refusal&) {
        // One unreadable book must not hide the others. Opening it by its path tells what is wrong.
        return;
    }
}

QString pathOfId(const std::string& id, bool rulesOnly) {
    for (const auto& kind : rulesOnly ? QStringList{"rules"} : QStringList{"rules", "scenarios"}) {
        const auto bundled = bundledRoot + '/' + kind + '/' + qt(id);
        if (!id.empty() && id == slug(id) && QFileInfo(bundled).isDir()) {
            return bundled;
        }
    }
    std::vector<std::string> known;
    for (const auto& entry : shelf(rulesOnly ? Shelved::RuleSets : Shelved::All)) {
        if (entry.title.id == id) {
            return entry.path;
        }
        known.push_back(entry.title.id);
    }
    auto complaint = rulesOnly ? phrase("There is no rule set “{id}”.")
                               : phrase("There is no rule set, scenario, folder or file “{id}”.");
    throw unknownWord(std::move(complaint).with("id", id), id, known);
}

} // namespace

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/brevet";
}

std::vector<ShelfEntry> shelf(Shelved which) {
    std::vector<ShelfEntry> entries;
    for (const auto& root : {bundledRoot, userDataFolder()}) {
        for (const bool isScenario : {false, true}) {
            const QDir folder(root + (isScenario ? "/scenarios" : "/rules"), "*.toml", QDir::Name,
                              QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot);
            const bool isWanted = !isScenario || which == Shelved::All;
            for (const auto& info : isWanted ? folder.entryInfoList() : QFileInfoList()) {
                addToShelf(info, isScenario, entries);
            }
        }
    }
    return entries;
}

QString pathOfBook(const QString& idOrPath) {
    // A stray file that happens to share a book's id must not hide the book.
    const QFileInfo given(idOrPath);
    const bool isPath = given.exists() && (idOrPath != qt(slug(idOrPath.toStdString())) ||
                                           !QDir(idOrPath).entryList({"*.toml"}).isEmpty());
    return isPath ? idOrPath : pathOfId(idOrPath.toStdString(), false);
}

BookTexts ownFilesOf(const QString& idOrPath) {
    return filesAt(pathOfBook(idOrPath), Layer::Rules);
}

BookTexts ruleSetFiles(const std::string& id) {
    return filesAt(pathOfId(id, true), Layer::Rules);
}

BookTexts withItsRules(BookTexts own, Problems& problems) {
    const auto scenario = headingIn(own, "rules") ? std::nullopt : headingIn(own, "scenario");
    if (!scenario) {
        return own;
    }
    const auto* named = scenario->find("rules");
    if (named == nullptr) {
        problems.push_back({scenario->file, scenario->line, phrase("This needs the key “{key}”.").with("key", "rules"),
                            Problem::Kind::MissingKey});
        return {};
    }
    BookTexts texts;
    try {
        texts = ruleSetFiles(named->text);
    } catch (const Refusal& refusal) {
        problems.push_back({scenario->file, named->line, refusal.reason});
        return {};
    }
    for (auto& file : own) {
        texts.push_back({Layer::Scenario, std::move(file.name), std::move(file.text)});
    }
    return texts;
}

BookTexts textsOf(const QString& idOrPath) {
    Problems problems;
    auto texts = withItsRules(ownFilesOf(idOrPath), problems);
    if (!problems.empty()) {
        throw Refusal(problems.front().message());
    }
    const auto rules = headingIn(texts, "rules");
    return rules ? withStoredOverlay(std::move(texts), rules->textOf("id")) : texts;
}

BookPtr openBook(const QString& idOrPath) {
    return loadBook(textsOf(idOrPath));
}

std::string readWholeFile(const QString& path, std::size_t mostBytes) {
    if (isGameFile(path)) {
        throw Refusal(phrase("{file} is a game, not a text.").with("file", literal(path)));
    }
    QFile file(path);
    if (const bool isPlain = QFileInfo(path).isFile(); !isPlain || !file.open(QIODevice::ReadOnly)) {
        const auto notPlain = file.exists() ? phrase("it is not a plain file") : phrase("there is no such file");
        const auto cause = isPlain ? literal(file.errorString()) : notPlain;
        throw Refusal(phrase("{file} cannot be read: {cause}.").with("file", literal(path)).with("cause", cause));
    }
    if (file.size() > static_cast<qint64>(mostBytes)) {
        throw Refusal(phrase("{file} is larger than {size} MB.")
                          .with("file", literal(path))
                          .with("size", static_cast<std::int64_t>(mostBytes >> 20U)));
    }
    return file.readAll().toStdString();
}

std::string readBookFile(const QString& path) {
    return decodeText(readWholeFile(path, limits::bookBytes));
}

} // namespace brevet
