#include "app/table/story.h"

#include "app/table/exchanges.h"
#include "app/text/speech.h"

#include <algorithm>
#include <set>

namespace brevet {
namespace {

bool namesAny(const Message& words, const std::function<bool(SubjectRef)>& matches) {
    if (words.kind == Message::Kind::Name) {
        return matches(subjectAt(static_cast<std::size_t>(words.number.floor())));
    }
    return std::ranges::any_of(words.parts, [&](const Message& part) { return namesAny(part, matches); });
}

bool isBookkeeping(const Message& sentence) {
    static const std::set wordings{phrase("Turn {turn}, {time}: {phase}.").text, phrase("Skipped: {what}.").text,
                                   phrase("Done: {what}.").text,
                                   phrase("The phase is ending: resolve what is due, then move on.").text};
    return wordings.contains(sentence.text);
}

/// The troops that came or went in view, and the objectives that changed.
std::set<SubjectRef> turningPointsOf(const Passing& action) {
    std::set<SubjectRef> subjects;
    for (const auto& change : action.entry.changes.fields) {
        const auto kind = action.after.kindOf(change.subject);
        const auto& field = action.after.book().fields[change.slot];
        if (kind != Kind::Marker && action.known.sees(change.subject) &&
            (change.slot == slot::presence ||
             (kind == Kind::Objective && !field.internal && action.known.read(change.subject, field)))) {
            subjects.insert(change.subject);
        }
    }
    return subjects;
}

/// Those that name such a subject or its command, or else all.
std::vector<Message> keySentencesOf(const Passing& action) {
    const auto subjects = turningPointsOf(action);
    const bool isWhole = action.entry.action.is<act::Note>() || action.after.clock.ended != action.before.clock.ended;
    if (subjects.empty() && !isWhole) {
        return {};
    }
    auto all = action.entry.summaryFor(action.known.viewer()).parts;
    std::erase_if(all, isBookkeeping);
    const auto concerns = [&](SubjectRef named) {
        return indexOf(named) < action.after.subjectCount() && action.after.kindOf(named) != Kind::Side &&
               std::ranges::any_of(
                   subjects, [&](SubjectRef each) { return each == named || belongsTo(action.after, each, named); });
    };
    auto naming = all;
    std::erase_if(naming, [&](const Message& sentence) { return !namesAny(sentence, concerns); });
    return isWhole || naming.empty() ? all : naming;
}

/// Knows a notable result by its words, so that it finds those of automatic rules, and none that the viewer was not
/// told.
class Notables {
public:
    explicit Notables(const Book& book) {
        const auto marksOne = [](const Procedure& procedure) {
            return std::ranges::any_of(procedure.results, &Result::notable);
        };
        const bool marksAny =
            std::ranges::any_of(book.procedures, marksOne) || std::ranges::any_of(book.hooks, marksOne);
        for (const auto* procedures : {&book.procedures, &book.hooks}) {
            for (const auto& procedure : *procedures) {
                takeResultsOf(procedure, marksAny);
            }
        }
    }

    [[nodiscard]] bool has(const Message& sentence) const {
        const bool isBareResult = sentence.text == phrase("{what}: {value}.").text && sentence.parts.size() == 2;
        return wordings_.contains(isBareResult ? sentence.parts[0].text + '\n' + sentence.parts[1].text
                                               : sentence.text);
    }
    /// A result with no sentence of its own shows only in the working.
    [[nodiscard]] bool hasAnAsideOf(const Telling& told) const {
        return std::ranges::any_of(told.working,
                                   [&](const Line& line) { return line.kind == Line::Kind::Aside && has(line.label); });
    }

private:
    void takeResultsOf(const Procedure& procedure, bool onlyMarked) {
        for (const auto& result : procedure.results) {
            if (onlyMarked ? result.notable : !procedure.stageOf.empty()) {
                wordings_.insert(result.effects.say ? result.effects.say.text : procedure.label + '\n' + result.label);
            }
        }
    }

    std::set<std::string> wordings_;
};

Episode episodeOf(const Exchange& exchange, const Notables& notables, const std::set<std::string>& keySentences) {
    Episode episode;
    const auto tellOnce = [&](const Message& sentence) {
        if (!sentence.empty() && std::ranges::count(episode.sentences, sentence) == 0) {
            episode.sentences.push_back(sentence);
        }
    };
    for (const auto& [number, record, told] : exchange.entries) {
        auto said = told.sentence.parts;
        said.insert(said.end(), told.secret.parts.begin(), told.secret.parts.end());
        said.push_back(told.note);
        std::erase_if(said, [&](const Message& sentence) {
            return !notables.has(sentence) && !keySentences.contains(render(sentence)) &&
                   (sentence != told.headline || isBookkeeping(sentence) || !notables.hasAnAsideOf(told));
        });
        if (!said.empty() && &told != &exchange.entries.front().told) {
            tellOnce(exchange.entries.front().told.headline);
        }
        std::ranges::for_each(said, tellOnce);
        episode.house = episode.house || (told.house && !said.empty());
    }
    return episode;
}

} // namespace

std::map<int, std::vector<Episode>> storyOf(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    std::map<int, std::set<std::string>> keySentences;
    rewindGame(game, viewer, 1, progress.part(0, 0.4), [&](const Passing& action) {
        for (const auto& sentence : keySentencesOf(action)) {
            keySentences[action.entry.turn].insert(render(sentence));
        }
    });
    const Notables notables(*game.book());
    std::map<int, std::vector<Episode>> story;
    for (const auto& turn : exchangesByTurn(game, viewer, progress.part(0.4, 1))) {
        for (const auto& exchange : turn.exchanges) {
            auto episode = episodeOf(exchange, notables, keySentences[turn.turn]);
            if (turn.turn > 0 && !episode.sentences.empty()) {
                story[turn.turn].push_back(std::move(episode));
            }
        }
    }
    return story;
}

QString storyText(const Message& sentence, const Speech& speech) {
    auto whole = speech.text(sentence);
    // A colon in a name or a note is not the sentence's own, so the wording is searched with its blanks unfilled.
    const auto wording = speech.text(Message{.kind = sentence.kind, .text = sentence.text});
    const auto front = wording.section(": ", 0, 0).trimmed();
    const auto tail = wording.section(": ", 1);
    const auto isNamedInTail = [&](const Message& part) {
        return tail.contains('{' + qt(part.fills) + '}') && namesAny(part, [](SubjectRef) { return true; });
    };
    if (sentence.kind != Message::Kind::Phrase || tail.isEmpty() || whole.count(": ") != wording.count(": ") ||
        !front.contains(' ') || std::ranges::any_of(sentence.parts, isNamedInTail)) {
        return whole;
    }
    return whole.section(": ", 0, 0).trimmed() + '.';
}

} // namespace brevet
