#include "forms/game/players_window.h"

#include "app/table/chronicle.h"
#include "forms/common/desk_speech.h"
#include "forms/game/headlines.h"
#include "ui_players_window.h"

#include <QKeyEvent>

namespace brevet {

PlayersWindow::PlayersWindow(const Game& game, QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::PlayersWindow>()), game_(game) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_ShowWithoutActivating);
    resize(960, 540);
    connect(&game, &Game::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

PlayersWindow::~PlayersWindow() = default;

void PlayersWindow::refresh() {
    const auto overview = overviewOf(game_.draft(), Viewer::onlookers());
    ui_->clock->setText(clockHeadline(overview));
    ui_->standing->setText(standingHeadlines(overview).join('\n'));
    try {
        // A secret action leaves the last public result in place, so that it does not even show as a blank.
        ui_->sentence->setText(textOf(lastWordFor(game_, overview.viewer)));
    } catch (const Refusal&) {
        // Trouble with the file is for the umpire's window to report.
        ui_->sentence->clear();
    }
    fitText();
}

void PlayersWindow::fitText() {
    const auto setHeight = [](QLabel* label, int pixels, bool bold) {
        auto font = label->font();
        font.setPixelSize(std::max(pixels, 10));
        font.setBold(bold);
        label->setFont(font);
    };
    setHeight(ui_->clock, height() / 14, true);
    setHeight(ui_->standing, height() / 22, false);
    int pixels = height() / 9;
    const QRect room(0, 0, width() * 9 / 10, height() / 2);
    do {
        setHeight(ui_->sentence, pixels, true);
        pixels = pixels * 9 / 10;
    } while (pixels > 10 &&
             ui_->sentence->fontMetrics().boundingRect(room, Qt::TextWordWrap, ui_->sentence->text()).height() >
                 room.height());
}

void PlayersWindow::resizeEvent(QResizeEvent* event) {
    fitText();
    QWidget::resizeEvent(event);
}

void PlayersWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11) {
        return setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
    if (event->key() == Qt::Key_Escape) {
        close();
    }
}

} // namespace brevet
