#include "forms/common/desk_speech.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace brevet {

Speech& deskSpeech() {
    static Speech speech = Speech().withLabelsOnly();
    return speech;
}

void useLanguage(const QString& code) {
    const Speech speech(code);
    const auto& chosen = speech.language();
    if (chosen == deskSpeech().language()) {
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
    deskSpeech() = speech.withLabelsOnly().withCentimetres(deskSpeech().usesCentimetres());
}

} // namespace brevet
