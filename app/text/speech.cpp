#include "app/text/speech.h"

#include "app/text/catalogue.h"

#include <QDir>
#include <QTranslator>

namespace brevet {
namespace {

Message withNamesFrom(const Catalogue& catalogue, Message message) {
    if (message.kind == Message::Kind::Name) {
        message.text = catalogue.nameFor(message.text);
    }
    for (auto& part : message.parts) {
        part = withNamesFrom(catalogue, std::move(part));
    }
    return message;
}

QString systemLanguage() {
    const auto available = Speech::languages();
    for (const auto& preferred : QLocale::system().uiLanguages()) {
        if (available.contains(preferred.section('-', 0, 0))) {
            return preferred.section('-', 0, 0);
        }
    }
    return available.front();
}

} // namespace

QStringList Speech::languages() {
    QStringList codes{"en"};
    for (const auto& file : QDir(":/i18n").entryInfoList({"brevet_*.qm"}, QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

Speech::Speech(const QString& code) : code_(code.isEmpty() ? systemLanguage() : code) {
    if (code_ == u"en") {
        return;
    }
    auto phrases = std::make_shared<QTranslator>();
    if (!languages().contains(code_) || !phrases->load(":/i18n/brevet_" + code_)) {
        throw Refusal(phrase("{what}: “{text}” is not one of {choices}.")
                          .with("what", "--lang")
                          .with("text", literal(code))
                          .with("choices", literal(languages().join(", "))));
    }
    phrases_ = std::move(phrases);
    books_ = std::make_shared<Catalogue>();
    wording_ = {.zeroIsSingular = code_ == u"fr", .decimalPoint = locale().decimalPoint().toStdString()};
}

Speech Speech::withBook(const BookTexts& texts) const {
    auto speech = *this;
    if (books_) {
        auto books = std::make_shared<Catalogue>(*books_);
        books->add(texts, code_.toStdString());
        speech.books_ = std::move(books);
    }
    return speech;
}

Speech Speech::withCentimetres(bool on) const {
    auto speech = *this;
    speech.wording_.centimetres = on;
    return speech;
}

Speech Speech::withLabelsOnly() const {
    auto speech = *this;
    speech.wording_.labelsOnly = true;
    return speech;
}

QString Speech::text(const Message& message) const {
    if (!books_) {
        return qt(render(message, wording_));
    }
    auto wording = wording_;
    wording.translate = [this](const std::string& english) {
        if (const auto found = books_->texts.find(english); found != books_->texts.end()) {
            return found->second;
        }
        const auto translated = phrases_->translate("Phrase", english.c_str());
        return translated.isEmpty() ? english : translated.toStdString();
    };
    return qt(render(withNamesFrom(*books_, message), wording));
}

} // namespace brevet
