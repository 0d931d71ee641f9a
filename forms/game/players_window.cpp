#include "forms/game/players_window.h"

#include "app/table/exchanges.h"
#include "forms/common/widgets.h"
#include "forms/game/players_board.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "rules/play/status.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace brevet {
namespace {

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

    connect(&game, &Game::changed, this, [this] {
        // The form is emptied after the change, and says so.
        card_ = {};
        if (isVisible()) {
            refresh();
        }
    });
}

void PlayersWindow::showCard(const CardInView& card) {
    card_ = card;
    if (isVisible()) {
        showThrow();
    }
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
    constexpr std::size_t mostResults = 5;
    overview_ = overviewOf(game_.draft(), Viewer::onlookers());
    clock_->setText(qt(overview_->time));
    phase_->setText(textOf(overview_->turnAndPhase()));
    standings_->show(*overview_);
    // Trouble with the file is for the umpire's window to report.
    board_->showResults(orNothing([&] { return latestResults(game_, Viewer::onlookers(), mostResults); }));
    showThrow();
    fitText();
}

void PlayersWindow::showThrow() {
    if (overview_) {
        board_->showThrow(throwOfTheTable(*game_.book(), game_.state(), card_), *overview_);
    }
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
