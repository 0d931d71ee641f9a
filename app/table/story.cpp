#include "app/table/story.h"

#include "app/table/exchanges.h"
#include "app/text/speech.h"
#include "rules/core/lists.h"

#include <algorithm>
#include <set>

namespace brevet {
namespace {

bool isBookkeeping(const Message& sentence) {
    static const std::set wordings{phrase("Turn {turn}, {time}: {phase}.").text, phrase("Skipped: {what}.").text,
                                   phrase("Done: {what}.").text};
    return wordings.contains(sentence.text) || saysThePhaseIsEnding(sentence);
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

std::optional<SubjectRef> onlyOneNamedIn(const Message& sentence) {
    std::set<SubjectRef> named;
    namesAny(sentence, [&](SubjectRef each) {
        named.insert(each);
        return false;
    });
    return named.size() == 1 ? std::optional(*named.begin()) : std::nullopt;
}

bool namesAnEnemyOf(SubjectRef subject, const Message& sentence, const Passing& action) {
    const auto& draft = action.after;
    return namesAny(sentence, [&](SubjectRef named) {
        return std::max(indexOf(named), indexOf(subject)) < draft.subjectCount() &&
               draft.sideOf(named) != draft.sideOf(subject);
    });
}

/// What one turn's actions show to be worth telling. It takes them newest first, and knows sentences by their English.
class TurnsThreads {
public:
    void add(const Passing& action, const Notables& notables) {
        for (const auto& sentence : keySentencesOf(action)) {
            keySentences_.insert(render(sentence));
        }
        const auto said = action.entry.summaryFor(action.known.viewer());
        const bool isDeed = action.entry.action.is<act::Do>();
        // What comes of meeting an enemy is explained by that meeting, and by no earlier blow.
        Sequels ofThisFight;
        for (auto sentence = said.parts.begin(); sentence != said.parts.end(); ++sentence) {
            const auto subject = notables.has(*sentence) || isKey(*sentence) ? onlyOneNamedIn(*sentence) : std::nullopt;
            if (!subject) {
                continue;
            }
            const auto namesItsEnemy = [&](const Message& each) { return namesAnEnemyOf(*subject, each, action); };
            const bool followsAFight = isDeed && std::any_of(said.parts.begin(), sentence, namesItsEnemy);
            (followsAFight ? ofThisFight : unexplained_)[*subject] = render(*sentence);
        }
        if (isDeed) {
            addBlows(action, said, ofThisFight);
        }
    }

    [[nodiscard]] bool isKey(const Message& sentence) const { return keySentences_.contains(render(sentence)); }
    /// The volley or fight that last hurt the one of whom it tells. These two are empty where there is none.
    [[nodiscard]] Message causeOf(const Message& sentence) const { return lookUp(causes_, sentence); }
    [[nodiscard]] Message tollOf(const Message& blow) const { return lookUp(tolls_, blow); }

private:
    /// For a subject, a sentence about it that wants a cause.
    using Sequels = std::map<SubjectRef, std::string>;

    static Message lookUp(const std::map<std::string, Message>& known, const Message& sentence) {
        const auto found = known.find(render(sentence));
        return found != known.end() ? found->second : Message();
    }

    void addBlows(const Passing& action, const Message& said, const Sequels& ofThisFight) {
        for (const auto& loss : lossesIn(action, Reckoning::Men)) {
            const auto* struck =
                firstWhere(said.parts, [&](const Message& each) { return namesAnEnemyOf(loss.subject, each, action); });
            if (loss.lost <= 0 || struck == nullptr) {
                continue;
            }
            const auto sequel = unexplained_.extract(loss.subject);
            if (ofThisFight.contains(loss.subject)) {
                causes_[ofThisFight.at(loss.subject)] = withoutPositions(*struck);
            } else if (sequel) {
                causes_[sequel.mapped()] = withoutPositions(*struck);
            }
            // Heavy is a third of what it had. Guns and the like are too few for that to mean much.
            if (loss.measure == measureOfMen && loss.lost * 2 >= loss.left) {
                addToll(*struck, loss, action);
            }
        }
    }

    void addToll(const Message& blow, const Loss& loss, const Passing& action) {
        keySentences_.insert(render(blow));
        const auto isVictim = [&](SubjectRef named) { return named == loss.subject; };
        // A sentence that does not name its victim may be said of several fights in a turn.
        if (namesAny(blow, isVictim)) {
            const bool isStated = std::ranges::any_of(lossesIn(action, Reckoning::Points), [&](const Loss& points) {
                return points.subject == loss.subject && endsWithLoss(blow, points.subject, points.lost);
            });
            auto words = isStated
                             ? phrase("That is {count} men.")
                             : phrase("{unit} loses {count} men.").with("unit", action.known.describe(loss.subject));
            const auto toll = std::move(words).with("count", loss.lost);
            auto& known = tolls_.try_emplace(render(blow), toll).first->second;
            known = known == toll ? toll : Message();
        }
    }

    std::set<std::string> keySentences_;
    Sequels unexplained_;
    std::map<std::string, Message> causes_;
    std::map<std::string, Message> tolls_;
};

/// A blow that was told on its own is told with its sequel instead.
void addEpisode(std::vector<Episode>& episodes, Episode episode) {
    const auto isRetold = [&](const Episode& earlier) {
        return earlier.sentences.size() < episode.sentences.size() &&
               !std::ranges::search(episode.sentences, earlier.sentences).empty();
    };
    std::erase_if(episodes, isRetold);
    episodes.push_back(std::move(episode));
}

Episode episodeOf(const Exchange& exchange, const Notables& notables, const TurnsThreads& threads) {
    Episode episode;
    std::vector<Message> inPlay;
    std::vector<Message> chosen;
    const auto tellOnce = [&](const Message& sentence) {
        if (!sentence.empty() && std::ranges::count(chosen, sentence) == 0) {
            chosen.push_back(sentence);
        }
    };
    for (const auto& [number, record, told] : exchange.entries) {
        auto said = told.sentence.parts;
        said.insert(said.end(), told.secret.parts.begin(), told.secret.parts.end());
        said.push_back(told.note);
        inPlay.insert(inPlay.end(), said.begin(), said.end());
        std::erase_if(said, [&](const Message& sentence) {
            return !notables.has(sentence) && !threads.isKey(sentence) &&
                   (sentence != told.headline || isBookkeeping(sentence) || !notables.hasAnAsideOf(told));
        });
        const bool isFirst = &told == &exchange.entries.front().told;
        if (!said.empty() && !isFirst) {
            tellOnce(exchange.entries.front().told.headline);
        }
        for (const auto& sentence : said) {
            const auto cause = threads.causeOf(sentence);
            // In the middle of an exchange, a blow from before it would be out of its order.
            if (isFirst || std::ranges::count(inPlay, cause) > 0) {
                tellOnce(cause);
            }
            tellOnce(sentence);
        }
        episode.house = episode.house || (told.house && !said.empty());
    }
    // A blow from before the exchange is not found in it, and so comes first.
    std::ranges::stable_sort(chosen, {}, [&](const Message& sentence) {
        const auto place = std::ranges::find(inPlay, sentence);
        return place != inPlay.end() ? place - inPlay.begin() : -1;
    });
    for (const auto& sentence : chosen) {
        episode.sentences.push_back(sentence);
        if (auto toll = threads.tollOf(sentence); !toll.empty()) {
            episode.sentences.push_back(std::move(toll));
        }
    }
    episode.sentences = withRunsShortened(episode.sentences);
    return episode;
}

} // namespace

std::vector<QString> sceneOf(const Draft& draft, const Viewer& viewer, const Speech& speech) {
    const auto& book = draft.book();
    // The later paragraphs of a description give the terms of the game.
    std::vector scene{speech.bookText(book.title().about).section("\n\n", 0, 0).simplified(),
                      speech.text(phrase("Rules: {name}.").with("name", bookPhrase(book.rules.name)))};
    const Knowledge known(draft, viewer);
    std::vector<Message> plans;
    for (const auto& option : book.options) {
        if (!option.secretTo.empty() && known.sees(option) && draft.option(option.id) == Value(true)) {
            plans.push_back(bookPhrase(option.label));
        }
    }
    if (!plans.empty()) {
        scene.push_back(speech.text(phrase("Planned in secret: {plans}.").with("plans", listOf(std::move(plans)))));
    }
    std::erase(scene, QString());
    return scene;
}

std::map<int, std::vector<Episode>> storyOf(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    const Notables notables(*game.book());
    std::map<int, TurnsThreads> threads;
    rewindGame(game, viewer, 1, progress.part(0, 0.4),
               [&](const Passing& action) { threads[action.entry.turn].add(action, notables); });
    std::map<int, std::vector<Episode>> story;
    for (const auto& turn : exchangesByTurn(game, viewer, progress.part(0.4, 1))) {
        for (const auto& exchange : turn.exchanges) {
            auto episode = episodeOf(exchange, notables, threads[turn.turn]);
            if (!episode.sentences.empty()) {
                addEpisode(story[turn.turn], std::move(episode));
            }
        }
    }
    return story;
}

} // namespace brevet
