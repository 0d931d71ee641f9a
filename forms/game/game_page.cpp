#include "forms/game/game_page.h"

#include "forms/armies/armies.h"
#include "forms/common/widgets.h"
#include "forms/feed/feed_view.h"
#include "forms/game/card_watch.h"
#include "forms/game/desk_panels.h"
#include "forms/game/dice_panel.h"
#include "forms/game/elbow_room.h"
#include "forms/game/own_dice_row.h"
#include "forms/game/players_window.h"
#include "forms/look/look.h"
#include "forms/paper/print_dialog.h"
#include "forms/phones/desk_phones.h"
#include "forms/procedure/dice_box.h"
#include "forms/procedure/procedure_form.h"
#include "rules/play/status.h"
#include "ui_game_page.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace brevet {

GamePage::GamePage(std::unique_ptr<Game> game, QWidget* parent)
    : QWidget(parent), game_(std::move(game)), clerk_(*game_), ui_(std::make_unique<Ui::GamePage>()) {
    learnBookTexts(game_->book()->texts);
    ui_->setupUi(this);
    setFocusProxy(ui_->quick);
    armies_ = new Armies(*game_, ui_->leftArmies, ui_->rightArmies, this);
    panels_ = new DeskPanels(*game_, clerk_, *ui_->forms, [this](const auto& request) { askOrThrow(request); }, this);
    phones_ = new DeskPhones(*game_, clerk_, *ui_->declarations, this);
    cardWatch_ = new CardWatch(*ui_->forms);
    connectPanels();
    connectPhones();
    new ElbowRoom(ui_->opening, ui_->due, ui_->forms, ui_->feed);
    follow({.book = true});
    takeOwnDice();
    showTrouble();

    constexpr int lookEveryMs = 1500;
    auto* watch = new QTimer(this);
    watch->start(lookEveryMs);
    connect(watch, &QTimer::timeout, this, [this] {
        try {
            game_->refresh();
        } catch (const Refusal& refusal) {
            ui_->notice->warn(textOf(refusal.reason));
        }
    });
}

GamePage::~GamePage() {
    // The panels read the game, so they go first.
    delete phones_;
    delete armies_;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void GamePage::connectPanels() {
    connect(game_.get(), &Game::changed, this, &GamePage::follow);
    connect(game_.get(), &Game::troubleChanged, this, &GamePage::showTrouble);
    connect(ui_->top, &TopBar::undoWanted, this, &GamePage::undo);
    connect(ui_->top, &TopBar::redoWanted, this, &GamePage::redo);
    connect(ui_->top, &TopBar::nextWanted, this, &GamePage::next);
    connect(ui_->opening, &PhaseOpening::formWanted, this, [this](const Action& action) { openForm(action); });
    connect(ui_->setUp, &SetUpList::optionsWanted, this, &GamePage::changeOptions);
    connect(ui_->ending, &EndPage::undoWanted, this, &GamePage::undo);
    connect(ui_->ending, &EndPage::roomChanged, this, &GamePage::makeRoomForTheEnding);
    connect(ui_->forms, &FormStack::procedureShown, this, [this] {
        if (ui_->ending->fillsTheMiddle() && !ui_->forms->isHidden()) {
            ui_->ending->setFolded(true);
        }
    });
    connect(ui_->setUp, &SetUpList::printWanted, this, &GamePage::print);
    connect(ui_->due, &DuePanel::wanted, this,
            [this](const TypedThrow& typed) { ask([&] { return clerk_.take(typed); }); });
    connect(ui_->due, &DuePanel::formWanted, this,
            [this](const TypedThrow& typed) { openForm(typed.action, typed.called); });
    connect(ui_->forms->tray()->ownDice(), &OwnDiceRow::changed, this, &GamePage::takeOwnDice);
    connect(ui_->due, &DuePanel::rollAllWanted, this, &GamePage::rollAll);
    connect(armies_, &Armies::editWanted, this, &GamePage::editSubject);
    connect(panels_, &DeskPanels::closed, this, &GamePage::idle);
    connect(panels_, &DeskPanels::subjectShown, this, [this](SubjectRef subject) { armies_->markNamed({subject}); });
    connect(armies_, &Armies::clicked, ui_->forms, &FormStack::offer);
    connect(ui_->forms, &FormStack::procedureShown, this, &GamePage::markThoseInTheForm);
    connect(ui_->forms, &FormStack::edited, armies_, &Armies::markNamedIn);
    connect(ui_->forms, &FormStack::procedureShown, this, [this](const std::string& id, bool isDue) {
        ui_->bar->mark(id);
        ui_->due->setOneIsOnCard(isDue);
        ui_->due->standAboveWork(ui_->forms->isInUse());
        const auto& clock = game_->state().clock;
        ui_->setUp->setVisible(clock.turn == 0 && !clock.ended && ui_->forms->isHidden());
    });
    connect(ui_->forms, &FormStack::skipped, this, [this](const Action& skip) { act(skip); });
    connect(ui_->forms, &FormStack::cancelled, this, &GamePage::idle);
    connect(ui_->forms, &FormStack::edited, this, [this] {
        // "Still due" holds while what is due is filled in, and its going would move the card under the mouse.
        const auto* form = qobject_cast<ProcedureForm*>(ui_->forms->currentWidget());
        if (form == nullptr || !form->isDue()) {
            ui_->notice->clear();
        }
    });
    connect(ui_->bar, &ProcedureBar::trayWanted, this, &GamePage::showDice);
    connect(ui_->quick, &QuickEntry::previewWithdrawn, ui_->forms, &FormStack::emptyForm);
    connect(ui_->forms, &FormStack::edited, this,
            [this](const Action& action, const Called& called) { clerk_.hold({action, called}); });
    connect(ui_->forms, &FormStack::edited, this, &GamePage::handOverToTheCard);
    connect(ui_->forms, &FormStack::oddsKnown, ui_->quick, &QuickEntry::showOdds);
    connect(ui_->forms, &FormStack::submitted, this,
            [this](ProcedureForm* form, const Action& action, const Called& called) {
                try {
                    askOrThrow([&] { return clerk_.act(action, called); });
                } catch (const Refusal& refusal) {
                    form->showRefusal(refusal);
                }
            });
    connect(ui_->bar, &ProcedureBar::chosen, this,
            [this](const std::string& id) { openForm(ui_->forms->withPicks(id)); });
    connect(ui_->quick, &QuickEntry::previewed, ui_->forms, &FormStack::showForm);
    connect(ui_->quick, &QuickEntry::retyped, ui_->notice, &Notice::clear);
    connect(ui_->quick, &QuickEntry::entered, this, &GamePage::enterLine);
    connect(ui_->feed, &Feed::noteEntered, this, [this](const QString& text) {
        ask([&] {
            auto response = clerk_.act({act::Note{}, text.toStdString()});
            ui_->feed->clearNote();
            return response;
        });
    });
    connect(ui_->feed->entries(), &FeedView::correctionWanted, this, &GamePage::correct);
    connect(ui_->feed->entries(), &FeedView::strikeWanted, this, &GamePage::strike);
    connect(ui_->feed->entries(), &FeedView::myBookWanted, this, &GamePage::myBookSays);
}

void GamePage::connectPhones() {
    connect(cardWatch_, &CardWatch::settled, phones_, &DeskPhones::showCard);
    connect(phones_, &DeskPhones::failed, this, [this](const Message& why) { ui_->notice->warn(textOf(why)); });
    connect(phones_, &DeskPhones::formWanted, this,
            [this](const TypedThrow& typed) { openForm(typed.action, typed.called); });
    // A warning that something waits, and its offer to go on, must not outlast the answer to it.
    for (const auto answered :
         {&DeclarationsCard::accepted, &DeclarationsCard::declined, &DeclarationsCard::rollWanted}) {
        connect(ui_->declarations, answered, ui_->notice, &Notice::clear);
    }
    if (phones_->hasUnserved()) {
        ui_->notice->warn(tr("Declarations from the phones are still waiting."), tr("Invite phones…"),
                          [this] { ui_->notice->attempt([this] { invitePhones(); }); });
    }
}

Notice* GamePage::notice() const {
    return ui_->notice;
}

void GamePage::follow(const GameChange& change) {
    ui_->top->follow(*game_, change);
    ui_->opening->follow(*game_, change);
    ui_->setUp->follow(*game_, change);
    ui_->comingUp->follow(*game_, change);
    ui_->feed->entries()->showGame(*game_);
    // In set-up, the options may have changed.
    if (change.book || change.clock || (change.subjects && game_->state().clock.turn == 0)) {
        ui_->bar->showGame(game_->draft());
    }
    if (change.book || change.due) {
        ui_->quick->showGame(*game_);
    }
    // The reminders are formulas, which may read anything.
    if (change.touchesState()) {
        ui_->reminderCard->showReminders(game_->draft());
        ui_->due->showGame(*game_);
    }
    armies_->follow(change);
    if (!asking_) {
        ui_->forms->showGame(*game_);
    }
    ui_->ending->follow(*game_, change);
}

void GamePage::makeRoomForTheEnding() {
    const bool fills = ui_->ending->fillsTheMiddle();
    if (fills) {
        // A form that was left open would otherwise fold the page at once.
        const QSignalBlocker quiet(ui_->forms);
        ui_->notice->clear();
        ui_->forms->showGame(*game_);
        ui_->forms->emptyForm();
    }
    if (!ui_->ending->isHidden()) {
        ui_->opening->hide();
        ui_->quick->setFocus();
    }
    ui_->bar->setVisible(ui_->ending->isHidden());
    ui_->feed->setVisible(!fills);
}

void GamePage::handOverToTheCard() {
    auto* form = qobject_cast<ProcedureForm*>(ui_->forms->currentWidget());
    if (form == nullptr || !ui_->quick->isOnCard()) {
        return;
    }
    ui_->quick->clear();
    if (ui_->quick->isAncestorOf(focusWidget())) {
        form->focusFirstGap();
    }
}

void GamePage::markThoseInTheForm() {
    const auto* form = qobject_cast<ProcedureForm*>(ui_->forms->currentWidget());
    armies_->markNamedIn(form != nullptr ? orNothing([&] { return form->action(); }) : Action());
}

void GamePage::showTrouble() {
    const auto trouble = game_->trouble();
    if (trouble.empty()) {
        return ui_->trouble->clear();
    }
    ui_->trouble->warn(textOf(trouble), tr("Save elsewhere…"), [this] { Q_EMIT saveElsewhereWanted(); });
}

int GamePage::entryOnShow() const {
    return ui_->feed->entries()->entryOnShow();
}

void GamePage::askOrThrow(const std::function<Response()>& request) {
    const int known = game_->history().count();
    const bool atDueList = ui_->due->isAncestorOf(focusWidget());
    try {
        const QScopedValueRollback busy(asking_, true);
        const auto response = request();
        showResponse(response, atDueList);
        if (!response.warnings.empty()) {
            ui_->notice->warn(textOf(linesOf(response.warnings)));
        }
    } catch (const Refusal&) {
        // On the way, the game may have taken in other entries.
        if (game_->history().count() != known) {
            follow({});
        }
        throw;
    }
}

void GamePage::ask(const std::function<Response()>& request) {
    try {
        askOrThrow(request);
    } catch (const Obstacle& obstacle) {
        const auto* next = obstacle.wayOut.as<act::Next>();
        const auto onward = next != nullptr && next->meant ? tr("Go on (Ctrl+Enter)") : tr("Skip them (Ctrl+Enter)");
        ui_->notice->warn(textOf(obstacle.reason), obstacle.overrulable ? tr("Overrule (Ctrl+Enter)") : onward,
                          [this, obstacle] { act(obstacle.wayOut, obstacle.called); });
    } catch (const Refusal& refusal) {
        ui_->notice->warn(textOf(refusal.reason));
    }
}

void GamePage::showResponse(const Response& response, bool atDueList) {
    ui_->notice->clear();
    ui_->quick->remember();
    if (const auto& record = response.record) {
        ui_->forms->showGame(*game_, record->kind == Record::Kind::Action ? &record->entry.action : nullptr);
        ui_->forms->showPanel(nullptr);
        if (atDueList && response.called == Called() && record->entry.action.is<act::Do>() &&
            !game_->state().due.empty()) {
            return focusDue();
        }
        ui_->quick->setFocus();
        if (record->kind != Record::Kind::Action) {
            ui_->forms->resumeSequence();
        }
    }
    if (const auto* action = std::get_if<Action>(&response.next)) {
        openForm(*action, response.called);
    } else if (std::holds_alternative<SetUpOptions>(response.next)) {
        panels_->showOptions();
    } else if (const auto* dice = std::get_if<PlainDice>(&response.next)) {
        ui_->forms->showTray()->roll(qt(dice->expression), dice->called);
    } else if (const auto* correction = std::get_if<Correction>(&response.next)) {
        panels_->showCorrection(*correction);
    }
}

void GamePage::act(const Action& action, const Called& called) {
    ask([&] { return clerk_.act(asking(action), called); });
}

void GamePage::undo() {
    ask([this] { return clerk_.undo(); });
}

void GamePage::redo() {
    ask([this] { return clerk_.redo(); });
}

void GamePage::next(bool wholeTurn) {
    if (panels_->hasUnappliedOptions()) {
        return ui_->notice->warn(
            tr("The changed options are not applied yet. Enter applies them, and Esc drops them."));
    }
    ui_->quick->setFocus();
    act(act::Next{.wholeTurn = wholeTurn});
}

void GamePage::rollAll() {
    ask([this] { return clerk_.rollAll(ui_->due->typedThrows()); });
}

void GamePage::repeatLast() {
    ask([this] { return clerk_.repeatLast(); });
}

void GamePage::correct() {
    ask([this] { return clerk_.beginCorrection(entryOnShow()); });
}

void GamePage::strike() {
    ask([this] { return clerk_.beginStrike(entryOnShow()); });
}

void GamePage::enterLine(const QString& line, bool overrule) {
    if (overrule && line.trimmed().isEmpty()) {
        ui_->notice->acceptOffer();
    } else {
        ask([&] { return clerk_.hear(line.toStdString(), overrule, entryOnShow(), deskSpeech()); });
        // A line that stays was refused.
        if (!ui_->quick->text().isEmpty()) {
            ui_->quick->withdrawReadBack();
        }
    }
}

void GamePage::myBookSays() {
    ui_->notice->attempt([this] { panels_->showMyBook(entryOnShow()); });
}

void GamePage::print(const std::string& printout) {
    PrintDialog dialog(*game_, this);
    dialog.choose(printout);
    dialog.exec();
}

void GamePage::changeOptions() {
    ask([this] { return clerk_.setOptions({}); });
}

void GamePage::editCurrentSubject() {
    if (const auto subject = armies_->current()) {
        return editSubject(*subject);
    }
    focusSearch();
}

void GamePage::editSubject(SubjectRef subject) {
    ui_->notice->attempt([&] { panels_->showSubject(subject); });
}

void GamePage::toggleOwnDice() {
    ui_->forms->tray()->ownDice()->toggleAll();
}

void GamePage::takeOwnDice() {
    const auto ownDice = ui_->forms->tray()->ownDice()->ownDice();
    clerk_.setOwnDice(ownDice);
    phones_->setOwnDice(ownDice);
    ui_->bar->showOwnDice(!ownDice.isNobody());
}

void GamePage::openForm(const Action& action, const Called& called) {
    ui_->notice->clear();
    ui_->quick->clear();
    const auto resumed = clerk_.resume({action, called});
    ui_->forms->showForm(resumed.action, resumed.called)->focusFirstGap();
}

void GamePage::idle() {
    clerk_.cancel();
    ui_->notice->clear();
    ui_->quick->clear();
    ui_->forms->emptyForm();
    ui_->quick->setFocus();
}

void GamePage::focusDue() {
    ui_->due->focusFirst();
}

void GamePage::focusSearch() {
    armies_->focusSearch();
}

void GamePage::focusLog() {
    ui_->ending->setFolded(true);
    ui_->feed->entries()->focusEntries();
}

void GamePage::focusNote() {
    ui_->ending->setFolded(true);
    ui_->feed->focusNote();
}

void GamePage::showDice() {
    ui_->forms->showTray()->setFocus();
}

void GamePage::showPlayersWindow() {
    if (players_ == nullptr) {
        players_ = new PlayersWindow(*game_, this);
        players_->showCard(cardWatch_->card());
        connect(cardWatch_, &CardWatch::settled, players_, &PlayersWindow::showCard);
    }
    players_->refresh();
    players_->show();
}

void GamePage::invitePhones() {
    phones_->invite();
}

void GamePage::acceptDeclaration() {
    ui_->declarations->acceptTheOneInView();
}

void GamePage::reword() {
    phones_->reword();
    armies_->setAfresh();
    follow({.clock = true, .due = true});
    if (players_ != nullptr) {
        players_->refresh();
    }
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    // The umpire who is offered a throw may have something else to enter first.
    if (dynamic_cast<DiceBox*>(focusWidget()) != nullptr && event->text().size() == 1 &&
        event->text().front().isLetter()) {
        ui_->quick->setFocus();
        QCoreApplication::sendEvent(focusWidget(), event);
        return;
    }
    QWidget::keyPressEvent(event);
}

} // namespace brevet
