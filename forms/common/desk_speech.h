#pragma once

#include "app/text/speech.h"

namespace brevet {

/// The umpire's own language and units. There is one for all windows, as there is for Qt's own texts. It belongs to
/// the window's thread: hand a copy to any other.
Speech& deskSpeech();
/// Takes a code such as "de", or none for the system's language. Books must be learnt again afterwards.
void useLanguage(const QString& code);

inline void learnBookTexts(const BookTexts& texts) {
    deskSpeech() = deskSpeech().withBook(texts);
}
inline QString textOf(const Message& message) {
    return deskSpeech().text(message);
}
inline QString bookText(const std::string& english) {
    return deskSpeech().bookText(english);
}

} // namespace brevet
