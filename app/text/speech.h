#pragma once

#include "rules/book/book.h"

#include <QLocale>
#include <QStringList>

#include <concepts>
#include <memory>

class QTranslator;

namespace brevet {

struct Catalogue;

/// How one reader wants messages worded: a language, the books' catalogues for it, and inches or centimetres.
/// It is a value, cheap to copy and safe on any thread.
class Speech {
public:
    /// English, in inches.
    Speech() = default;
    /// Takes a code such as "de" or, given none, the first of the system's languages that Brevet has.
    /// Refuses a language that it does not have.
    explicit Speech(const QString& code);

    /// The codes of the languages that are compiled in, English first.
    static QStringList languages();

    /// Also knowing the book's own catalogue, texts/<code>.toml, if it has one.
    [[nodiscard]] Speech withBook(const BookTexts& texts) const;
    [[nodiscard]] Speech withCentimetres(bool on) const;
    /// Naming inputs, fields and options by their labels, never by their ids.
    [[nodiscard]] Speech withLabelsOnly() const;

    [[nodiscard]] QString text(const Message& message) const;
    /// A label or other plain text of a book.
    [[nodiscard]] QString bookText(const std::string& english) const { return text(bookPhrase(english)); }

    [[nodiscard]] const QString& language() const { return code_; }
    [[nodiscard]] QLocale locale() const { return QLocale(code_); }
    [[nodiscard]] bool usesCentimetres() const { return wording_.centimetres; }

private:
    QString code_ = QStringLiteral("en");
    Language wording_;
    /// Both are null in English.
    std::shared_ptr<const QTranslator> phrases_;
    std::shared_ptr<const Catalogue> books_;
};

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A template, so that a text in quotes does not fit both this and the engine's own.
Message literal(const std::same_as<QString> auto& text) {
    return literal(text.toStdString());
}

} // namespace brevet
