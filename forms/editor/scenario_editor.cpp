#include "forms/editor/scenario_editor.h"

#include "app/authoring/check.h"
#include "app/authoring/removal.h"
#include "app/library/library.h"
#include "forms/common/widgets.h"
#include "forms/editor/editor_files.h"
#include "forms/editor/hooks_dialog.h"
#include "forms/editor/paste_roster_dialog.h"
#include "forms/editor/template_dialog.h"
#include "forms/editor/text_pane.h"
#include "rules/core/spelling.h"
#include "ui_scenario_editor.h"

#include "forms/common/screen_fit.h"
#include "forms/common/wrapping.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include <QCloseEvent>
#include <QShortcut>

namespace brevet {

ScenarioEditor::ScenarioEditor(QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::ScenarioEditor>()) {
    constexpr int typingPause = 400;
    ui_->setupUi(this);
    sizeToScreen(*this, size());
    dress(ui_->play, ButtonLook::Onward);
    quieten(ui_->line);
    wrapButtons(ui_->buttons);
    ui_->columns->setHandleWidth(gap::usual);
    ui_->pages->setDocumentMode(true);
    ui_->pages->setUsesScrollButtons(false);
    for (const auto& [keys, button] : {std::pair{Qt::CTRL | Qt::Key_N, ui_->another},
                                       {Qt::CTRL | Qt::Key_S, ui_->save},
                                       {Qt::CTRL | Qt::Key_Z, ui_->undo},
                                       {Qt::CTRL | Qt::Key_Y, ui_->redo},
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, ui_->redo}}) {
        connect(new QShortcut(keys, button), &QShortcut::activated, button, &QPushButton::click);
    }
    files_ = std::make_unique<EditorFiles>(ui_->status);
    text_ = std::make_unique<TextPane>(ui_->files, ui_->text, ui_->line);
    ui_->columns->setSizes({width() * 3 / 5, width() * 2 / 5});
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, [this] {
        check();
        if (textIsAhead_ || ui_->pages->currentWidget() == ui_->forecastPage) {
            showPage();
        } else if (auto* page = qobject_cast<BlocksPage*>(ui_->pages->currentWidget())) {
            page->followAnswers();
        }
    });
    setUpPages();
    setUpText();
    setUpButtons();
    showStart(false);
}

ScenarioEditor::~ScenarioEditor() {
    if (pause_.isActive()) {
        files_->keepDraft();
    }
    // The children signal as they go, by which time this class's members have gone.
    for (const auto* child : findChildren<QObject*>()) {
        disconnect(child, nullptr, this, nullptr);
    }
}

void ScenarioEditor::setUpPages() {
    ui_->clockPage->setKinds({"scenario", "rules"});
    ui_->forcesPage->setKinds({"side", "leader", "command", "unit", "marker"});
    ui_->victoryPage->setKinds({"objective", "verdict", "standing"});
    ui_->rulesPage->setKinds({"rule", "modifier", "chart", "option", "choice", "field", "procedure"});
    auto* forces = ui_->forcesPage;
    forces->addButton("paste", tr("Paste order of &battle…"), [this] { pasteOrderOfBattle(); });
    forces->addButton("addSide", tr("Add side"), [=, this] { addSubjectTo(forces, Kind::Side, tr("New side")); });
    forces->addButton("addCommand", tr("Add comman&d"),
                      [=, this] { addSubjectTo(forces, Kind::Command, tr("New command")); });
    forces->addButton("addLeader", tr("Add leader"),
                      [=, this] { addSubjectTo(forces, Kind::Leader, tr("New leader")); });
    forces->addButton("addUnit", tr("Add un&it"), [=, this] { addSubjectTo(forces, Kind::Unit, tr("New unit")); });
    forces->addButton("changeSeveral", tr("Chan&ge several units…"),
                      [=, this] { addFromTemplate(forces, severalUnitsTemplates); });
    ui_->victoryPage->addButton("addObjective", tr("Add o&bjective"),
                                [this] { addSubjectTo(ui_->victoryPage, Kind::Objective, tr("New objective")); });
    ui_->victoryPage->addButton("addTerm", tr("A&dd victory term…"),
                                [this] { addFromTemplate(ui_->victoryPage, victoryTemplates); });
    ui_->rulesPage->addButton("addRule", tr("A&dd special rule…"),
                              [this] { addFromTemplate(ui_->rulesPage, specialRuleTemplates); });
    ui_->rulesPage->addButton("showHooks", tr("&What the rule set offers…"), [this] { showHooks(); });
    for (auto* page : {ui_->clockPage, ui_->forcesPage, ui_->victoryPage, ui_->rulesPage}) {
        connect(page, &BlocksPage::pickedBlock, text_.get(), &TextPane::showBlock);
        connect(page, &BlocksPage::removalAsked, this, [this](const BlockPlace& place) {
            // A place that was read before the text changed may now be another block's.
            if (textIsAhead_) {
                return showEverything();
            }
            Message news;
            if (edit([&] { news = removeBlock(files_->document(), place); }) && !news.empty()) {
                ui_->status->hint(textOf(news));
            }
        });
        connect(page, &BlocksPage::answered, this, [this, page](const BlockPlace& place, const Question& question) {
            const auto set = [&] { setAnswer(files_->document(), place, question, question.answer); };
            const auto tag = std::to_string(place.file) + join(extended(place.path, question.key), ".");
            if (!textIsAhead_ && ui_->status->attempt([&] { files_->document().change(set, tag); })) {
                page->renameItems();
                text_->showText();
                text_->showBlock(place);
                noteChange();
            }
        });
    }
    connect(ui_->pages, &QTabWidget::currentChanged, this, [this] {
        if (pause_.isActive()) {
            check();
        }
        showPage();
    });
}

void ScenarioEditor::setUpText() {
    connect(text_.get(), &TextPane::typed, this, [this] {
        textIsAhead_ = true;
        noteChange();
    });
    connect(ui_->problems, &ProblemList::placeAsked, this, [this](std::size_t file, int line) {
        text_->showLine(file, line);
        ui_->text->setFocus();
    });
}

void ScenarioEditor::setUpButtons() {
    connect(ui_->start, &EditorStartPage::chosen, this, &ScenarioEditor::begin);
    connect(ui_->start, &EditorStartPage::told, ui_->status, &Notice::hint);
    connect(ui_->start, &EditorStartPage::backAsked, this, [this] { ui_->stages->setCurrentWidget(ui_->work); });
    connect(ui_->another, &QPushButton::clicked, this, [this] { showStart(true); });
    connect(ui_->save, &QPushButton::clicked, this, [this] { files_->save(); });
    connect(ui_->saveAs, &QPushButton::clicked, this, [this] { files_->saveAs(); });
    connect(ui_->pack, &QPushButton::clicked, this, [this] { files_->pack(); });
    connect(ui_->play, &QPushButton::clicked, this, &ScenarioEditor::play);
    connect(ui_->undo, &QPushButton::clicked, this, [this] { files_->document().undo(); });
    connect(ui_->redo, &QPushButton::clicked, this, [this] { files_->document().redo(); });
    for (auto* button : {ui_->save, ui_->saveAs, ui_->play}) {
        connect(button, &QPushButton::clicked, this, &ScenarioEditor::noteChange);
    }
    for (auto* button : {ui_->undo, ui_->redo}) {
        connect(button, &QPushButton::clicked, this, &ScenarioEditor::showEverything);
    }
}

void ScenarioEditor::showStart(bool canGoBack) {
    ui_->stages->setCurrentWidget(ui_->start);
    ui_->start->offer(canGoBack, files_->draftPath());
}

void ScenarioEditor::open(const QString& path) {
    begin([&] { return ScenarioDocument::open(path, deskSpeech()); }, {});
}

void ScenarioEditor::begin(const std::function<ScenarioDocument()>& make, const QString& draft) {
    if (!files_->begin(make, draft)) {
        return;
    }
    book_ = nullptr;
    text_->begin(files_->document());
    const QSignalBlocker quiet(ui_->pages);
    ui_->pages->setCurrentIndex(0);
    ui_->stages->setCurrentWidget(ui_->work);
    showEverything();
    if (const auto heading = files_->document().headingPlace()) {
        text_->showBlock(*heading);
    }
    ui_->pages->setFocus();
}

void ScenarioEditor::play() {
    if (!files_->save()) {
        return;
    }
    check();
    if (loads_) {
        Q_EMIT playRequested(files_->document().path());
    } else {
        ui_->status->warn(tr("It is saved, but cannot be played until its problems are mended."));
        ui_->problems->setFocus();
    }
}

void ScenarioEditor::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->close());
    if (event->isAccepted()) {
        // The window may be shown again, and must not then offer what was discarded.
        pause_.stop();
        showStart(false);
        setWindowModified(false);
        setWindowTitle(tr("Scenario editor"));
    }
}

bool ScenarioEditor::edit(const std::function<void()>& edits) {
    const bool done = ui_->status->attempt([&] { files_->document().change(edits); });
    showEverything();
    return done;
}

void ScenarioEditor::addSubjectTo(BlocksPage* page, Kind kind, const QString& name) {
    const auto under = page->picked() != nullptr ? page->picked()->id : "";
    std::string id;
    if (edit([&] { id = addSubject(files_->document(), kind, name.toStdString(), under); })) {
        page->pick(id);
    }
}

bool ScenarioEditor::needBook() {
    check();
    if (!book_) {
        ui_->status->warn(tr("First choose a rule set that loads."));
    }
    return book_ != nullptr;
}

void ScenarioEditor::showHooks() {
    if (needBook()) {
        auto* dialog = new HooksDialog(*book_, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    }
}

void ScenarioEditor::addFromTemplate(BlocksPage* page, Templates templates) {
    if (!needBook()) {
        return;
    }
    const auto add = [this, page, heldForTheTemplates = book_](const Addition& addition) {
        addToScenario(files_->document(), addition, deskSpeech());
        showEverything();
        page->pick(addition.id);
    };
    auto* dialog = new TemplateDialog(templates(files_->document(), *book_, deskSpeech()), add, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ScenarioEditor::pasteOrderOfBattle() {
    if (!needBook()) {
        return;
    }
    const auto* picked = ui_->forcesPage->picked();
    const auto add = [this](const std::string& toml) {
        files_->document().change([&] { files_->document().addBlocks("command", toml); });
        showEverything();
    };
    auto* dialog = new PasteRosterDialog(files_->document(), book_, picked != nullptr ? picked->id : "", add, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ScenarioEditor::showEverything() {
    noteChange();
    check();
    text_->showText();
    showPage();
}

void ScenarioEditor::showPage() {
    textIsAhead_ = false;
    if (auto* page = qobject_cast<BlocksPage*>(ui_->pages->currentWidget())) {
        page->showDocument(files_->document(), book_);
    } else {
        ui_->forecastPage->showDocument(files_->document(), loads_ ? book_ : nullptr);
    }
}

void ScenarioEditor::noteChange() {
    // Qt reads [*] in a title as the place for its mark, and a doubled one as itself.
    const auto name = replaced(files_->document().heading("name"), "[*]", "[*][*]");
    setWindowTitle(textOf(phrase("{name} – Scenario editor").with("name", name + "[*]")));
    setWindowModified(files_->document().hasUnsavedWork());
    ui_->undo->setEnabled(files_->document().canUndo());
    ui_->redo->setEnabled(files_->document().canRedo());
    ui_->play->setEnabled(!files_->document().isRuleSet());
    pause_.start();
}

void ScenarioEditor::check() {
    pause_.stop();
    files_->keepDraft();
    const auto& files = files_->document().files();
    const auto checked = checkFiles(files);
    loads_ = checked.book != nullptr;
    const auto rules = files_->document().heading("rules");
    if (loads_) {
        book_ = checked.book;
    } else if (!rules.empty() && (!book_ || book_->rules.id != rules)) {
        const auto isItsRules = [&](const ShelfEntry& entry) { return !entry.isScenario && entry.title.id == rules; };
        book_ = std::ranges::any_of(shelf(), isItsRules) ? checkFiles(ruleSetFiles(rules)).book : nullptr;
    }
    ui_->problems->list(checked, files);
}

} // namespace brevet
