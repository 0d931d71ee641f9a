#include "app/cli/verb.h"

#include "app/authoring/check.h"
#include "app/library/library.h"

#include <QJsonArray>

namespace brevet {
namespace {

Reply checkBook(Call& call) {
    const auto path = qt(call.command.takeWord("PATH"));
    call.command.expectNoMoreWords();
    const auto checked = checkFiles(ownFilesOf(path));
    QJsonArray problems;
    QString text;
    for (const auto& problem : checked.problems) {
        const auto [cause, suggestion] = findingOf(problem, call.speech);
        problems << QJsonObject{
            {"file", qt(problem.file)}, {"line", problem.line}, {"cause", cause}, {"suggestion", suggestion}};
        text += call.speech.text(Problem{problem.file, problem.line, literal(cause)}.message()) + "\n    " +
                suggestion + '\n';
    }
    const bool sound = problems.isEmpty();
    text += call.speech.text(sound ? phrase("{name}: no problems.").with("name", bookPhrase(checked.book->title().name))
                                   : phrase("{count} {count|problem|problems}.").with("count", problems.size()));
    return {{{"ok", sound}, {"problems", problems}}, text + '\n', sound ? 0 : 1};
}

} // namespace

std::vector<Verb> checkVerbs() {
    return {{{"check", "PATH", {}, phrase("Lists every problem in a scenario or rule set, with its file and line.")},
             checkBook}};
}

} // namespace brevet
