#include "app/cli/verb.h"

#include "app/game/correction.h"
#include "app/text/speech.h"
#include "rules/core/spelling.h"

#include <QJsonArray>

namespace brevet {
namespace {

std::set<int> entriesNamed(const Command& command, const std::string& flag) {
    std::set<int> numbers;
    for (const auto& list : command.all(flag)) {
        for (const auto& number : split(list, ',')) {
            numbers.insert(countFrom(number, "--" + flag));
        }
    }
    return numbers;
}

Reply previewReply(const std::vector<Consequence>& consequences) {
    static const QStringList kinds{"same", "changed", "dropped", "needs-dice", "refused"};
    QJsonArray array;
    QString text;
    for (const auto& each : consequences) {
        array.append(QJsonObject{{"entry", each.entry},
                                 {"effect", kinds[static_cast<int>(each.kind)]},
                                 {"before", textOf(each.before)},
                                 {"after", textOf(each.after)}});
        text += QString::number(each.entry).rightJustified(5) + "  " + textOf(each.before) + "\n       → " +
                textOf(each.effect()) + '\n';
    }
    return {{{"consequences", array}}, text};
}

Reply correctEntry(Call& call) {
    auto& command = call.command;
    auto& game = *call.game;
    const int entry = countFrom(command.takeWord("ENTRY"), "ENTRY");
    Correction correction{entry, mendedAction(game, entry, command.inputs()), command.faces(),
                          entriesNamed(command, "keep"), entriesNamed(command, "drop")};
    applyAdjustments(command, correction.mended);
    if (command.has("preview")) {
        return previewReply(previewCorrection(game, correction));
    }
    return recordReply(game, applyCorrection(game, correction));
}

} // namespace

std::vector<Verb> correctVerbs() {
    return {
        {"correct",
         "GAME ENTRY [name=value…] [--preview] [--keep N] [--drop N] [--dice FACES] [--overrule] [--modifier N:LABEL] [--result name=value] [--note TEXT]",
         phrase("Resolves an entry again with mended inputs and the same dice, and then each later one."),
         correctEntry}};
}

} // namespace brevet
