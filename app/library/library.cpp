#include "app/library/library.h"

#include "app/library/book_files.h"
#include "app/library/module_shelf.h"
#include "app/library/overlay_store.h"
#include "app/library/saving.h"
#include "app/text/encoding.h"
#include "app/text/speech.h"
#include "rules/book/modules.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace brevet {
namespace {

QString pathOfId(const std::string& id, bool rulesOnly) {
    for (const auto& kind : rulesOnly ? QStringList{"rules"} : QStringList{"rules", "scenarios"}) {
        const auto bundled = bundledFolder() + '/' + kind + '/' + qt(id);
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
    for (const auto& entry : rulesOnly ? std::vector<ShelfEntry>{} : moduleShelf()) {
        if (entry.title.id == id) {
            return entry.path;
        }
    }
    auto complaint = rulesOnly ? phrase("There is no rule set “{id}”.")
                               : phrase("There is no rule set, scenario, folder or file “{id}”.");
    throw unknownWord(std::move(complaint).with("id", id), id, known);
}

} // namespace

QString userDataFolder() {
    return QDir::fromNativeSeparators(qEnvironmentVariable(
        "BREVET_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/brevet"));
}

std::vector<ShelfEntry> shelf(Shelved which) {
    std::vector<ShelfEntry> entries;
    for (const auto& root : {bundledFolder(), userDataFolder()}) {
        for (const bool isScenario : {false, true}) {
            if (!isScenario || which == Shelved::All) {
                addToShelf(root + (isScenario ? "/scenarios" : "/rules"), isScenario ? "scenario" : "rules", entries);
            }
        }
    }
    // The first rule set is the one offered, and that should be a published game, not a pattern to copy.
    std::ranges::stable_sort(entries, {}, [](const ShelfEntry& entry) {
        return std::tuple(!entry.bundled, entry.isScenario, entry.bundled && entry.title.source.empty());
    });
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
        return moduleIdIn(own).empty() ? withItsModules(own, problems) : withAHost(own, problems);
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
    return withItsModules(texts, problems);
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
