#include "app/cli/verb.h"

#include "app/authoring/pack.h"
#include "app/library/library.h"
#include "app/library/saving.h"

#include <QFileInfo>

namespace brevet {
namespace {

Reply packBook(Call& call) {
    const auto scenario = qt(call.command.takeWord("SCENARIO"));
    const auto path = qt(call.command.takeWord("FILE"));
    call.command.expectNoMoreWords();
    if (QFileInfo::exists(path)) {
        throw Refusal(phrase("{file} already exists. Choose another name.").with("file", literal(path)));
    }
    saveWholeFile(path, packScenario(ownFilesOf(scenario)));
    return {{{"file", path}}, call.speech.text(phrase("Packed as {file}.").with("file", literal(path))) + '\n'};
}

} // namespace

std::vector<Verb> packVerbs() {
    return {
        {{"pack",
          "SCENARIO FILE",
          {},
          phrase("Packs a scenario as one .toml file to pass on, with its rule set unless that comes with Brevet.")},
         packBook}};
}

} // namespace brevet
