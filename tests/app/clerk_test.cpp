#include "app/library/library.h"
#include "app/table/clerk.h"
#include "app/table/throws.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace brevet::tests {

/// The table's workflow, with no widget.
class ClerkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Game> game_;

    Response hear(const char* line, bool overrule = false) const { return Clerk(*game_).hear(line, overrule); }

    /// The procedure whose form is asked for, if one is.
    static std::string formOf(const Response& response) {
        const auto* action = std::get_if<Action>(&response.next);
        return action != nullptr ? action->as<act::Do>()->procedure : "";
    }

    [[nodiscard]] std::string field(const char* subject, const char* id) const {
        const auto draft = game_->draft();
        const auto found = findSubject(draft, subject, everyKind);
        const auto& known = draft.book().field(id, draft.kindOf(found));
        return typedText(draft, known.of(found, draft), known.type);
    }

    template <typename Thrown>
    std::optional<Thrown> thrownBy(const char* line) const {
        try {
            hear(line);
        } catch (const Thrown& thrown) {
            return thrown;
        }
        return std::nullopt;
    }

    /// With this text in the box of its first throw.
    [[nodiscard]] TypedThrow calling(const Action& action, const std::string& text) const {
        TypedThrow typed{action};
        typed.called.throws[firstBoxOf(*game_->book(), game_->state(), *action.as<act::Do>()).value().asked.key] = {
            text};
        return typed;
    }

    void releaseEveryone() const {
        hear("next --skip");
        hear("next --skip --turn", true);
        hear("roll-all / 666");
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        game_ =
            Game::create(folder_->filePath("game.brevet"), *openBook("new-market-heights"), "", {{"pickets", "no"}}, 1);
    }

    void cleanup() { game_.reset(); }

    void playsAWholeGame() {
        releaseEveryone();
        Clerk clerk(*game_);
        hear("attach draper 5th-usct");
        hear("attach bass 4th-texas");
        // The scenario's printed example: each stage is asked for in turn, and the Texans lose one figure of six.
        auto response = hear(
            "charge 5th-usct 4th-texas 5 obstacle=both attacker.empty_muskets=yes attacker_supports=36th-usct,38th-usct / 3");
        QCOMPARE(formOf(response), "charge-fire");
        response = clerk.take(calling(std::get<Action>(response.next), "1122"));
        QCOMPARE(formOf(response), "charge-morale");
        response = clerk.take(calling(std::get<Action>(response.next), "3 3"));
        QCOMPARE(formOf(response), "charge-concentrate");
        response = hear("charge-concentrate defending=2");
        QCOMPARE(formOf(response), "impact");
        response = clerk.act(std::get<Action>(response.next), {3, 4, 3, 4});
        QCOMPARE(response.record->entry.outcome, "attacker-wins");
        QCOMPARE(field("4th-texas", "figures"), "5");

        for (int step = 0; step < 500 && !game_->state().clock.ended; ++step) {
            response = hear(game_->state().due.empty() ? "next --turn" : "", true);
            if (!response.record) {
                const auto choice = *std::get<Action>(response.next).as<act::Do>();
                clerk.act(act::Skip{choice.procedure, choice.inputs});
            }
        }
        QVERIFY(game_->state().clock.ended);
        QVERIFY(findById(game_->book()->verdicts, game_->state().clock.verdict) != nullptr);
        QVERIFY(Game(game_->path()).state() == game_->state());
    }

    void carriesAShortLineOnInTheForm() {
        releaseEveryone();
        const int entries = game_->history().count();
        for (const auto* line : {"f", "f 4 4th-texas", "f 4 4th-texas 2 --odds"}) {
            QCOMPARE(formOf(hear(line)), "fire");
        }
        QCOMPARE(std::get<Action>(hear("f 4 4th-texas").next).typedInputs().at("target"), "4th-texas");
        QCOMPARE(game_->history().count(), entries);
    }

    void refusesAFlagThatTheVerbLacks() {
        QVERIFY(thrownBy<WrongCall>("set 4 figures=3 --preview"));
        QCOMPARE(game_->history().count(), 1);
    }

    void offersTheWayPastARefusal() {
        const auto owed = thrownBy<Obstacle>("next");
        QVERIFY(owed && owed->wayOut.as<act::Next>()->owed == Owed::Skip);
        releaseEveryone();
        const auto tooFar = thrownBy<Obstacle>("f 4 4th-texas 30");
        QVERIFY(tooFar && tooFar->wayOut.as<act::Do>()->overrule);
        QVERIFY(Clerk(*game_).act(tooFar->wayOut).record);
    }

    void takesNoThrowUntilAllCanBeRead() {
        hear("next --skip");
        hear("next --skip --turn", true);
        const auto& due = game_->state().due;
        const auto release = [&](std::size_t index) {
            return act::Do{due[index].procedure, {{"subject", game_->state()[due[index].subject.subject()].id}}};
        };
        const int entries = game_->history().count();
        QVERIFY_THROWS_EXCEPTION(Refusal,
                                 Clerk(*game_).rollAll({calling(release(0), "6"), calling(release(1), "six")}));
        QCOMPARE(game_->history().count(), entries);
        Clerk(*game_).rollAll({calling(release(1), "6")});
        QVERIFY(due.empty());
        QVERIFY(game_->record(entries + 1).entry.dice.front().typed);
    }

    void showsACorrectionBeforeMakingIt() {
        hear("set 4 figures=3");
        const auto shown = Clerk(*game_).hear("correct figures=2", false, 2);
        QCOMPARE(field("4", "figures"), "3");
        Clerk(*game_).correct(std::get<Correction>(shown.next));
        QCOMPARE(field("4", "figures"), "2");
        hear("undo");
        QCOMPARE(field("4", "figures"), "3");
    }

    void namesThoseThatARuleIsDueFor() {
        hear("next --skip");
        hear("next --skip --turn", true);
        QCOMPARE(game_->state().due.size(), 3U);
        for (const auto& action : {Action(act::Do{"release"}), Action(act::Skip{"release"})}) {
            try {
                Clerk(*game_).act(action);
                QFAIL("One of the three was picked.");
            } catch (const Refusal& refusal) {
                for (const auto& item : game_->state().due) {
                    VERIFY_CONTAINS(QString(refusal.what()),
                                    QString::fromStdString(game_->state()[item.subject.subject()].name()));
                }
            }
        }
    }

    void refusesAGapAmongTheFaces() {
        for (const auto* gap : {"6,,1,1", ",6", "6; ;1"}) {
            QVERIFY_THROWS_EXCEPTION(Refusal, parseFaces(gap));
        }
        releaseEveryone();
        VERIFY_CONTAINS(QString(thrownBy<Refusal>("m 4 / 6,,1").value().what()), "“6,,1”");
        QCOMPARE(hear("m 4 / 6_").record->entry.dice.front().face, 6);
        QCOMPARE(parseFaces("6, _,1,"), (Faces{6, std::nullopt, 1}));
    }

    void keepsACommandOnOneSide() {
        hear("set 1 parent=gregg-brigade");
        QCOMPARE(field("1", "side"), "confederate");
        hear("set 1 side=union");
        QVERIFY(game_->state()[findSubject(game_->draft(), "1", everyKind)].fields[slot::parent].isNone());
        hear("set draper-brigade side=confederate");
        QCOMPARE(field("5th-usct", "side"), "confederate");
        QVERIFY(thrownBy<Refusal>("set 1 side=union parent=gregg-brigade"));
        QVERIFY(thrownBy<Refusal>("add unit name=Stray side=union parent=gregg-brigade"));
    }

    void saysWhatChanged() {
        GameChange last;
        connect(game_.get(), &Game::changed, this, [&](const GameChange& change) { last = change; });
        hear("note Smoke");
        QVERIFY(!last.touchesState());
        hear("set 4 name=Fifth");
        QVERIFY(last.fields.size() == 1 && last.fields.front().slot == slot::name && !last.clock && !last.subjects);
        hear("split 4");
        QVERIFY(last.subjects && !last.clock);
        hear("next --skip");
        QVERIFY(last.clock && last.due && !last.book);
    }
};

BREVET_TEST(ClerkTest)

} // namespace brevet::tests

#include "clerk_test.moc"
