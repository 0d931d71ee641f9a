// Keeps the forms, the text and the list of problems in step.
#include "forms/editor/scenario_editor.h"

#include "app/authoring/check.h"
#include "app/library/library.h"
#include "forms/common/widgets.h"
#include "forms/editor/paste_roster_dialog.h"
#include "forms/editor/template_dialog.h"
#include "rules/core/spelling.h"
#include "ui_scenario_editor.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QUuid>

namespace brevet {
namespace {

/// toPlainText() would turn no-break spaces into plain ones.
QString exactTextOf(const QPlainTextEdit* pane) {
    return pane->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

} // namespace

ScenarioEditor::ScenarioEditor(QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::ScenarioEditor>()),
      draftPath_(EditorStartPage::draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".toml") {
    constexpr int typingPause = 400;
    ui_->setupUi(this);
    ui_->columns->setSizes({width() * 3 / 5, width() * 2 / 5});
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, [this] {
        check();
        if (textIsAhead_ || ui_->pages->currentWidget() == ui_->forecastPage) {
            showPage();
        }
    });
    setUpPages();
    setUpText();
    setUpFileButtons();
    ui_->start->offer(false, draftPath_);
}

ScenarioEditor::~ScenarioEditor() {
    if (pause_.isActive()) {
        keepDraft();
    }
    // The children signal as they go, by which time this class's members have gone.
    for (const auto* child : findChildren<QObject*>()) {
        disconnect(child, nullptr, this, nullptr);
    }
}

void ScenarioEditor::setUpPages() {
    ui_->clockPage->setKinds({"scenario"});
    ui_->forcesPage->setKinds({"side", "leader", "command", "unit", "marker"});
    ui_->victoryPage->setKinds({"objective", "verdict", "standing"});
    ui_->rulesPage->setKinds({"rule", "modifier", "chart", "option", "procedure"});
    auto* forces = ui_->forcesPage;
    forces->addButton("paste", tr("Paste order of &battle…"), [this] { pasteOrderOfBattle(); });
    forces->addButton("addSide", tr("Add side"), [=, this] { addSubjectTo(forces, Kind::Side, tr("New side")); });
    forces->addButton("addCommand", tr("Add comman&d"),
                      [=, this] { addSubjectTo(forces, Kind::Command, tr("New command")); });
    forces->addButton("addLeader", tr("Add leader"),
                      [=, this] { addSubjectTo(forces, Kind::Leader, tr("New leader")); });
    forces->addButton("addUnit", tr("Add un&it"), [=, this] { addSubjectTo(forces, Kind::Unit, tr("New unit")); });
    ui_->victoryPage->addButton("addObjective", tr("Add o&bjective"),
                                [this] { addSubjectTo(ui_->victoryPage, Kind::Objective, tr("New objective")); });
    ui_->victoryPage->addButton("addTerm", tr("A&dd victory term…"),
                                [this] { addFromTemplate(ui_->victoryPage, victoryTemplates); });
    ui_->rulesPage->addButton("addRule", tr("A&dd special rule…"),
                              [this] { addFromTemplate(ui_->rulesPage, specialRuleTemplates); });
    for (auto* page : {ui_->clockPage, ui_->forcesPage, ui_->victoryPage, ui_->rulesPage}) {
        connect(page, &BlocksPage::pickedBlock, this, &ScenarioEditor::showBlock);
        connect(page, &BlocksPage::removalAsked, this, [this](const BlockPlace& place) {
            // A place that was read before the text changed may now be another block's.
            textIsAhead_ ? showEverything() : void(edit([&] { removeBlock(*document_, place); }));
        });
        connect(page, &BlocksPage::answered, this, [this, page](const BlockPlace& place, const Question& question) {
            const auto set = [&] { setAnswer(*document_, place, question, question.answer); };
            const auto tag = std::to_string(place.file) + join(extended(place.path, question.key), ".");
            if (!textIsAhead_ && attempt([&] { document_->change(set, tag); })) {
                page->renameItems();
                showText();
                showBlock(place);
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
    ui_->text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    connect(ui_->files, &QComboBox::currentIndexChanged, this, &ScenarioEditor::showText);
    connect(ui_->text, &QPlainTextEdit::textChanged, this, [this] {
        const auto file = static_cast<std::size_t>(ui_->files->currentIndex());
        document_->change([&] { document_->setText(file, exactTextOf(ui_->text).toStdString()); },
                          "text " + std::to_string(file));
        textIsAhead_ = true;
        noteChange();
    });
    connect(ui_->text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        ui_->line->setText(textOf(phrase("Line {line}").with("line", ui_->text->textCursor().blockNumber() + 1)));
    });
    const auto goToProblem = [this](const QListWidgetItem* item) {
        const auto place = item->data(Qt::UserRole).toList();
        if (!place.isEmpty()) {
            showLine(place.front().toULongLong(), place.back().toInt());
            ui_->text->setFocus();
        }
    };
    connect(ui_->problems, &QListWidget::itemActivated, this, goToProblem);
    connect(ui_->problems, &QListWidget::itemClicked, this, goToProblem);
}

bool ScenarioEditor::attempt(const std::function<void()>& work) {
    ui_->status->clear();
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        ui_->status->setText(textOf(refusal.reason));
        return false;
    }
}

bool ScenarioEditor::edit(const std::function<void()>& edits) {
    const bool done = attempt([&] { document_->change(edits); });
    showEverything();
    return done;
}

void ScenarioEditor::addSubjectTo(BlocksPage* page, Kind kind, const QString& name) {
    const auto under = page->picked() != nullptr ? page->picked()->id : "";
    std::string id;
    if (edit([&] { id = addSubject(*document_, kind, name.toStdString(), under); })) {
        page->pick(id);
    }
}

void ScenarioEditor::addFromTemplate(BlocksPage* page, Templates templates) {
    check();
    if (!book_) {
        return ui_->status->setText(tr("First choose a rule set that loads."));
    }
    const auto add = [this, page, heldForTheTemplates = book_](const Addition& addition) {
        addToScenario(*document_, addition, deskSpeech());
        showEverything();
        page->pick(addition.id);
    };
    auto* dialog = new TemplateDialog(templates(*document_, *book_, deskSpeech()), add, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ScenarioEditor::pasteOrderOfBattle() {
    check();
    if (!book_) {
        return ui_->status->setText(tr("First choose a rule set that loads."));
    }
    const auto* picked = ui_->forcesPage->picked();
    const auto add = [this](const std::string& toml) {
        document_->change([&] { document_->addBlocks("command", toml); });
        showEverything();
    };
    auto* dialog = new PasteRosterDialog(*document_, book_, picked != nullptr ? picked->id : "", add, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ScenarioEditor::showEverything() {
    noteChange();
    check();
    showText();
    showPage();
}

void ScenarioEditor::showPage() {
    textIsAhead_ = false;
    if (auto* page = qobject_cast<BlocksPage*>(ui_->pages->currentWidget())) {
        page->showDocument(*document_, book_);
    } else {
        ui_->forecastPage->showDocument(*document_, loads_ ? book_ : nullptr);
    }
}

void ScenarioEditor::showText() {
    const auto text = qt(document_->files().at(static_cast<std::size_t>(ui_->files->currentIndex())).text);
    if (text != exactTextOf(ui_->text)) {
        const QSignalBlocker quiet(ui_->text);
        const auto scrolled = ui_->text->verticalScrollBar()->value();
        ui_->text->setPlainText(text);
        ui_->text->verticalScrollBar()->setValue(scrolled);
    }
}

void ScenarioEditor::showLine(std::size_t file, int line) {
    ui_->files->setCurrentIndex(static_cast<int>(file));
    QTextEdit::ExtraSelection marked;
    marked.cursor =
        QTextCursor(ui_->text->document()->findBlockByNumber(std::clamp(line, 1, ui_->text->blockCount()) - 1));
    auto tint = palette().highlight().color();
    tint.setAlphaF(0.25F);
    marked.format.setBackground(tint);
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
    ui_->text->setTextCursor(marked.cursor);
    ui_->text->setExtraSelections({marked});
    ui_->text->centerCursor();
}

void ScenarioEditor::showBlock(const BlockPlace& place) {
    if (const auto* block = document_->node(place)) {
        showLine(place.file, block->line);
    }
}

void ScenarioEditor::noteChange() {
    // Qt reads [*] in a title as the place for its mark, and a doubled one as itself.
    const auto name = replaced(document_->heading("name"), "[*]", "[*][*]");
    setWindowTitle(textOf(phrase("{name} – Scenario editor").with("name", name + "[*]")));
    setWindowModified(document_->hasUnsavedWork());
    ui_->undo->setEnabled(document_->canUndo());
    ui_->redo->setEnabled(document_->canRedo());
    pause_.start();
}

void ScenarioEditor::check() {
    pause_.stop();
    keepDraft();
    const auto& files = document_->files();
    const auto checked = checkFiles(files);
    loads_ = checked.book != nullptr;
    const auto rules = document_->heading("rules");
    if (loads_) {
        book_ = checked.book;
    } else if (!rules.empty() && (!book_ || book_->rules.id != rules)) {
        const auto isItsRules = [&](const ShelfEntry& entry) { return !entry.isScenario && entry.title.id == rules; };
        book_ = std::ranges::any_of(shelf(), isItsRules) ? checkFiles(ruleSetFiles(rules)).book : nullptr;
    }
    ui_->problems->clear();
    for (auto problem : checked.problems) {
        const auto [cause, suggestion] = findingOf(problem, deskSpeech());
        problem.cause = literal(cause + ' ' + suggestion);
        auto* item = new QListWidgetItem(style()->standardIcon(QStyle::SP_MessageBoxWarning), textOf(problem.message()),
                                         ui_->problems);
        for (std::size_t index = 0; index < files.size(); ++index) {
            if (files[index].name == problem.file) {
                item->setData(Qt::UserRole, QVariantList{static_cast<qulonglong>(index), problem.line});
            }
        }
    }
    if (checked.problems.empty()) {
        ui_->problems->addItem(tr("No problems."));
    }
}

} // namespace brevet
