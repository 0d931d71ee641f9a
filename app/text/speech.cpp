#include "app/text/speech.h"

#include "app/text/catalogue.h"

#include <QCoreApplication>

#include <mutex>

namespace brevet {
namespace {

struct Speech {
    std::mutex mutex;
    QString code = QStringLiteral("en");
    bool centimetres = false;
    Catalogue books;
};

Speech& speech() {
    static Speech instance;
    return instance;
}

Message withNamesFrom(const Catalogue& catalogue, Message message) {
    if (message.kind == Message::Kind::Name) {
        message.text = catalogue.nameFor(message.text);
    }
    for (auto& part : message.parts) {
        part = withNamesFrom(catalogue, std::move(part));
    }
    return message;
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
            const auto found = current.books.texts.find(source);
            return found != current.books.texts.end()
                       ? found->second
                       : QCoreApplication::translate("Phrase", source.c_str()).toStdString();
        };
    }
    return qt(english ? render(message, language) : render(withNamesFrom(current.books, message), language));
}

QString bookText(const std::string& english) {
    return textOf(bookPhrase(english));
}

void setSpeechLanguage(const QString& code) {
    const std::lock_guard lock(speech().mutex);
    speech().code = code;
    speech().books = {};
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
    speech().books.add(texts, speech().code.toStdString());
}

} // namespace brevet
