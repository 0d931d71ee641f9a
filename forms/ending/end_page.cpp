#include "forms/ending/end_page.h"

#include "app/table/fortunes.h"
#include "forms/common/desk_speech.h"
#include "forms/ending/fortune_card.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/paper/print_dialog.h"
#include "ui_end_page.h"

#include <QFileInfo>
#include <QTimer>

namespace brevet {
namespace {

bool lastStepEndedIt(const Game& game) {
    const int step = game.history().stepToUndo();
    return step != 0 && !game.record(step).entry.changes.clockBefore.ended &&
           game.history()[step].kind == Record::Kind::Action;
}

} // namespace

EndPage::EndPage(QWidget* parent) : Card(parent), ui_(std::make_unique<Ui::EndPage>()) {
    ui_->setupUi(this);
    hide();
    quieten(ui_->endedAt);
    emphasise(ui_->creditsTitle);
    ui_->endScroll->setBackgroundRole(QPalette::Base);
    ui_->account->setBackgroundRole(QPalette::Base);
    auto* buttons = new FlowLayout(ui_->errands);
    buttons->setContentsMargins({});
    const auto offer = [&](const QString& text, const char* name, ButtonLook look, auto take) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        dress(button, look);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, take);
    };
    offer(tr("Read the report"), "readReport", ButtonLook::Primary, [this] { openReport(Errand::Read); });
    offer(tr("Save it…"), "saveReport", ButtonLook::Plain, [this] { openReport(Errand::Save); });
    offer(tr("Print it…"), "printReport", ButtonLook::Plain, [this] { openReport(Errand::Print); });
    offer(tr("Feed and corrections"), "showFeed", ButtonLook::Quiet, [this] { setFolded(true); });
    offer(tr("Undo the ending"), "undoEnding", ButtonLook::Quiet, [this] { Q_EMIT undoWanted(); });
    connect(ui_->showEnding, &QPushButton::clicked, this, [this] { setFolded(false); });
}

EndPage::~EndPage() = default;

void EndPage::follow(Game& game, const GameChange& change) {
    game_ = &game;
    const bool isOver = game.state().clock.ended;
    if (isOver == isHidden()) {
        setVisible(isOver);
        setFolded(false);
    } else if (!change.touchesState() && isOver) {
        return findChild<QPushButton*>("undoEnding")->setVisible(lastStepEndedIt(game));
    }
    if (!isOver) {
        return worker_.drop();
    }
    const auto overview = overviewOf(game.draft(), Viewer::umpire());
    ui_->verdict->setText(textOf(overview.verdict.empty() ? phrase("Game over") : overview.verdict));
    ui_->endedAt->setText(textOf(labelled(phrase("Game over"), turnHeading(overview.turn, overview.time))));
    ui_->finalStanding->setText(textOf(linesOf(overview.standingLines())));
    ui_->finalStanding->setVisible(!overview.standings.empty());
    findChild<QPushButton*>("undoEnding")->setVisible(lastStepEndedIt(game));
    ui_->credits->showGame(game);
    countLosses();
}

void EndPage::setFolded(bool folded) {
    folded_ = folded;
    emphasise(ui_->verdict, folded ? textSize::heading : textSize::title);
    ui_->showEnding->setVisible(folded);
    ui_->endScroll->setVisible(!folded);
    ui_->errands->setVisible(!folded);
    setSizePolicy(QSizePolicy::Preferred, folded ? QSizePolicy::Maximum : QSizePolicy::Expanding);
    Q_EMIT roomChanged();
}

void EndPage::countLosses() {
    showReview({});
    const auto showFailure = [this](const Message& why) { ui_->counting->warn(textOf(why)); };
    // Only this thread still has a game whose file is gone.
    if (!game_->trouble().empty() || !QFileInfo::exists(game_->path())) {
        worker_.drop();
        ui_->counting->attempt([this] { showReview(reviewOf(*game_, Viewer::umpire())); });
        return;
    }
    ui_->counting->hint(tr("Counting the losses…"));
    worker_.replace([path = game_->path()](
                        const JobProgress& progress) { return reviewOf(Game(path), Viewer::umpire(), progress); },
                    [this](const Review& review) { showReview(review); }, showFailure);
}

void EndPage::showReview(const Review& review) {
    constexpr int across = 2;
    ui_->counting->clear();
    qDeleteAll(findChildren<FortuneCard*>());
    for (int place = 0; const auto& fortune : review.fortunes) {
        ui_->fortunes->addWidget(new FortuneCard(fortune), place / across, place % across);
        ui_->fortunes->setColumnStretch(place++ % across, 1);
    }
}

void EndPage::openReport(Errand errand) {
    if (!ui_->credits->save()) {
        return ui_->endScroll->ensureWidgetVisible(ui_->credits);
    }
    PrintDialog dialog(*game_, this);
    dialog.choose("report");
    if (errand != Errand::Read) {
        QTimer::singleShot(0, &dialog,
                           errand == Errand::Save ? &PrintDialog::askWhereToSave : &PrintDialog::printWhenReady);
    }
    dialog.exec();
    ui_->credits->showGame(*game_);
}

} // namespace brevet
