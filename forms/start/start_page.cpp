#include "forms/start/start_page.h"

#include "app/charts/own_charts.h"
#include "app/library/library.h"
#include "app/library/preview.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "forms/start/recent_games.h"
#include "forms/start/tile.h"
#include "ui_start_page.h"

#include <QDateTime>
#include <QFileDialog>
#include <QTextBoundaryFinder>

namespace brevet {
namespace {

constexpr const char* scenarioPathProperty = "scenarioPath";

/// The first paragraph, or as many of its sentences as suit a card.
QString blurbOf(const QString& about) {
    constexpr qsizetype mostLetters = 260;
    auto paragraph = about.trimmed().section("\n\n", 0, 0).simplified();
    if (paragraph.size() <= mostLetters) {
        return paragraph;
    }
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, paragraph);
    sentences.setPosition(mostLetters);
    const auto end = sentences.toPreviousBoundary();
    return paragraph.left(end > 0 ? end : sentences.toNextBoundary()).trimmed();
}

Tile* scenarioCard(const ShelfEntry& entry, const QString& ruleSet) {
    BookTexts own;
    ScenarioPreview preview;
    try {
        own = ownFilesOf(entry.path);
        preview = previewOf(own);
    } catch (const Refusal&) {
        // It gets its card all the same, and choosing it tells what is wrong.
        preview = {};
    }
    const auto speech = deskSpeech().withBook(own);
    auto* card = new Tile("scenario:" + qt(entry.title.id), speech.bookText(entry.title.name), textSize::heading);
    QStringList facts{ruleSet, speech.text(preview.length), entry.bundled ? QString() : StartPage::tr("Your own")};
    facts.removeAll(QString());
    card->addQuietText(facts.join(" · "));
    card->addText(blurbOf(speech.bookText(entry.title.about)))->setContentsMargins(0, gap::tight, 0, 0);
    QList<std::pair<QString, QColor>> sides;
    for (const auto& side : preview.sides) {
        sides.emplaceBack(speech.text(side.name), QColor(side.colour));
    }
    card->addSides(sides);
    card->setCheckable(true);
    card->setProperty(scenarioPathProperty, entry.path);
    return card;
}

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StartPage>()) {
    ui_->setupUi(this);
    for (auto* heading : {ui_->recentTitle, ui_->newTitle, ui_->toolsTitle}) {
        emphasise(heading, textSize::heading);
        heading->setContentsMargins(0, gap::usual, 0, 0);
    }
    dress(ui_->older, ButtonLook::Quiet);
    ui_->older->setFocusPolicy(Qt::NoFocus);
    ui_->scenarios->setLeastTileWidth(300);
    ui_->tools->setLeastTileWidth(200);
    addTools();
    for (auto* grid : {ui_->recent, ui_->scenarios, ui_->tools}) {
        connect(grid, &TileGrid::reached, this, [this](Tile* tile) { ui_->shelf->ensureWidgetVisible(tile); });
    }
    for (auto* grid : {ui_->recent, ui_->tools}) {
        connect(grid, &TileGrid::entered, this, [](Tile* tile) { tile->click(); });
    }
    connect(ui_->recent, &TileGrid::hidesSome, ui_->older, &QWidget::setVisible);
    connect(ui_->older, &QPushButton::clicked, this, [this] { ui_->recent->setFolded(false); });
    connect(ui_->scenarios, &TileGrid::reached, this, &StartPage::choose);
    connect(ui_->scenarios, &TileGrid::entered, this, [this](Tile* card) {
        if (choose(card)) {
            ui_->newGame->start();
        }
    });
    connect(ui_->offer, &PracticeOffer::taken, this, &StartPage::practiceWanted);
    connect(ui_->newGame, &NewGameForm::startWanted, this, &StartPage::startWanted);
}

StartPage::~StartPage() = default;

Notice* StartPage::notice() const {
    return ui_->notice;
}

void StartPage::addTools() {
    const auto add = [this](const char* name, const QString& title, const QString& purpose, void (StartPage::*run)()) {
        auto* tile = new Tile(name, title);
        tile->addQuietText(purpose);
        connect(tile, &Tile::clicked, this, run);
        ui_->tools->add(tile);
    };
    add("pickUp", tr("Pick-up game"), tr("Paste two rosters and play"), &StartPage::pickUpWanted);
    add("calculator", tr("Calculator"), tr("One result, with no game"), &StartPage::calculatorWanted);
    add("write", tr("Write a scenario"), tr("From scratch, or from a copy"), &StartPage::editorWanted);
    add("charts", tr("My charts"), tr("Enter your rulebook’s values"), &StartPage::chartsWanted);
    add("open", tr("Open a game"), tr("From any folder or disk"), &StartPage::openWanted);
    add("browse", tr("Open a scenario"), tr("From a file that you were sent"), &StartPage::browse);
    add("practice", tr("Practice turn"), tr("Learn the desk in two minutes"), &StartPage::practiceWanted);
}

void StartPage::reload() {
    showRecentGames();
    showScenarios();
    showSetUp(nullptr);
    setFocusProxy((ui_->recent->tiles() + ui_->scenarios->tiles()).value(0));
}

void StartPage::showRecentGames() {
    ui_->recent->clear();
    for (const auto& game : recentGames()) {
        auto* tile = new Tile("recent:" + game.file.fileName(), breakable(game.title));
        tile->addQuietText(deskSpeech().locale().toString(game.file.lastModified(), "d MMM yyyy, HH:mm") + '\n' +
                           breakable(game.file.fileName()));
        tile->setToolTip(plainToolTip(QDir::toNativeSeparators(game.file.filePath())));
        connect(tile, &Tile::clicked, this, [this, path = game.file.filePath()] { Q_EMIT resumeWanted(path); });
        ui_->recent->add(tile);
    }
    ui_->recent->setFolded(true);
    ui_->recent->setHidden(ui_->recent->tiles().isEmpty());
    ui_->recentTitle->setHidden(ui_->recent->tiles().isEmpty());
}

void StartPage::showScenarios() {
    ui_->scenarios->clear();
    const auto books = shelf();
    for (const auto& entry : books) {
        if (!entry.isScenario) {
            continue;
        }
        const auto rules = std::ranges::find_if(
            books, [&](const ShelfEntry& other) { return !other.isScenario && other.title.id == entry.rules; });
        auto* card = scenarioCard(entry, qt(rules != books.end() ? rules->title.name : entry.rules));
        connect(card, &Tile::clicked, this, [this, card] { choose(card); });
        connect(card, &Tile::doubleClicked, this, [this, card] { Q_EMIT ui_->scenarios->entered(card); });
        ui_->scenarios->add(card);
    }
}

void StartPage::browse() {
    const QFileInfo file(QFileDialog::getOpenFileName(this, tr("Open a scenario"), {}, tr("Scenarios (*.toml)")));
    if (file.exists()) {
        offer(file.fileName() == u"scenario.toml" ? file.path() : file.filePath());
    }
}

bool StartPage::choose(Tile* card) {
    if (!card->isChecked()) {
        showSetUp(nullptr);
        card->setChecked(
            notice()->attempt([&] { showSetUp(openBook(card->property(scenarioPathProperty).toString())); }));
    }
    return card->isChecked();
}

void StartPage::offer(const QString& idOrPath) {
    showSetUp(nullptr);
    notice()->attempt([&] { offer(openBook(idOrPath)); });
}

void StartPage::offer(const BookPtr& scenario) {
    showSetUp(scenario);
    // Enter must start this one, and not the card that had the focus.
    setFocusProxy(ui_->newGame);
    setFocus();
}

void StartPage::showSetUp(const BookPtr& scenario) {
    for (auto* card : ui_->scenarios->tiles()) {
        card->setChecked(false);
    }
    notice()->clear();
    if (scenario) {
        ui_->newGame->showScenario(scenario);
        if (const auto unused = unusedChartChanges(*scenario); !unused.empty()) {
            notice()->warn(textOf(linesOf(unused)));
        }
    }
    ui_->offer->setHidden(scenario != nullptr);
    ui_->newGame->setHidden(scenario == nullptr);
    QWidgetList stops;
    for (auto* tile : ui_->recent->tiles() + ui_->scenarios->tiles()) {
        stops << tile;
    }
    stops << ui_->offer->focusProxy() << ui_->newGame->controls();
    for (auto* tile : ui_->tools->tiles()) {
        stops << tile;
    }
    for (qsizetype index = 1; index < stops.size(); ++index) {
        setTabOrder(stops[index - 1], stops[index]);
    }
}

void StartPage::shareOutWidth() {
    ui_->aside->setFixedWidth(std::min(scaled(440), width() * 46 / 100));
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    shareOutWidth();
}

void StartPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        shareOutWidth();
    }
    QWidget::changeEvent(event);
}

} // namespace brevet
