#include "app/text/languages.h"

#include "app/text/speech.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace brevet {

QStringList availableLanguages() {
    return Speech::languages();
}

void useLanguage(const QString& code) {
    const auto speech = Speech(code).withCentimetres(usesCentimetres());
    const auto& chosen = speech.language();
    if (chosen == speechLanguage()) {
        return;
    }
    auto* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("brevetTranslator"));
    for (const auto& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen, ":/i18n/brevet_" + chosen}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("brevetTranslator");
        if (chosen != u"en" && translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    setDeskSpeech(speech);
}

} // namespace brevet
