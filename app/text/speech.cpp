#include "app/text/speech.h"

#include "rules/book/node.h"

#include <QCoreApplication>

#include <mutex>
#include <unordered_map>

namespace brevet {
namespace {

struct Speech {
    std::mutex mutex;
    QString code = QStringLiteral("en");
    bool centimetres = false;
    std::unordered_map<std::string, std::string> bookCatalogue;
};

Speech& speech() {
    static Speech instance;
    return instance;
}

} // namespace

QString textOf(const Message& message) {
    auto& current = speech();
    const std::lock_guard lock(current.mutex);
    const bool english = current.code == u"en";
    Language language{
        .zeroIsSingular = current.code == u"fr", .decimalComma = !english, .centimetres = current.centimetres};
    if (!english) {
        language.translate = [&](const std::string& source) {
            const auto found = current.bookCatalogue.find(source);
            return found != current.bookCatalogue.end()
                       ? found->second
                       : QCoreApplication::translate("Phrase", source.c_str()).toStdString();
        };
    }
    return qt(render(message, language));
}

QString bookText(const std::string& english) {
    return textOf(bookPhrase(english));
}

void setSpeechLanguage(const QString& code) {
    const std::lock_guard lock(speech().mutex);
    speech().code = code;
    speech().bookCatalogue.clear();
}

QString speechLanguage() {
    const std::lock_guard lock(speech().mutex);
    return speech().code;
}

void setCentimetres(bool on) {
    const std::lock_guard lock(speech().mutex);
    speech().centimetres = on;
}

bool usesCentimetres() {
    const std::lock_guard lock(speech().mutex);
    return speech().centimetres;
}

void learnBookTexts(const BookTexts& texts) {
    const std::lock_guard lock(speech().mutex);
    for (const auto& file : texts) {
        if (file.name != "texts/" + speech().code.toStdString() + ".toml") {
            continue;
        }
        // A faulty catalogue leaves the book in its own language, which is no reason to stop a game.
        Problems ignored;
        const auto catalogue = parseToml(file, ignored);
        const auto* table = catalogue ? catalogue->find("texts") : nullptr;
        if (table == nullptr) {
            continue;
        }
        for (const auto& entry : table->children) {
            if (!entry.text.empty()) {
                speech().bookCatalogue[entry.key] = entry.text;
            }
        }
    }
}

} // namespace brevet
