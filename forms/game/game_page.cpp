// What the page shows. game_page_actions.cpp has what the umpire does on it.
#include "forms/game/game_page.h"

#include "app/game/outlook.h"
#include "forms/common/look.h"
#include "forms/common/widgets.h"
#include "forms/game/headlines.h"
#include "forms/game/players_window.h"
#include "forms/procedure/procedure_form.h"
#include "ui_game_page.h"

#include <QTimer>

namespace brevet {

GamePage::GamePage(std::unique_ptr<Game> game, QWidget* parent)
    : QWidget(parent), game_(std::move(game)), ui_(std::make_unique<Ui::GamePage>()) {
    ui_->setupUi(this);
    emphasise(ui_->clock, 1.5);
    ui_->clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    ui_->right->setSizes({600, 400});
    setFocusProxy(ui_->quick);
    ui_->roster->showGame(*game_);
    ui_->log->showGame(*game_);
    connectPanels();
    showGame();
    showEntry(game_->history().count());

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
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void GamePage::connectPanels() {
    connect(game_.get(), &Game::changed, this, [this] {
        if (acting_) {
            return;
        }
        showGame();
        showEntry(game_->history().count());
    });
    connect(game_.get(), &Game::troubleChanged, this, &GamePage::showTrouble);
    connect(ui_->undo, &QPushButton::clicked, this, &GamePage::undo);
    connect(ui_->redo, &QPushButton::clicked, this, &GamePage::redo);
    connect(ui_->nextPhase, &QPushButton::clicked, this, [this] { next(false); });
    connect(ui_->nextTurn, &QPushButton::clicked, this, [this] { next(true); });
    connect(ui_->due, &DuePanel::wanted, this, &GamePage::actOnTypedDice);
    connect(ui_->due, &DuePanel::formWanted, this, &GamePage::openForm);
    connect(ui_->due, &DuePanel::rollAllWanted, this, &GamePage::rollAll);
    connect(ui_->roster, &RosterPanel::editWanted, this, [this](SubjectRef subject) { editSubject(subject, false); });
    connect(ui_->roster, &RosterPanel::clicked, this, [this](SubjectRef subject) {
        if (form_ == nullptr || panel_) {
            return;
        }
        form_->offer(subject);
        form_->focusFirstGap();
    });
    connect(ui_->bar, &ProcedureBar::chosen, this,
            [this](const std::string& id) { openForm(act::Do{.procedure = id}); });
    connect(ui_->quick, &QuickEntry::previewed, this, &GamePage::showForm);
    connect(ui_->quick, &QuickEntry::entered, this, &GamePage::enterLine);
    connect(ui_->log, &LogPanel::entryChosen, this, &GamePage::showEntry);
    connect(ui_->log, &LogPanel::correctionWanted, this, &GamePage::correct);
    connect(ui_->log, &LogPanel::noteEntered, this, [this](const QString& text) {
        if (act({act::Note{}, text.toStdString()})) {
            ui_->log->clearNote();
        }
    });
    connect(ui_->result, &ResultView::correctionWanted, this, &GamePage::correct);
    connect(ui_->result, &ResultView::myBookWanted, this, &GamePage::myBookSays);
}

Notice* GamePage::notice() const {
    return ui_->notice;
}

void GamePage::showGame() {
    const bool newBook = scene_.book() != game_->book();
    scene_ = Scene(game_->book(), game_->state());
    const auto draft = game_->draft();
    ui_->clock->setText(clockHeadline(draft));
    ui_->standing->setText(standingHeadlines(draft, Viewer::umpire()).join("  ·  "));
    ui_->undo->setEnabled(game_->history().stepToUndo() != 0);
    ui_->redo->setEnabled(game_->history().undoToRedo() != 0);
    ui_->nextPhase->setEnabled(!draft.clock.ended);
    ui_->nextTurn->setEnabled(!draft.clock.ended);
    ui_->due->showGame(*game_);
    ui_->roster->refresh();
    ui_->log->refresh();
    ui_->dice->showGame(*game_);
    ui_->quick->showGame(*game_);
    showTrouble();
    if (!newBook) {
        if (form_ != nullptr) {
            form_->setScene(scene_);
        }
        return;
    }
    for (const auto& entry : std::exchange(forms_, {})) {
        entry.second->deleteLater();
    }
    form_ = nullptr;
    const auto offered = offeredProcedures(*scene_.book(), false);
    ui_->bar->showProcedures(offered);
    // The one with the most to enter is the one that gains most from standing ready.
    const auto first =
        std::ranges::max_element(offered, {}, [](const Procedure* procedure) { return procedure->inputs.size(); });
    if (first != offered.end()) {
        showForm(act::Do{.procedure = (*first)->id});
    }
}

void GamePage::showTrouble() {
    const auto trouble = game_->trouble();
    if (trouble.empty()) {
        return ui_->trouble->clear();
    }
    ui_->trouble->warn(textOf(trouble), tr("Save elsewhere…"), [this] { Q_EMIT saveElsewhereWanted(); });
}

void GamePage::showEntry(int number) {
    try {
        showRecord(game_->record(number));
    } catch (const Refusal& refusal) {
        ui_->result->showPrompt(textOf(refusal.reason));
    }
}

void GamePage::showRecord(const Record& record) {
    shownEntry_ = record.number;
    const auto& action = record.entry.action;
    const bool correctable =
        game_->history().isActionInForce(record.number) && !action.is<act::Start>() && !action.is<act::Revise>();
    ui_->result->showItem(logItemOf(*game_, record, Viewer::umpire()), correctable);
}

ProcedureForm* GamePage::showForm(const Action& action) {
    const auto& id = action.as<act::Do>()->procedure;
    auto*& form = forms_[id];
    if (form == nullptr) {
        form = new ProcedureForm(scene_, scene_.book()->procedure(id), ProcedureForm::Use::Game);
        ui_->forms->addWidget(form);
        connect(form, &ProcedureForm::oddsKnown, ui_->quick, &QuickEntry::showOdds);
        connect(form, &ProcedureForm::submitted, this,
                [this, source = form](const Action& entered, const Faces& faces) {
                    try {
                        actOrThrow(entered, faces);
                    } catch (const Refusal& refusal) {
                        source->showRefusal(refusal);
                    }
                });
    } else if (form != form_) {
        form->setScene(scene_);
    }
    form_ = form;
    form->showAction(action);
    showPanel(nullptr);
    return form;
}

void GamePage::openForm(const Action& action) {
    ui_->notice->clear();
    ui_->quick->clear();
    showForm(action)->focusFirstGap();
}

void GamePage::showPanel(QWidget* panel) {
    if (panel_) {
        panel_->deleteLater();
    }
    panel_ = panel;
    if (panel != nullptr) {
        ui_->forms->addWidget(panel);
    }
    if (panel != nullptr || form_ != nullptr) {
        ui_->forms->setCurrentWidget(panel != nullptr ? panel : form_);
    }
    ui_->bar->mark(panel == nullptr && form_ != nullptr ? form_->procedure().id : "");
}

void GamePage::idle() {
    ui_->notice->clear();
    ui_->quick->clear();
    if (form_ != nullptr) {
        form_->showAction({});
    }
    showPanel(nullptr);
    ui_->quick->setFocus();
}

void GamePage::focusDue() {
    ui_->due->focusFirst();
}

void GamePage::focusSearch() {
    ui_->tabs->setCurrentWidget(ui_->roster);
    ui_->roster->focusSearch();
}

void GamePage::focusLog() {
    ui_->log->focusEntries();
}

void GamePage::focusNote() {
    ui_->log->focusNote();
}

void GamePage::showDice() {
    ui_->tabs->setCurrentWidget(ui_->dice);
    ui_->dice->setFocus();
}

void GamePage::showPlayersWindow() {
    if (players_ == nullptr) {
        players_ = new PlayersWindow(*game_, this);
    }
    players_->refresh();
    players_->show();
}

void GamePage::reword() {
    ui_->log->reword();
    showGame();
    showEntry(shownEntry_);
    if (players_ != nullptr) {
        players_->refresh();
    }
}

void GamePage::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    ui_->columns->setSizes({width() * 39 / 100, width() * 37 / 100, width() * 24 / 100});
}

} // namespace brevet
