#include "app/text/languages.h"

#include "app/text/speech.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace brevet {

QStringList availableLanguages() {
    QStringList codes{"en"};
    for (const auto& file : QDir(":/i18n").entryInfoList({"brevet_*.qm"}, QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

void useLanguage(const QString& code) {
    const auto available = availableLanguages();
    auto chosen = code;
    for (const auto& preferred : QLocale::system().uiLanguages() + QStringList{"en"}) {
        if (chosen.isEmpty() && available.contains(preferred.section('-', 0, 0))) {
            chosen = preferred.section('-', 0, 0);
        }
    }
    if (!available.contains(chosen)) {
        throw Refusal(phrase("{what}: “{text}” is not one of {choices}.")
                          .with("what", "--lang")
                          .with("text", literal(code))
                          .with("choices", literal(available.join(", "))));
    }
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
    setSpeechLanguage(chosen);
}

} // namespace brevet
