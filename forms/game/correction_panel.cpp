#include "forms/game/correction_panel.h"

#include "app/table/action_words.h"
#include "app/table/clerk.h"
#include "app/table/quick_line.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "forms/procedure/procedure_form.h"
#include "rules/play/input_words.h"
#include "rules/play/status.h"
#include "ui_correction_panel.h"

namespace brevet {
namespace {

QString wordsOf(const Action& action, Hearing hearing) {
    return qt(action.is<act::Note>() ? action.note : inputsAsWords(action, hearing));
}

Hearing hearingAtDesk(const Game& game) {
    return {game.draft(), deskSpeech(), Hearing::From::Umpire};
}

/// The typed words in the rule set's own labels.
QString inputsByLabel(const Game& game, const Action& action) {
    std::vector<Message> inputs;
    for (const auto& [name, text] : action.typedInputs()) {
        inputs.push_back(
            orNothing([&, &name = name, &text = text] { return inputInWords(game.draft(), action, name, text); }));
    }
    return textOf(listOf(std::move(inputs)));
}

bool changesAnything(const Game& game, const Correction& correction) {
    if (correction.strikes || correction.typed != Called()) {
        return true;
    }
    const auto old = mendedAction(game, correction.entry, {});
    const auto* was = old.as<act::Do>();
    const auto* now = correction.mended.as<act::Do>();
    return old.note != correction.mended.note || old.typedInputs() != correction.mended.typedInputs() ||
           (was != nullptr && std::tie(was->modifiers, was->results, was->overrule) !=
                                  std::tie(now->modifiers, now->results, now->overrule));
}

} // namespace

CorrectionPanel::CorrectionPanel(Game& game, Correction start, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::CorrectionPanel>()), game_(game), correction_(std::move(start)),
      isChanged_(changesAnything(game, correction_)) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::heading);
    quieten(ui_->hint);
    dress(ui_->apply, ButtonLook::Primary);
    ui_->apply->setKey(tr("Enter"));
    ui_->cancel->setKey(tr("Esc"));
    auto title = correction_.strikes ? phrase("Strike entry {number}") : phrase("Correct entry {number}");
    ui_->hint->setText(correction_.strikes ? tr("All that it caused goes with it.")
                                           : tr("Dice left blank stay as they fell."));
    ui_->title->setText(textOf(std::move(title).with("number", correction_.entry)));
    if (correction_.strikes) {
        ui_->apply->setText(tr("Strike the entry"));
    }
    const bool hasForm = !correction_.strikes && correction_.mended.is<act::Do>();
    ui_->words->setVisible(!correction_.strikes && !hasForm);
    ui_->words->setText(wordsOf(correction_.mended, hearingAtDesk(game_)));
    ui_->readBack->hide();
    if (!hasForm) {
        ui_->layout->setStretchFactor(ui_->formSlot, 0);
    }
    // Each preview opens the game afresh, which is too much to do for every key.
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &CorrectionPanel::preview);
    connect(ui_->words, &QLineEdit::textEdited, this, &CorrectionPanel::edited);
    connect(ui_->apply, &QPushButton::clicked, this, [this] {
        if (form_ == nullptr || form_->settleNewThrow()) {
            apply(false);
        }
    });
    connect(ui_->cancel, &QPushButton::clicked, this, &CorrectionPanel::cancelled);
    connect(ui_->keep, &QPushButton::clicked, this, [this] { settleRefused(correction_.keep); });
    connect(ui_->drop, &QPushButton::clicked, this, [this] { settleRefused(correction_.drop); });
    offerChoiceFor(0);
    if (hasForm) {
        windBackForForm();
    } else {
        preview();
    }
}

CorrectionPanel::~CorrectionPanel() = default;

void CorrectionPanel::windBackForForm() {
    const int entry = correction_.entry;
    // A recent entry's form must be there for the very next key.
    constexpr int recent = 100;
    if (game_.history().count() - game_.history().standingFor(entry) <= recent) {
        return showForm(sceneBefore(game_, entry));
    }
    ui_->apply->setEnabled(false);
    worker_.replace(
        [path = game_.path(), entry](const JobProgress& progress) { return sceneBefore(Game(path), entry, progress); },
        [this](const Scene& scene) {
            ui_->apply->setEnabled(true);
            showForm(scene);
            if (hasFocus()) {
                focusFirst();
            }
        },
        [this](const Message& failure) { showFailure(failure); });
}

void CorrectionPanel::showForm(const Scene& scene) {
    const auto& action = correction_.mended;
    form_ = new ProcedureForm(scene, scene.book()->procedure(action.as<act::Do>()->procedure),
                              ProcedureForm::Use::Correction, this);
    form_->showAction(action, correction_.typed,
                      game_.record(game_.history().standingFor(correction_.entry)).entry.dice);
    ui_->formSlot->addWidget(form_);
    connect(form_, &ProcedureForm::edited, this, &CorrectionPanel::edited);
    connect(form_, &ProcedureForm::submitted, this,
            [this](const Action& entered) { apply(entered.as<act::Do>()->overrule); });
    preview();
}

void CorrectionPanel::focusFirst() {
    if (form_ != nullptr) {
        form_->focusFirstGap();
    } else if (correction_.strikes) {
        ui_->apply->setFocus();
    } else if (ui_->words->isHidden()) {
        setFocus();
    } else {
        ui_->words->setFocus();
    }
}

void CorrectionPanel::readInputs() {
    if (correction_.strikes) {
        return;
    }
    auto& action = correction_.mended;
    if (form_ != nullptr) {
        const bool overruled = action.as<act::Do>()->overrule;
        action = form_->action();
        action.as<act::Do>()->overrule = overruled;
        correction_.typed = form_->called();
    } else if (action.is<act::Note>()) {
        action.note = ui_->words->text().toStdString();
    } else {
        const auto command = quickCommand(*game_.book(), "correct " + ui_->words->text().toStdString());
        if (auto* inputs = action.inputs()) {
            auto hearing = hearingAtDesk(game_);
            *inputs = changesTo(action, hearing, command);
        }
        if (command.has(flags::dice) || command.has(flags::totals)) {
            const auto scene = sceneBefore(game_, correction_.entry);
            correction_.typed = callsOf(command, *scene.book(), scene.state(), action);
        }
    }
}

void CorrectionPanel::edited() {
    isChanged_ = true;
    worker_.drop();
    previewedAt_ = 0;
    isWanted_ = false;
    pause_.start();
}

void CorrectionPanel::preview() {
    pause_.stop();
    worker_.drop();
    previewedAt_ = 0;
    if (const auto failure = failureOf([this] { readInputs(); }); !failure.empty()) {
        return showFailure(failure);
    }
    if (!ui_->words->isHidden()) {
        ui_->readBack->setText(inputsByLabel(game_, correction_.mended));
        ui_->readBack->setVisible(!ui_->readBack->text().isEmpty());
    }
    // A connection to the file belongs to one thread, so the job opens the game for itself.
    worker_.replace(
        [path = game_.path(), correction = correction_](const JobProgress& progress) {
            const Game game(path);
            return std::pair(previewCorrection(game, correction, progress), game.history().count());
        },
        [this](const std::pair<Preview, int>& result) {
            previewedAt_ = result.second;
            showPreview(result.first);
        },
        [this](const Message& failure) { showFailure(failure); });
}

void CorrectionPanel::showPreview(const Preview& preview) {
    if (isChanged_) {
        ui_->notice->clear();
    }
    ui_->consequences->showPreview(preview);
    offerChoiceFor(preview.refusedEntry());
    if (refused_ != 0) {
        ui_->consequences->moveCursor(QTextCursor::End);
    }
    if (std::exchange(isWanted_, false) && preview.consequences.size() == 1) {
        carryOut();
    }
}

void CorrectionPanel::showFailure(const Message& failure) {
    isWanted_ = false;
    ui_->consequences->setPlaceholderText({});
    ui_->consequences->clear();
    offerChoiceFor(0);
    ui_->notice->warn(textOf(failure));
}

void CorrectionPanel::offerChoiceFor(int refused) {
    refused_ = refused;
    ui_->keep->setVisible(refused != 0 && !correction_.keep.contains(refused));
    ui_->drop->setVisible(refused != 0);
}

void CorrectionPanel::settleRefused(std::set<int>& decision) {
    decision.insert(refused_);
    ui_->apply->setFocus();
    offerChoiceFor(0);
    preview();
}

void CorrectionPanel::apply(bool overrule) {
    if (!isChanged_ && !overrule) {
        return ui_->notice->warn(tr("Nothing has been changed yet. Esc leaves the entry as it is."));
    }
    auto* deed = correction_.mended.as<act::Do>();
    const bool newlyOverruled = overrule && !std::exchange(deed->overrule, true);
    if (!newlyOverruled && previewedAt_ >= game_.history().count()) {
        return carryOut();
    }
    // No later entry is touched unseen: a hasty Enter first brings the preview up to date.
    isWanted_ = true;
    if (newlyOverruled || !worker_.isBusy()) {
        preview();
    }
}

void CorrectionPanel::carryOut() {
    try {
        Clerk(game_).correct(correction_);
        Q_EMIT applied();
    } catch (const LaterEntryRefused& refusal) {
        // The preview stops short of an entry that needs new dice, so a refusal beyond it shows only now.
        offerChoiceFor(refusal.entry);
        ui_->notice->warn(textOf(refusal.reason));
    } catch (const Refusal& refusal) {
        ui_->notice->warn(textOf(refusal.reason));
    }
}

void CorrectionPanel::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->apply);
}

} // namespace brevet
