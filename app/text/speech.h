#pragma once

#include "rules/book/book.h"

#include <QString>

namespace brevet {

/// A message in the user's language and units. Safe to call from any thread.
QString textOf(const Message& message);
/// A label or other plain text of a book, in the user's language.
QString bookText(const std::string& english);

/// Takes a code such as "de". Books must be learnt again afterwards.
void setSpeechLanguage(const QString& code);
QString speechLanguage();
void setCentimetres(bool on);
bool usesCentimetres();
/// Adds the book's own catalogue for the present language, texts/<code>.toml, if it has one.
void learnBookTexts(const BookTexts& texts);

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
/// A template, so that a text in quotes does not fit both this and the engine's own.
Message literal(const std::same_as<QString> auto& text) {
    return literal(text.toStdString());
}

} // namespace brevet
