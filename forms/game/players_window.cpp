#include "forms/game/players_window.h"

#include "app/table/exchanges.h"
#include "forms/common/widgets.h"
#include "forms/game/form_stack.h"
#include "forms/game/players_board.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/procedure/procedure_form.h"
#include "rules/play/status.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include <ranges>

namespace brevet {
namespace {

/// "Turn 3 of 7 · Blue active", and the verdict once the game is over.
QString turnAndPhase(const Overview& overview) {
    auto turn =
        overview.lastTurn ? phrase("Turn {turn} of {last}").with("last", *overview.lastTurn) : phrase("Turn {turn}");
    QStringList parts{overview.turn > 0 ? textOf(std::move(turn).with("turn", overview.turn)) : QString(),
                      textOf(overview.verdict.empty() ? overview.phaseName : overview.verdict)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::vector<Telling> latestResultsInPublic(const Game& game) {
    constexpr std::size_t mostResults = 5;
    std::vector<Telling> results;
    for (const auto& exchange : latestExchanges(game, Viewer::onlookers(), mostResults)) {
        for (const auto& entry : std::views::reverse(exchange.entries)) {
            results.push_back(entry.told);
        }
    }
    results.resize(std::min(results.size(), mostResults));
    return results;
}

void setTextHeight(QWidget* widget, int pixels, bool bold) {
    auto font = textFont(1, bold);
    font.setPixelSize(std::max(pixels, 1));
    widget->setFont(font);
}

} // namespace

PlayersWindow::PlayersWindow(const Game& game, QWidget* parent)
    : QWidget(parent, Qt::Window), game_(game), top_(new QWidget), clock_(plainLabel({})), phase_(plainLabel({})),
      board_(new PlayersBoard), foot_(new QWidget) {
    setWindowTitle(tr("Brevet, for the players"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    clock_->setObjectName("clock");
    phase_->setObjectName("phase");
    phase_->setWordWrap(true);
    board_->setObjectName("board");
    auto* row = new QHBoxLayout(top_);
    row->addWidget(clock_);
    row->addWidget(phase_, 1);
    standings_.emplace(*new FlowLayout(foot_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    // The text follows the window's size, so it must not hold the window to that size.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(top_);
    column->addWidget(board_, 1);
    column->addWidget(foot_);
    takeColours();
    setMinimumSize(480, 270);
    resize(960, 540);

    constexpr int pauseMs = 200;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMs);
    connect(&pause_, &QTimer::timeout, this, &PlayersWindow::showThrow);
    connect(&game, &Game::changed, this, [this] {
        // The form is emptied after the change, and says so.
        form_.reset();
        if (isVisible()) {
            refresh();
        }
    });
}

void PlayersWindow::follow(const FormStack& forms) {
    const auto look = [this, &forms] { followForm(forms); };
    connect(&forms, &FormStack::procedureShown, this, look);
    connect(&forms, &FormStack::edited, this, look);
    connect(&forms, &FormStack::cursorMoved, this, look);
    look();
}

void PlayersWindow::takeColours() {
    const auto [ground, ink] = colours().topBar;
    QPalette dark;
    dark.setColor(QPalette::Window, ground);
    dark.setColor(QPalette::WindowText, ink);
    dark.setColor(QPalette::PlaceholderText, blend(ink, ground, 0.2));
    for (auto* band : {top_, foot_}) {
        band->setAutoFillBackground(true);
        band->setPalette(dark);
    }
}

void PlayersWindow::refresh() {
    overview_ = overviewOf(game_.draft(), Viewer::onlookers());
    clock_->setText(qt(overview_->time));
    phase_->setText(turnAndPhase(*overview_));
    standings_->show(*overview_);
    // Trouble with the file is for the umpire's window to report.
    board_->showResults(orNothing([&] { return latestResultsInPublic(game_); }));
    showThrow();
    fitText();
}

void PlayersWindow::followForm(const FormStack& forms) {
    const auto* form = qobject_cast<const ProcedureForm*>(forms.currentWidget());
    form_ = orNothing(
        [&] { return form != nullptr ? std::optional(TypedThrow{form->action(), form->called()}) : std::nullopt; });
    cardWantsAnswer_ = form != nullptr && forms.isInUse() && form->wantsAnswer();
    if (isVisible()) {
        pause_.start();
    }
}

void PlayersWindow::showThrow() {
    if (!overview_) {
        return;
    }
    // A number that was called now would be taken for the answer.
    if (cardWantsAnswer_) {
        return board_->showThrow(std::nullopt, *overview_);
    }
    const auto& book = *game_.book();
    const auto declared = form_ ? throwAwaitedFor(book, game_.state(), form_->action, form_->called) : std::nullopt;
    board_->showThrow(declared ? declared : throwDue(book, game_.state()), *overview_);
}

void PlayersWindow::fitText() {
    const int unit = std::min(width() / 32, height() / 18);
    const int margin = 2 * unit / 3;
    setTextHeight(clock_, 3 * unit / 2, true);
    setTextHeight(phase_, unit, false);
    top_->layout()->setContentsMargins(margin, unit / 6, margin, unit / 6);
    top_->layout()->setSpacing(margin);
    auto* flow = static_cast<FlowLayout*>(foot_->layout());
    flow->setContentsMargins(margin, unit / 4, margin, unit / 4);
    flow->setGaps(unit, 0);
    // Many standings, or one that is long, are set smaller.
    for (int pixels = 3 * unit / 4;; pixels = pixels * 9 / 10) {
        setTextHeight(foot_, pixels, false);
        flow->invalidate();
        if (pixels <= unit / 4 ||
            (flow->minimumSize().width() <= width() && flow->heightForWidth(width()) <= height() / 4)) {
            break;
        }
    }
}

void PlayersWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void PlayersWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        takeColours();
    }
    QWidget::changeEvent(event);
}

void PlayersWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11) {
        return setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
    if (event->key() == Qt::Key_Escape) {
        close();
    }
}

void PlayersWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace brevet
