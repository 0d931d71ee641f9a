#pragma once

#include <QStringList>

namespace brevet {

/// The codes of the languages that are compiled in, English first.
QStringList availableLanguages();
/// Puts the program into this language or, given none, into the first of the system's that it has.
/// Refuses a language that it does not have.
void useLanguage(const QString& code);

} // namespace brevet
