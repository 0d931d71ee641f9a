// What the umpire does on the page.
#include "forms/game/game_page.h"

#include "app/game/quick_line.h"
#include "forms/charts/my_book_panel.h"
#include "forms/common/widgets.h"
#include "forms/game/correction_panel.h"
#include "forms/game/subject_form.h"
#include "forms/procedure/procedure_form.h"
#include "rules/core/spelling.h"
#include "rules/play/schedule.h"
#include "ui_game_page.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace brevet {
namespace {

/// A stage of a sequence, such as a charge: it is never started by the umpire, nor brought up by the clock.
bool isStage(const Book& book, const std::string& id) {
    const auto& procedure = book.procedure(id);
    return !procedure.offered && !procedure.trigger.isScheduled();
}

/// A change of size reaches each enclosing layout one event later. Left alone, the window is painted in between.
void settleLayouts() {
    constexpr int deepestNesting = 4;
    for (int level = 0; level < deepestNesting; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace

void GamePage::actOrThrow(const Action& action, const Faces& faces) {
    const int known = game_->history().count();
    try {
        const QScopedValueRollback busy(acting_, true);
        const auto record = game_->act(action, faces);
        moveOn(record);
        settleLayouts();
    } catch (const Refusal&) {
        // On the way, the game may have taken in another program's entries.
        if (game_->history().count() != known) {
            reword();
        }
        throw;
    }
}

void GamePage::moveOn(const Record& record) {
    const auto* deed = record.entry.action.as<act::Do>();
    const bool atDueList = ui_->due->isAncestorOf(focusWidget());
    ui_->quick->remember();
    // A form that was being filled in outlives an action that was done beside it.
    if (deed != nullptr && form_ != nullptr && form_->procedure().id == deed->procedure) {
        form_->empty();
    }
    showGame();
    showRecord(record);
    ui_->notice->clear();
    showPanel(nullptr);
    ui_->quick->setFocus();
    const auto& due = game_->state().due;
    const auto& book = *game_->book();
    if (due.empty() || deed == nullptr) {
        return;
    }
    const bool inSequence = isStage(book, deed->procedure) || std::ranges::any_of(due, [&](const DueItem& item) {
                                return isStage(book, item.procedure);
                            });
    if (atDueList) {
        focusDue();
    } else if (inSequence) {
        openForm(actionFor(game_->draft(), due.front()));
    }
}

bool GamePage::act(const Action& action, const Faces& faces) {
    try {
        actOrThrow(action, faces);
        return true;
    } catch (const Refusal& refusal) {
        auto wayOut = action;
        QString offer;
        if (refusal.overrulable && action.is<act::Do>()) {
            wayOut.as<act::Do>()->overrule = true;
            offer = tr("Overrule (Ctrl+Enter)");
        } else if (action.is<act::Next>() && action.as<act::Next>()->owed != Owed::Skip &&
                   !game_->state().due.empty()) {
            wayOut.as<act::Next>()->owed = Owed::Skip;
            offer = tr("Skip them (Ctrl+Enter)");
        }
        std::function<void()> takeIt = [this, wayOut, faces] { act(wayOut, faces); };
        ui_->notice->warn(textOf(refusal.reason), offer, offer.isEmpty() ? nullptr : std::move(takeIt));
        return false;
    }
}

void GamePage::actOnTypedDice(const Action& action, const QString& dice) {
    Faces faces;
    const auto read = [&] { faces = facesFor(diceOf(*game_->book(), game_->state(), action), dice.toStdString()); };
    if (dice.isEmpty() || ui_->notice->attempt(read)) {
        act(action, faces);
    }
}

void GamePage::undo() {
    ui_->notice->attempt([this] { game_->undo(); });
}

void GamePage::redo() {
    ui_->notice->attempt([this] { game_->redo(); });
}

void GamePage::next(bool wholeTurn) {
    ui_->quick->setFocus();
    act(act::Next{.wholeTurn = wholeTurn});
}

void GamePage::rollAll() {
    std::vector<std::pair<Action, Faces>> typed;
    if (!ui_->notice->attempt([&] { typed = ui_->due->typedRolls(); })) {
        return;
    }
    for (const auto& [action, faces] : typed) {
        if (!act(action, faces)) {
            return;
        }
    }
    const auto isChoice = [this] {
        return !game_->state().due.empty() && !canRollUnasked(*game_->book(), game_->state().due.front());
    };
    if (!isChoice() && (typed.empty() || !game_->state().due.empty())) {
        act(act::RollAll{});
    }
    if (isChoice()) {
        openForm(actionFor(game_->draft(), game_->state().due.front()));
    }
}

void GamePage::resolveFirstDue() {
    if (game_->state().due.empty()) {
        return;
    }
    const auto& item = game_->state().due.front();
    const auto action = actionFor(game_->draft(), item);
    if (!canRollUnasked(*game_->book(), item)) {
        return openForm(action);
    }
    act(action);
}

void GamePage::repeatLast() {
    act::Do last;
    const bool found = ui_->notice->attempt([&] {
        // What came due in between is passed over: it is the umpire's own last procedure that is wanted again.
        for (int number = game_->history().count(); number >= 1; --number) {
            if (!game_->history().isActionInForce(number)) {
                continue;
            }
            const auto entry = game_->record(number).entry;
            if (!entry.action.is<act::Do>()) {
                continue;
            }
            last = *entry.action.as<act::Do>();
            const auto wasDue = [&](const DueItem& item) { return item.procedure == last.procedure; };
            if (std::ranges::none_of(entry.changes.dueRemoved, wasDue)) {
                return;
            }
        }
        throw Refusal(phrase("There is no action to repeat."));
    });
    if (found) {
        act(act::Do{.procedure = last.procedure, .inputs = last.inputs, .modifiers = last.modifiers});
    }
}

void GamePage::enterLine(const QString& line, bool overrule) {
    if (line.trimmed().isEmpty()) {
        if (!overrule) {
            return resolveFirstDue();
        }
        ui_->notice->acceptOffer();
        return;
    }
    ui_->notice->attempt([&] { enterCommand(line.toStdString(), overrule); });
}

void GamePage::enterCommand(const std::string& line, bool overrule) {
    auto command = quickCommand(*game_->book(), line);
    if (auto action = actionOf(*game_->book(), command)) {
        auto* deed = action->as<act::Do>();
        const auto dice = qt(join(command.all("dice"), " ")).trimmed();
        if (deed == nullptr) {
            return actOnTypedDice(*action, dice);
        }
        deed->overrule = deed->overrule || overrule;
        // A line that stops short carries on in the form.
        auto draft = game_->draft();
        const auto faults = bindInputs(draft, game_->book()->procedure(deed->procedure), deed->inputs).faults;
        const bool incomplete =
            (!faults.empty() && !deed->inputs.contains(faults.front().input)) || command.words.size() == 1;
        return incomplete && dice.isEmpty() ? openForm(*action) : actOnTypedDice(*action, dice);
    }
    if (command.verb == "roll") {
        ui_->tabs->setCurrentWidget(ui_->dice);
        ui_->dice->roll(qt(join(command.words, " ")));
    } else if (command.verb == "correct") {
        const int entry = command.words.empty() ? shownEntry_ : countFrom(command.takeWord("ENTRY"), "ENTRY");
        auto mended = mendedAction(*game_, entry, command.inputs());
        applyAdjustments(command, mended);
        startCorrection(entry, mended);
    } else {
        command.expectNoMoreWords();
        command.verb == "undo" ? game_->undo() : game_->redo();
    }
    ui_->quick->remember();
}

void GamePage::startCorrection(int entry, const std::optional<Action>& start) {
    auto* panel = new CorrectionPanel(*game_, entry, start);
    showPanel(panel);
    panel->focusFirst();
    connect(panel, &CorrectionPanel::applied, this, [this](int newEntry) {
        idle();
        showEntry(newEntry);
    });
}

void GamePage::correct() {
    ui_->notice->attempt([this] { startCorrection(shownEntry_, std::nullopt); });
}

void GamePage::myBookSays() {
    ui_->notice->attempt([this] {
        auto* panel = new MyBookPanel;
        showPanel(panel);
        connect(panel, &MyBookPanel::closed, this, &GamePage::idle);
        connect(panel, &MyBookPanel::mended, this, &GamePage::idle);
        panel->showFor(*game_, shownEntry_);
    });
}

void GamePage::editCurrentSubject() {
    const auto subject = ui_->roster->current();
    subject ? editSubject(*subject, false) : focusSearch();
}

void GamePage::editSubject(SubjectRef subject, bool addsUnit) {
    ui_->notice->attempt([&] {
        auto* form = new SubjectForm(*game_, subject, addsUnit);
        showPanel(form);
        form->setFocus(Qt::TabFocusReason);
        connect(form, &SubjectForm::newUnitWanted, this, [this](SubjectRef under) { editSubject(under, true); });
        connect(form, &SubjectForm::submitted, this, [this, form](const Action& action) {
            if (action.is<act::Set>() && action.typedInputs().empty()) {
                return idle();
            }
            form->notice()->attempt([&] { actOrThrow(action, {}); });
        });
    });
}

} // namespace brevet
