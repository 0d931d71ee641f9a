#include "app/report/json.h"
#include "app/report/printout.h"
#include "app/server/posted.h"
#include "app/table/awaited_throw.h"
#include "app/table/exchanges.h"
#include "app/table/form_picks.h"
#include "forms/game/players_window.h"
#include "rules/core/lists.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/phones.h"
#include "tests/support/app/random_player.h"
#include "tests/support/app/scenario_secrets.h"

#include <QJsonDocument>

#include <boost/random/uniform_int_distribution.hpp>

namespace brevet::tests {
namespace {

/// Two games in which the same things happen on the table, on the same dice, and other things in secret.
class Twins {
public:
    Twins(Secrets secrets, unsigned seed) : secrets_(std::move(secrets)), generator_(seed) {
        for (std::size_t twin = 0; twin < games_.size(); ++twin) {
            const auto start = QString("%1 %2 --seed %3").arg(secrets_.scenario, secrets_.options.at(twin)).arg(seed);
            games_.at(twin) = std::make_unique<CliGame>(start, Opened::Once);
            for (const auto& line : secrets_.openings.at(twin).split("; ")) {
                (*games_.at(twin))(line);
            }
            phones_.at(twin).emplace(games_.at(twin)->path);
        }
        player_.emplace(game(0).book(), seed);
    }

    [[nodiscard]] Game& game(std::size_t twin) const { return games_.at(twin)->game(); }

    /// Returns what was done, or nothing if it was refused.
    QString actInSecret() {
        const auto twin = pick(2);
        auto lines = filledIn(oneOf(secrets_.doings), game(twin));
        for (const auto& line : lines.split("; ")) {
            if (games_.at(twin)->run(line).status != 0) {
                return {};
            }
        }
        return lines;
    }

    QString actOnTheTable() {
        player_->state = game(0).state();
        const auto action = player_->anyAction();
        if (!isOnTheTable(action)) {
            return {};
        }
        std::vector<Die> thrown;
        std::array<Called, 2> called;
        for (std::size_t twin = 0; twin < games_.size(); ++twin) {
            const auto answer = perform(*game(twin).book(), game(twin).state(), action,
                                        {.recorded = thrown, .stream = DiceStream{generator_()}});
            const auto* entry = std::get_if<Entry>(&answer);
            if (entry == nullptr || entry->changes.clockAfter.ended) {
                return {};
            }
            thrown = entry->dice;
            for (const auto& die : filtered(thrown, [](const Die& each) { return each.kind != Die::Kind::Named; })) {
                called.at(twin).faces.emplace_back(die.face);
            }
            for (const auto& card : filtered(entry->throws, &Throw::isNamed)) {
                called.at(twin).throws[card.key] = {card.facesTyped()};
            }
        }
        game(1).act(action, called[1]);
        const auto summary = game(0).act(action, called[0]).entry.summaryFor(Viewer::umpire());
        if (action.is<act::Do>() && pick(8) == 0) {
            game(0).undo();
            game(1).undo();
        }
        return qt(render(summary)) + '\n';
    }

    /// Whether the players would be asked for the same throw while the umpire types some declaration.
    bool askAlikeForAThrow() {
        player_->state = game(0).state();
        const auto action = player_->anyAction();
        const auto awaitedIn = [&](const Game& in) { return throwAwaitedFor(*in.book(), in.state(), action); };
        return awaitedIn(game(0)) == awaitedIn(game(1));
    }

    /// Every byte that this viewer's phone is sent in each twin, while its player tries forms, lines and names.
    std::array<QByteArrayList, 2> sentToPhone(const Viewer& viewer) {
        const auto seat = viewer.isSide() ? viewer.sideId() : "table";
        const auto tries = viewer.isSide() ? triesOfAPlayer(seat) : std::vector<QJsonObject>();
        // The keeper has a declaration waiting in one twin only.
        phones_[pick(2)]->post(secrets_.keeper, "declare", {{"order", QString("ruse-%1").arg(++names_)}});
        std::array<QByteArrayList, 2> sent;
        for (std::size_t twin = 0; twin < sent.size(); ++twin) {
            auto& phones = *phones_.at(twin);
            const auto keep = [&](const Answered& answer) {
                sent.at(twin) << QByteArray::number(answer.status) + ' ' + answer.body;
                return answer.json();
            };
            for (const auto& each : tries) {
                oddsSent +=
                    each.contains("line") || keep(phones.post(seat, "form", each))["odds"].toString().isEmpty() ? 0 : 1;
                keep(phones.post(seat, "declare", each));
            }
            keep(phones.get(seat, "screen"));
            for (const auto& waiting :
                 filtered(phones.table.queue().waiting, [&](const Declaration& each) { return each.side() == seat; })) {
                phones.act({{"decline", qt(waiting.id)}});
            }
            keep(phones.get(seat, "screen"));
        }
        return sent;
    }

    /// Every output for this viewer, a line each.
    [[nodiscard]] QStringList outputs(std::size_t twin, const Viewer& viewer) {
        const auto& played = *games_.at(twin);
        QString text = QJsonDocument(stateJson(observationOf(twin, viewer), {})).toJson();
        for (const QString verb : {"show", "due", "log", "log --full", "log --turn 1"}) {
            for (const QString form : {"", " --json"}) {
                text += viewer.isSide() ? played.text(verb + form + " --for " + qt(viewer.sideId())) : QString();
            }
        }
        text += logCsv(logOf(game(twin), viewer), true, {});
        for (const auto& printout : allPrintouts()) {
            try {
                const auto document = documentOf(game(twin), {.printout = printout.id, .viewer = viewer, .full = true});
                text += paper::asPlainText(document) + paper::asHtml(document);
            } catch (const Refusal& refusal) {
                text += refusal.what();
            }
        }
        for (const auto* route : {"view", "playsheet", "screen"}) {
            text += '\n' + phones_.at(twin)->get(viewer.isSide() ? viewer.sideId() : "table", route).body;
        }
        return text.split('\n');
    }

    [[nodiscard]] Observation observationOf(std::size_t twin, const Viewer& viewer) const {
        return observe(*game(twin).book(), game(twin).state(), viewer);
    }

    [[nodiscard]] std::vector<Viewer> outsiders() const {
        std::vector viewers{Viewer::onlookers()};
        for (const auto& subject : game(0).state().subjects) {
            if (subject.kind == Kind::Side && subject.id != secrets_.keeper) {
                viewers.push_back(Viewer::side(subject.id));
            }
        }
        return viewers;
    }

    int oddsSent = 0;

private:
    /// Whatever anyone could do in either twin, the side's own volleys, and guesses at what is hidden.
    std::vector<QJsonObject> triesOfAPlayer(const std::string& side) {
        std::vector<QJsonObject> tries;
        const auto& in = game(pick(2));
        player_->state = in.state();
        for (int each = 0; each < 3; ++each) {
            if (const auto action = player_->anyAction(); action.is<act::Do>()) {
                tries.push_back(openingJson(*action.as<act::Do>()));
            }
        }
        const auto draft = in.draft();
        QStringList own;
        QStringList targets;
        for (const auto subject : draft.everyOne(only(Kind::Unit) | only(Kind::Marker))) {
            (draft.sideOf(subject) == side ? own : targets) << qt(draft.idOf(subject));
        }
        const auto* volley = usualProcedure(draft.book(), draft.clock.phase);
        for (const QString& name :
             {oneOf(targets), oneOf(targets), oneOf(secrets_.unseen), QString("ruse"), QString::number(1 + pick(70))}) {
            act::Do deed{volley->id};
            QStringList parties{oneOf(own), name};
            QString line = qt(volley->id);
            for (const auto slot : volley->quick) {
                const auto& input = volley->inputs[slot];
                deed.inputs[input.id] = input.isRole() && !parties.isEmpty() ? parties.takeFirst().toStdString() : "2";
                line += ' ' + qt(deed.inputs[input.id]);
            }
            tries.push_back(openingJson(deed));
            tries.push_back({{"line", pick(2) == 0 ? line : QString(qt(volley->id) + ' ' + name)}});
        }
        return tries;
    }

    std::size_t pick(std::size_t count) {
        return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(generator_);
    }
    QString oneOf(const QStringList& items) {
        return items.isEmpty() ? "none" : items[static_cast<qsizetype>(pick(static_cast<std::size_t>(items.size())))];
    }

    /// Subjects added in secret are in one twin only, and all have such a name.
    [[nodiscard]] bool isOnTheTable(const Action& action) const {
        const auto* deed = action.as<act::Do>();
        if (deed == nullptr) {
            return true;
        }
        return !secrets_.reveals.contains(qt(deed->procedure)) &&
               std::ranges::none_of(deed->inputs, [&](const auto& input) {
                   return std::ranges::any_of(qt(input.second).split(','), [&](const QString& id) {
                       return secrets_.unseen.contains(id) || secrets_.offstage.contains(id) || id.startsWith("ruse-");
                   });
               });
    }

    QString filledIn(QString lines, const Game& in) {
        const auto& state = in.state();
        QStringList units;
        QStringList counters;
        for (const auto& subject : state.subjects) {
            const auto& side = subject.fields[slot::side];
            const auto& standsFor = subject.fields[slot::standsFor];
            if (!side.isSubject() || state[side.subject()].id != secrets_.keeper) {
                continue;
            }
            if (subject.kind == Kind::Unit) {
                units << qt(subject.id);
            } else if (subject.kind == Kind::Marker &&
                       (standsFor.isNone() || secrets_.unseen.contains(qt(state[standsFor.subject()].id)))) {
                counters << qt(subject.id);
            }
        }
        return lines.replace("UNIT", oneOf(secrets_.unseen))
            .replace("ANY", oneOf(units))
            .replace("COUNTER", oneOf(counters))
            .replace("KEEPER", qt(secrets_.keeper))
            .replace("ENTRY", QString::number(firstSecretEdit(in)))
            .replace("NAME", QString("ruse-%1").arg(++names_))
            .replace("N", QString::number(1 + pick(4)));
    }

    [[nodiscard]] int firstSecretEdit(const Game& in) const {
        for (int number = 1; number <= in.history().count(); ++number) {
            const auto action = in.history().isActionInForce(number) ? in.record(number).entry.action : Action();
            if (const auto* edit = action.as<act::Set>(); edit != nullptr && qt(edit->subject) == secrets_.unseen[0]) {
                return number;
            }
        }
        return 0;
    }

    Secrets secrets_;
    boost::random::mt19937 generator_;
    std::array<std::unique_ptr<CliGame>, 2> games_;
    std::array<std::optional<Phones>, 2> phones_;
    std::optional<RandomPlayer> player_;
    int names_ = 0;
};

QImage shownBy(PlayersWindow& window) {
    window.refresh();
    return window.grab().toImage();
}

QString aroundTheDifference(const QByteArray& one, const QByteArray& other) {
    // A screen begins with its tag, which differs if anything does.
    const qsizetype skipped = one.contains("{\"tag\":\"") ? 60 : 0;
    const auto place =
        std::mismatch(one.begin() + skipped, one.end(), other.begin() + std::min(skipped, other.size()), other.end())
            .first -
        one.begin();
    const auto from = std::max<qsizetype>(0, place - 150);
    return one.mid(from, 300) + "\n" + other.mid(from, 300);
}

} // namespace

/// Twin games differ only in one side's secrets, so all that the others are shown must be the same to the last letter.
class TwinGamesTest : public QObject {
    Q_OBJECT

    int oddsCompared_ = 0;

private Q_SLOTS:
    void listsTheSecretsOfEveryScenario() {
        QVERIFY(!bundledScenarios().isEmpty());
        for (const auto& id : bundledScenarios()) {
            QVERIFY2(secretsOfScenarios().contains(id), qPrintable(id));
        }
    }

    void othersCannotTellThemApart_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("seed");
        const int seeds = std::max(1, qEnvironmentVariableIntValue("BREVET_TWIN_SEEDS"));
        for (const auto& [name, secrets] : secretsOfScenarios()) {
            // The small book is cheap to play.
            for (int seed = 1; seed <= seeds * (name == "ruses" ? 4 : 1); ++seed) {
                QTest::addRow("%s %d", qPrintable(name), seed) << name << seed;
            }
        }
    }

    void othersCannotTellThemApart() {
        QFETCH(QString, name);
        QFETCH(int, seed);
        const auto secrets = secretsOfScenarios().at(name);
        Twins twins(secrets, static_cast<unsigned>(seed));
        PlayersWindow first(twins.game(0), nullptr);
        PlayersWindow second(twins.game(1), nullptr);
        const auto outsiders = twins.outsiders();
        constexpr int deeds = 48;
        for (int done = 0, tries = 0; done < deeds; ++tries) {
            QVERIFY2(tries < 20 * deeds, "the games have come to a stand");
            const auto deed = done % 3 == 2 ? twins.actInSecret() : twins.actOnTheTable();
            if (deed.isEmpty()) {
                continue;
            }
            ++done;
            const auto logOnFailure = qScopeGuard([&] {
                if (QTest::currentTestFailed()) {
                    qInfo() << "after" << deed;
                }
            });
            QCOMPARE(shownBy(first), shownBy(second));
            QVERIFY(twins.askAlikeForAThrow());
            const auto& viewer = outsiders[static_cast<std::size_t>(done) % outsiders.size()];
            if (twins.observationOf(0, viewer) != twins.observationOf(1, viewer)) {
                QCOMPARE(twins.outputs(0, viewer), twins.outputs(1, viewer));
                QFAIL("the observations differ, though their words do not");
            }
            if (done % 3 == 0) {
                const auto sent = twins.sentToPhone(outsiders[static_cast<std::size_t>(done / 3) % outsiders.size()]);
                for (qsizetype answer = 0; answer < sent[0].size(); ++answer) {
                    QVERIFY2(sent[0][answer] == sent[1][answer],
                             qPrintable(aroundTheDifference(sent[0][answer], sent[1][answer])));
                    QVERIFY2(!sent[0][answer].startsWith("500"), sent[0][answer]);
                }
            }
        }
        for (const auto& viewer : outsiders) {
            QCOMPARE(twins.outputs(0, viewer), twins.outputs(1, viewer));
            QVERIFY(logOf(twins.game(0), viewer) == logOf(twins.game(1), viewer));
            QVERIFY(exchangesByTurn(twins.game(0), viewer) == exchangesByTurn(twins.game(1), viewer));
            QVERIFY(latestExchanges(twins.game(0), viewer, SIZE_MAX) ==
                    latestExchanges(twins.game(1), viewer, SIZE_MAX));
            QVERIFY2(logOf(twins.game(0), viewer).size() > 8, "a blank log keeps every secret");
        }
        oddsCompared_ += twins.oddsSent;
        const auto keeper = Viewer::side(secrets.keeper);
        QVERIFY(logOf(twins.game(0), keeper) != logOf(twins.game(1), keeper));
    }

    void oddsWereAmongWhatWasCompared() const {
        QVERIFY2(oddsCompared_ > 20, qPrintable(QString::number(oddsCompared_)));
    }
};

BREVET_TEST(TwinGamesTest)

} // namespace brevet::tests

#include "twin_games_test.moc"
