#include "app/cli/verb.h"

#include "app/game/recovery.h"
#include "app/text/languages.h"
#include "app/text/speech.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <ostream>

namespace brevet {
namespace {

QString verbHelp(const Verb& verb) {
    return "  " + qt(verb.name + " " + verb.usage).trimmed() + "\n      " + textOf(verb.purpose) + '\n';
}

Reply helpReply(const Verb* wanted) {
    if (wanted != nullptr) {
        return {.text = verbHelp(*wanted)};
    }
    auto text =
        textOf(phrase("Brevet, a referee’s assistant for miniature wargames. Usage: brevet-cli VERB … [--json]")) +
        "\n\n";
    for (const auto& verb : allVerbs()) {
        text += verbHelp(verb);
    }
    text +=
        '\n' +
        textOf(phrase(
            "--dice 3,4 gives real dice in the order in which they are rolled; those left out are rolled. --cm shows distances in centimetres, and --lang de chooses a language.")) +
        '\n';
    return {.text =
                text + textOf(phrase("The exit status is 0 when done, 1 when refused and 2 for a wrong call.")) + '\n'};
}

const Verb& verbNamed(const std::string& name) {
    const auto found = std::ranges::find(allVerbs(), name, &Verb::name);
    if (found != allVerbs().end()) {
        return *found;
    }
    std::vector<std::string> names;
    for (const auto& verb : allVerbs()) {
        names.push_back(verb.name);
    }
    throw WrongCall(unknownWord(phrase("There is no verb “{verb}”.").with("verb", name), name, names).reason);
}

void checkFlags(const Verb& verb, const Command& command) {
    std::vector<std::string> known{"json", "cm", "lang"};
    static const QRegularExpression flagPattern("[ \\[]--?([a-z-]+)");
    for (const auto& match : flagPattern.globalMatch(qt(" " + verb.usage))) {
        known.push_back(match.captured(1).toStdString());
    }
    for (const auto& [name, value] : command.flags) {
        if (std::ranges::count(known, name) == 0) {
            throw WrongCall(
                sentences({phrase("{verb} takes no “{word}”.").with("verb", verb.name).with("word", "--" + name),
                           suggestion(name, known)}));
        }
    }
}

Reply answer(Call call) {
    auto& command = call.command;
    if (command.has("lang")) {
        useLanguage(qt(command.flag("lang")));
    }
    if (command.has("version")) {
        return {{{"version", BREVET_VERSION}}, "Brevet " BREVET_VERSION "\n"};
    }
    if (command.verb == "help") {
        return helpReply(command.words.empty() ? nullptr : &verbNamed(command.words.front()));
    }
    if (command.has("help")) {
        return helpReply(command.verb.empty() ? nullptr : &verbNamed(command.verb));
    }
    if (command.verb.empty()) {
        throw WrongCall(literal(helpReply(nullptr).text.trimmed()));
    }
    const auto& verb = verbNamed(command.verb);
    checkFlags(verb, command);
    if (command.has("cm")) {
        setCentimetres(true);
    }
    std::unique_ptr<Game> opened;
    if (verb.usage.starts_with("GAME") && call.game == nullptr) {
        opened = openGameOrNameBackup(qt(command.takeWord("GAME")));
        call.game = opened.get();
    } else if (call.game != nullptr) {
        if (verb.name == "play") {
            throw WrongCall(phrase("A game is already being played."));
        }
        call.game->refresh();
    }
    call.speech = deskSpeech();
    auto reply = verb.run(call);
    if (opened) {
        opened->finishBackups();
    }
    if (const auto trouble = call.game != nullptr ? call.game->trouble() : Message(); !trouble.empty()) {
        call.streams.err << textOf(trouble).toStdString() << '\n';
    }
    return reply;
}

void printJson(const QJsonObject& object, std::ostream& out) {
    out << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

} // namespace

Viewer Call::viewer() const {
    if (!command.has("for")) {
        return Viewer::umpire();
    }
    const auto draft = game->draft();
    return Viewer::side(draft.idOf(findSubject(draft, command.flag("for"), only(Kind::Side))));
}

const std::vector<Verb>& allVerbs() {
    static const auto verbs = [] {
        std::vector<Verb> all;
        for (const auto group : {
                 listVerbs,
                 chartsVerbs,
                 rollVerbs,
                 calcVerbs,
                 newVerbs,
                 rosterVerbs,
                 showVerbs,
                 actVerbs,
                 correctVerbs,
                 logVerbs,
                 printVerbs,
                 playVerbs,
                 checkVerbs,
                 forecastVerbs,
                 packVerbs,
                 textsVerbs,
                 verifyVerbs,
             }) {
            std::ranges::move(group(), std::back_inserter(all));
        }
        return all;
    }();
    return verbs;
}

int runCommand(const std::vector<std::string>& words, Streams streams, Game* game, bool json) {
    const auto refuse = [&](const Refusal& refusal, int status) {
        auto text = textOf(refusal.reason);
        // In `play` every line is answered, so that a script never waits for one.
        if (json) {
            printJson({{"error", text}, {"status", status}}, streams.out);
        }
        if (refusal.overrulable) {
            text += ' ' + textOf(phrase("Add --overrule to do it anyway."));
        }
        streams.out.flush();
        streams.err << text.toStdString() << '\n';
        return status;
    };
    try {
        auto command = parseCommand(words);
        if (json) {
            command.flags.emplace("json", "");
        }
        const bool asJson = command.has("json");
        const auto reply = answer({std::move(command), game, streams});
        if (asJson && (json || !reply.json.isEmpty())) {
            printJson(reply.json.isEmpty() ? QJsonObject{{"text", reply.text}} : reply.json, streams.out);
        } else {
            streams.out << reply.text.toStdString();
        }
        streams.out.flush();
        return reply.status;
    } catch (const WrongCall& wrong) {
        return refuse(wrong, 2);
    } catch (const Refusal& refusal) {
        return refuse(refusal, 1);
    }
}

} // namespace brevet
