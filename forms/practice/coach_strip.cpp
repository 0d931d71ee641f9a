#include "forms/practice/coach_strip.h"

#include "forms/common/desk_speech.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "ui_coach_strip.h"

#include <QPainter>

namespace brevet {

CoachStrip::CoachStrip(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::CoachStrip>()) {
    ui_->setupUi(this);
    emphasise(ui_->progress, textSize::small, false);
    emphasise(ui_->stepTitle, textSize::heading);
    emphasise(ui_->remark);
    dress(ui_->realGame, ButtonLook::Primary);
    connect(ui_->realGame, &QPushButton::clicked, this, &CoachStrip::leaveWanted);
    connect(ui_->leavePractice, &QPushButton::clicked, this, &CoachStrip::leaveWanted);
    connect(ui_->practiseAgain, &QPushButton::clicked, this, &CoachStrip::againWanted);
}

CoachStrip::~CoachStrip() = default;

void CoachStrip::teach(const Lesson& lesson, const Game& game) {
    learnBookTexts(lesson.texts);
    coach_.emplace(lesson, game);
    disconnect(watching_);
    watching_ = connect(&game, &Game::changed, this, [this, &game] {
        coach_->follow(game);
        showCue();
    });
    showCue();
}

void CoachStrip::showCue() {
    const auto cue = coach_->cue();
    const auto say = [](QLabel* label, const Message& words, const QString& sign = {}) {
        label->setText(sign + textOf(words));
        label->setHidden(words.empty());
    };
    say(ui_->progress, cue.progress);
    say(ui_->stepTitle, cue.title);
    say(ui_->remark, cue.remark, cue.isSlip ? "→ " : "✓ ");
    say(ui_->byMouse, cue.byMouse);
    say(ui_->byKeys, cue.byKeys);
    ui_->realGame->setVisible(cue.isFinished);
    ui_->leavePractice->setHidden(cue.isFinished);
}

void CoachStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().warningBadge.ground);
}

} // namespace brevet
