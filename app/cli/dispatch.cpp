#include "app/cli/verb.h"

#include "app/game/recovery.h"
#include "app/library/library.h"
#include "app/table/verbs.h"
#include "app/text/speech.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"

#include <QJsonDocument>

#include <ostream>

namespace brevet {
namespace {

QString verbHelp(const Verb& verb, const Speech& speech) {
    return "  " + qt(verb.usage.synopsis()) + "\n      " + speech.text(verb.usage.purpose) + '\n';
}

QString generalHelp(const Speech& speech) {
    auto text =
        speech.text(phrase("Brevet, a referee’s assistant for miniature wargames. Usage: brevet-cli VERB … [--json]")) +
        "\n\n";
    for (const auto& verb : allVerbs()) {
        text += verbHelp(verb, speech);
    }
    return text + '\n' +
           speech.text(linesOf(
               {phrase(
                    "--dice 3,4 gives real dice in the order in which they are rolled; those left out are rolled. --cm shows distances in centimetres, and --lang de chooses a language."),
                phrase("The exit status is 0 when done, 1 when refused and 2 for a wrong call.")})) +
           '\n';
}

const Verb& verbNamed(const std::string& name) {
    const auto found = std::ranges::find_if(allVerbs(), [&](const Verb& verb) { return verb.usage.name == name; });
    return found != allVerbs().end() ? *found : throw unknownVerb(name, namesOf(allVerbs()));
}

void chooseSpeech(Call& call) {
    const bool centimetres = call.speech.usesCentimetres() || call.command.has(flags::centimetres);
    if (call.command.has(flags::language)) {

        call.speech = Speech(qt(call.command.flag(flags::language)));
    }
    call.speech = call.speech.withCentimetres(centimetres);
}

Reply answer(Call& call) {
    auto& command = call.command;
    if (command.has(flags::version)) {
        return {{{"version", BREVET_VERSION}}, "Brevet " BREVET_VERSION "\n"};
    }
    if (command.verb == "help" || command.has(flags::help)) {
        const auto asked = command.verb != "help" ? command.verb : join(command.words, " ");
        return {.text = asked.empty() ? generalHelp(call.speech) : verbHelp(verbNamed(asked), call.speech)};
    }
    if (command.verb.empty()) {
        throw WrongCall(literal(generalHelp(call.speech).trimmed()));
    }
    const auto& verb = verbNamed(command.verb);
    std::unique_ptr<Game> opened;
    if (call.game != nullptr) {
        if (command.verb == "play") {
            throw WrongCall(phrase("A game is already being played."));
        }
        call.game->refresh();
    } else if (verb.opens == Opens::Game) {
        opened = openGameOrNameBackup(qt(command.takeWord("GAME")));
        call.game = opened.get();
    }
    if (opened || (call.game != nullptr && command.has(flags::language))) {
        call.speech = call.speech.withBook(call.game->book()->texts);
    }
    auto reply = verb.run(call);
    if (opened) {
        opened->finishBackups();
    }
    if (const auto trouble = call.game != nullptr ? call.game->trouble() : Message(); !trouble.empty()) {
        call.streams.err << call.speech.text(trouble).toStdString() << '\n';
    }
    return reply;
}

void printJson(const QJsonObject& object, std::ostream& out) {
    out << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

} // namespace

Viewer Call::viewer() const {
    if (!command.has(flags::side)) {
        return Viewer::umpire();
    }
    const auto draft = game->draft();
    return Viewer::side(draft.idOf(findSubject(draft, command.flag(flags::side), only(Kind::Side))));
}

BookPtr Call::open(const std::string& bookIdOrPath) {
    auto book = openBook(qt(bookIdOrPath));
    speech = speech.withBook(book->texts);
    return book;
}

const std::vector<Verb>& allVerbs() {
    static const auto verbs = [] {
        std::vector<Verb> all;
        for (const auto group : {listVerbs, chartsVerbs, calcVerbs, newVerbs, rosterVerbs, showVerbs, clerkVerbs,
                                 printVerbs, playersVerbs, playVerbs, serveVerbs, authoringVerbs, verifyVerbs}) {
            std::ranges::move(group(), std::back_inserter(all));
        }
        return all;
    }();
    return verbs;
}

bool mayDraw(const std::vector<std::string>& words) {
    try {
        const auto command = parseCommand(words, usagesOf(allVerbs()));
        return command.verb == "play" || command.has(flags::output);
    } catch (const WrongCall&) {
        return false;
    }
}

int runCommand(const std::vector<std::string>& words, Streams streams, Call* playing) {
    // In `play` every line is answered, so that a script never waits for one.
    const bool answersAll = playing != nullptr && playing->wantsJson();
    Call call = playing != nullptr ? *playing : Call{.streams = streams, .speech = Speech(QString())};
    const auto refuse = [&](const Refusal& refusal, int status) {
        auto text = call.speech.text(refusal.reason);
        if (answersAll) {
            printJson({{"error", text}, {"status", status}}, streams.out);
        }
        if (refusal.overrulable) {
            text += ' ' + call.speech.text(phrase("Add --overrule to do it anyway."));
        }
        streams.out.flush();
        streams.err << text.toStdString() << '\n';
        return status;
    };
    try {
        call.command = parseCommand(words, usagesOf(allVerbs()));
        if (answersAll) {
            call.command.flags.emplace(flags::json.name, "");
        }
        chooseSpeech(call);
        const auto reply = answer(call);
        if (playing != nullptr) {
            playing->speech = call.speech;
        }
        if (call.wantsJson() && (answersAll || !reply.json.isEmpty())) {
            printJson(reply.json.isEmpty() ? QJsonObject{{"text", reply.text}} : reply.json, streams.out);
        } else {
            streams.out << reply.text.toStdString();
        }
        if (!streams.out.flush()) {
            throw Refusal(phrase("The command was carried out, but its answer could not be written."));
        }
        return reply.status;
    } catch (const WrongCall& wrong) {
        return refuse(wrong, 2);
    } catch (const Refusal& refusal) {
        return refuse(refusal, 1);
    }
}

} // namespace brevet
