#include "forms/desk/top_bar.h"

#include "app/table/moving_on.h"
#include "forms/common/widgets.h"
#include "forms/desk/phase_strip.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "ui_top_bar.h"

#include <QEvent>

namespace brevet {

TopBar::TopBar(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::TopBar>()), middle_(new FlowLayout), phases_(new PhaseStrip) {
    ui_->setupUi(this);
    setAutoFillBackground(true);
    takeColours();
    emphasise(ui_->clock, textSize::title);
    quieten(ui_->turn);
    dress(ui_->nextPhase, ButtonLook::Onward);
    ui_->nextPhase->setKey(QKeySequence(Qt::Key_F7).toString(QKeySequence::NativeText));
    ui_->nextTurn->setKey(QKeySequence(Qt::Key_F8).toString(QKeySequence::NativeText));
    auto keepsItsRoom = ui_->nextPhase->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    ui_->nextPhase->setSizePolicy(keepsItsRoom);
    ui_->middle->setLayout(middle_);
    ui_->middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    middle_->setGaps(gap::wide, 0);
    middle_->setAlignment(Qt::AlignVCenter);
    phases_->setObjectName("phases");
    middle_->addWidget(phases_);
    standings_.emplace(*middle_);
    connect(ui_->undo, &QPushButton::clicked, this, &TopBar::undoWanted);
    connect(ui_->redo, &QPushButton::clicked, this, &TopBar::redoWanted);
    connect(ui_->nextPhase, &QPushButton::clicked, this, [this] { Q_EMIT nextWanted(false); });
    connect(ui_->nextTurn, &QPushButton::clicked, this, [this] { Q_EMIT nextWanted(true); });
}

TopBar::~TopBar() = default;

void TopBar::takeColours() {
    const auto [ground, ink] = colours().topBar;
    QPalette dark;
    dark.setColor(QPalette::Window, ground);
    dark.setColor(QPalette::WindowText, ink);
    dark.setColor(QPalette::PlaceholderText, blend(ink, ground, 0.3));
    dark.setColor(QPalette::Button, blend(ground, ink, 0.1));
    dark.setColor(QPalette::ButtonText, ink);
    dark.setColor(QPalette::Disabled, QPalette::ButtonText, blend(ink, ground, 0.6));
    dark.setColor(QPalette::Mid, blend(ground, ink, 0.28));
    dark.setColor(QPalette::Midlight, blend(ground, ink, 0.15));
    setPalette(dark);
}

void TopBar::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && palette().window().color() != colours().topBar.ground) {
        takeColours();
    }
}

void TopBar::showPhases(const Draft& draft, const Overview& overview) {
    const bool inTurn = overview.turn > 0 && !overview.ended;
    QStringList names;
    for (std::size_t phase = 1; inTurn && phase < draft.book().phases.size(); ++phase) {
        auto then = draft;
        then.clock = phase == draft.clock.phase ? draft.clock : draft.clock.at(draft.clock.turn, phase);
        names << textOf(phaseName(then, Viewer::umpire()));
    }
    const auto pill = SideColours(QColor(overview.colourOf(overview.activeSide))).solid.ground;
    phases_->showPhases(inTurn ? names : QStringList{textOf(overview.phaseName)},
                        inTurn ? static_cast<qsizetype>(draft.clock.phase) - 1 : 0, pill);
}

void TopBar::showOnwardButtons(const Draft& draft, const Overview& overview) {
    const auto say = [this](const Message& label) { ui_->nextPhase->setText(withoutMnemonics(textOf(label))); };
    // No button may move, or a second click on Undo would land on another.
    int widest = 0;
    const auto makeRoomFor = [&](const Message& label) {
        say(label);
        widest = std::max(widest, ui_->nextPhase->sizeHint().width());
    };
    auto then = draft;
    for (std::size_t phase = 0; phase < draft.book().phases.size(); ++phase) {
        then.clock = draft.clock.at(draft.clock.turn, phase);
        makeRoomFor(onwardLabel(then, false));
        makeRoomFor(onwardLabel(then, true));
    }
    makeRoomFor(onwardLabel(draft, false));
    ui_->nextPhase->setFixedWidth(widest);
    say(onwardLabel(draft, overview.lastTurn == Number(overview.turn)));
    ui_->nextPhase->setVisible(!overview.ended);
    // With two phases to a turn, two presses of the other button are as quick.
    ui_->nextTurn->setVisible(draft.book().phases.size() > 3);
    ui_->nextTurn->setEnabled(overview.turn > 0 && !overview.ended);
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeTheMiddle();
    }
    return QWidget::event(event);
}

void TopBar::placeTheMiddle() {
    const int across = rect().marginsRemoved(ui_->layout->contentsMargins()).width();
    const int room = across - ui_->row->minimumSize().width() - 2 * ui_->row->spacing();
    // Two lines between the clock and the buttons are lower than a row of their own.
    const bool fitsBetween = room >= middle_->minimumSize().width() && 2 * room >= middle_->sizeHint().width();
    if (fitsBetween != (ui_->between->indexOf(ui_->middle) >= 0)) {
        auto* place = fitsBetween ? static_cast<QBoxLayout*>(ui_->between) : ui_->layout;
        place->addWidget(ui_->middle, 1);
    }
    const auto margins = ui_->layout->contentsMargins();
    const int buttons = std::max(ui_->clock->sizeHint().height(), ui_->nextPhase->sizeHint().height());
    const int inside = fitsBetween ? std::max(buttons, middle_->heightForWidth(room))
                                   : buttons + ui_->layout->spacing() + middle_->heightForWidth(across);
    setFixedHeight(margins.top() + inside + margins.bottom());
}

void TopBar::follow(const Game& game, const GameChange& change) {
    ui_->undo->setEnabled(game.history().stepToUndo() != 0);
    ui_->redo->setEnabled(game.history().undoToRedo() != 0);
    // The standing is made of formulas, which may read anything.
    if (!change.touchesState()) {
        return;
    }
    const auto draft = game.draft();
    const auto overview = overviewOf(draft, Viewer::umpire());
    auto turn =
        overview.lastTurn ? phrase("Turn {turn} of {last}").with("last", *overview.lastTurn) : phrase("Turn {turn}");
    ui_->clock->setText(qt(overview.time));
    ui_->turn->setText(textOf(std::move(turn).with("turn", overview.turn)));
    ui_->turn->setVisible(overview.turn > 0);
    showPhases(draft, overview);
    if (change.book || change.clock) {
        showOnwardButtons(draft, overview);
    }
    standings_->show(overview);
}

} // namespace brevet
