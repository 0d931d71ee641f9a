#include "app/cli/verb.h"

#include "app/text/catalogue.h"

namespace brevet {
namespace {

Reply listTexts(Call& call) {
    const auto book = call.open(call.command.takeWord("BOOK"));
    const auto catalogue = catalogueToFill(*book, call.command.takeWord("LANGUAGE"));
    call.command.expectNoMoreWords();
    const auto objectOf = [](const std::map<std::string, std::string>& table) {
        QJsonObject object;
        for (const auto& [english, translated] : table) {
            object[qt(english)] = qt(translated);
        }
        return object;
    };
    return {{{"names", objectOf(catalogue.names)}, {"texts", objectOf(catalogue.texts)}}, qt(catalogue.toToml())};
}

} // namespace

std::vector<Verb> textsVerbs() {
    return {{{"texts",
              "BOOK LANGUAGE",
              {},
              phrase("Prints a book’s catalogue for a language, with a blank for each text still to translate.")},
             listTexts}};
}

} // namespace brevet
