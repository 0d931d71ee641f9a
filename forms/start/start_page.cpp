#include "forms/start/start_page.h"

#include "app/charts/own_charts.h"
#include "app/library/library.h"
#include "forms/common/enter_key.h"
#include "forms/common/option_row.h"
#include "forms/common/preferences.h"
#include "forms/common/value_editor.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"
#include "rules/play/transition.h"
#include "ui_start_page.h"

#include <QDateTime>
#include <QDir>
#include <QFileDialog>
#include <QStandardPaths>

namespace brevet {
namespace {

QString freshGamePath(const std::string& scenarioId) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Brevet");
    const auto pathOf = [&](const std::string& name) { return folder.filePath(qt(name) + ".brevet"); };
    const auto stem = scenarioId + '-' + QDate::currentDate().toString(Qt::ISODate).toStdString();
    return QDir::toNativeSeparators(
        pathOf(firstFree(stem, [&](const auto& name) { return QFileInfo::exists(pathOf(name)); })));
}

void addListItem(QListWidget* list, const QString& title, const QString& detail, const QString& path) {
    auto* item = new QListWidgetItem(title + '\n' + detail, list);
    item->setData(Qt::UserRole, path);
}

} // namespace

void rememberGame(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    auto recent = preferences::recentGames.get();
    recent.removeAll(path);
    recent.prepend(path);
    preferences::recentGames.set(recent.mid(0, mostRecent));
}

StartPage::StartPage(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::StartPage>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, 2.6);
    emphasise(ui_->name, 1.8);
    emphasise(ui_->recentTitle, 1.15);
    emphasise(ui_->newTitle, 1.15);
    emphasise(ui_->briefing, 1.1, false);
    quieten(ui_->motto);
    quieten(ui_->source);
    for (auto* list : {ui_->recent, ui_->scenarios}) {
        list->setSpacing(3);
    }
    connect(ui_->recent, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { Q_EMIT resumeWanted(item->data(Qt::UserRole).toString()); });
    connect(ui_->scenarios, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            offer(item->data(Qt::UserRole).toString());
        }
    });
    connect(ui_->browse, &QPushButton::clicked, this, [this] {
        const QFileInfo file(QFileDialog::getOpenFileName(this, tr("Open a scenario"), {}, tr("Scenarios (*.toml)")));
        if (file.exists()) {
            offer(file.fileName() == u"scenario.toml" ? file.path() : file.filePath());
        }
    });
    connect(ui_->open, &QPushButton::clicked, this, &StartPage::openWanted);
    connect(ui_->calculator, &QPushButton::clicked, this, &StartPage::calculatorWanted);
    connect(ui_->pickUp, &QPushButton::clicked, this, &StartPage::pickUpWanted);
    connect(ui_->write, &QPushButton::clicked, this, &StartPage::editorWanted);
    connect(ui_->start, &QPushButton::clicked, this, &StartPage::start);
}

StartPage::~StartPage() = default;

Notice* StartPage::notice() const {
    return ui_->notice;
}

void StartPage::reload() {
    ui_->recent->clear();
    for (const auto& path : preferences::recentGames.get()) {
        const QFileInfo file(path);
        if (file.exists()) {
            addListItem(ui_->recent, file.completeBaseName(),
                        deskSpeech().locale().toString(file.lastModified(), "d MMM yyyy, HH:mm"), path);
        }
    }
    ui_->recent->setCurrentRow(0);
    ui_->scenarios->clear();
    const auto books = shelf();
    for (const auto& entry : books) {
        const auto rules = std::ranges::find_if(
            books, [&](const ShelfEntry& other) { return !other.isScenario && other.title.id == entry.rules; });
        if (entry.isScenario) {
            addListItem(ui_->scenarios, qt(entry.title.name),
                        qt(rules != books.end() ? rules->title.name : entry.rules), entry.path);
        }
    }
    ui_->scenarios->setCurrentRow(0);
    setFocusProxy(ui_->recent->count() > 0 ? ui_->recent : ui_->scenarios);
}

void StartPage::offer(const QString& idOrPath) {
    offer(BookPtr());
    ui_->notice->attempt([&] { offer(openBook(idOrPath)); });
}

void StartPage::offer(const BookPtr& scenario) {
    scenario_ = scenario;
    learnBookTexts(scenario ? scenario->texts : BookTexts());
    const auto title = scenario ? scenario->title() : Title{};
    ui_->name->setText(bookText(title.name));
    ui_->briefing->setText(bookText(title.about));
    ui_->source->setText(
        title.source.empty() ? QString() : textOf(phrase("Source: {source}").with("source", bookPhrase(title.source))));
    ui_->file->setText(scenario ? freshGamePath(title.id) : QString());
    ui_->start->setEnabled(scenario != nullptr);
    ui_->notice->clear();
    const auto unused = scenario ? unusedChartChanges(*scenario) : std::vector<Message>();
    if (!unused.empty()) {
        ui_->notice->warn(textOf(linesOf(unused)));
    }
    showOptions();
}

void StartPage::showOptions() {
    while (ui_->options->rowCount() > 0) {
        ui_->options->removeRow(0);
    }
    qDeleteAll(findChildren<ValueEditor*>());
    options_.clear();
    if (!scenario_) {
        return;
    }
    QWidget* previous = ui_->scenarios;
    const auto addRow = [&](const Option& option) {
        auto* editor = addOptionRow(*ui_->options, option, this);
        setTabOrder(std::exchange(previous, editor->widget()), editor->widget());
        return editor;
    };
    const auto scale = scenario_->typeNamed("scale");
    const auto* usual = scale.choice->recognise(preferences::scale.get().toStdString());
    scale_ = addRow({.id = "scale", .label = scale.choice->label, .type = scale});
    scale_->setText(usual != nullptr ? usual->id : scenario_->defaultScale);
    const auto state = calculatorState(*scenario_, "", scenario_->startTime);
    for (const auto& option : scenario_->options) {
        options_[option.id] = addRow(option);
        options_[option.id]->setText(typedText(Draft(*scenario_, state), option.fallback, option.type));
    }
    setTabOrder(previous, ui_->file);
    setTabOrder(ui_->file, ui_->start);
}

void StartPage::start() {
    if (!scenario_) {
        return;
    }
    Inputs options;
    for (const auto& [id, editor] : options_) {
        options[id] = editor->text();
    }
    preferences::scale.set(qt(scale_->text()));
    Q_EMIT startWanted(QDir::fromNativeSeparators(ui_->file->text().trimmed()), scenario_, scale_->text(), options);
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (focusWidget() == ui_->recent) {
        return QWidget::keyPressEvent(event);
    }
    clickOnEnter(event, *this, ui_->start);
}

} // namespace brevet
