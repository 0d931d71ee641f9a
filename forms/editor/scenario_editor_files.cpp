// The editor's dealings with files: beginning, saving, passing on, and losing nothing.
#include "forms/editor/scenario_editor.h"

#include "app/authoring/pack.h"
#include "app/library/library.h"
#include "app/library/packed_book.h"
#include "app/library/saving.h"
#include "forms/common/widgets.h"
#include "rules/core/spelling.h"
#include "ui_scenario_editor.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>

namespace brevet {
namespace {

QString askForScenarioFile(QWidget* parent, const QString& title, const QString& suggested) {
    QFileDialog dialog(parent, title, suggested, ScenarioEditor::tr("Scenarios (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("toml"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

void ScenarioEditor::setUpFileButtons() {
    connect(ui_->start, &EditorStartPage::chosen, this, &ScenarioEditor::begin);
    connect(ui_->start, &EditorStartPage::backAsked, this, [this] { ui_->stages->setCurrentWidget(ui_->work); });
    connect(ui_->another, &QPushButton::clicked, this, [this] {
        ui_->stages->setCurrentWidget(ui_->start);
        ui_->start->offer(true, draftPath_);
    });
    connect(ui_->save, &QPushButton::clicked, this, &ScenarioEditor::save);
    connect(ui_->saveAs, &QPushButton::clicked, this, &ScenarioEditor::saveAs);
    connect(ui_->pack, &QPushButton::clicked, this, &ScenarioEditor::pack);
    connect(ui_->play, &QPushButton::clicked, this, &ScenarioEditor::play);
    connect(ui_->undo, &QPushButton::clicked, this, [this] {
        document_->undo();
        showEverything();
    });
    connect(ui_->redo, &QPushButton::clicked, this, [this] {
        document_->redo();
        showEverything();
    });
}

void ScenarioEditor::open(const QString& path) {
    begin([&] { return ScenarioDocument::open(path, deskSpeech()); }, {});
}

void ScenarioEditor::begin(const std::function<ScenarioDocument()>& make, const QString& draft) {
    // It is made again after the question, whose answer may have saved the very files that it reads.
    if (!attempt([&] { make(); }) || !mayLeave()) {
        return;
    }
    if (!attempt([&] { document_ = std::make_unique<ScenarioDocument>(make()); })) {
        return;
    }
    if (!draft.isEmpty()) {
        draftPath_ = draft;
    }
    book_ = nullptr;
    const QSignalBlocker quietFiles(ui_->files);
    const QSignalBlocker quietPages(ui_->pages);
    ui_->files->clear();
    for (const auto& file : document_->files()) {
        ui_->files->addItem(qt(file.name));
    }
    ui_->pages->setCurrentIndex(0);
    ui_->stages->setCurrentWidget(ui_->work);
    showEverything();
    for (const auto& heading : document_->blocks("scenario")) {
        showBlock(heading);
    }
    ui_->pages->setFocus();
}

bool ScenarioEditor::save() {
    const bool saved = attempt([&] {
        document_->save();
        ui_->status->setText(
            textOf(phrase("Saved in {file}.").with("file", literal(QDir::toNativeSeparators(document_->path())))));
    });
    noteChange();
    keepDraft();
    return saved;
}

void ScenarioEditor::saveAs() {
    const auto folder = userDataFolder() + "/scenarios/";
    QDir().mkpath(folder);
    const auto path = askForScenarioFile(this, tr("Save as"), folder + qt(slug(document_->heading("id"))) + ".toml");
    if (!path.isEmpty() && attempt([&] { document_->saveAs(path); })) {
        save();
    }
}

void ScenarioEditor::pack() {
    attempt([&] {
        const auto text = packScenario(document_->files());
        const auto path = askForScenarioFile(this, tr("Pass on as one file"),
                                             QDir::home().filePath(qt(slug(document_->heading("id"))) + ".toml"));
        if (!path.isEmpty()) {
            saveWholeFile(path, text);
            ui_->status->setText(textOf(phrase("Packed as {file}.").with("file", literal(path))));
        }
    });
}

void ScenarioEditor::play() {
    if (!save()) {
        return;
    }
    check();
    if (loads_) {
        Q_EMIT playRequested(document_->path());
    } else {
        ui_->status->setText(tr("It is saved, but cannot be played until its problems are mended."));
        ui_->problems->setFocus();
    }
}

bool ScenarioEditor::mayLeave() {
    if (document_ && document_->hasUnsavedWork()) {
        QMessageBox question(QMessageBox::Question, tr("Scenario editor"),
                             textOf(phrase("Save the changes to {name}?").with("name", document_->heading("name"))),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        const auto answer = question.exec();
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) {
            return false;
        }
    }
    pause_.stop();
    QFile::remove(draftPath_);
    return true;
}

void ScenarioEditor::keepDraft() {
    if (!document_->hasUnsavedWork()) {
        QFile::remove(draftPath_);
        return;
    }
    try {
        QDir().mkpath(EditorStartPage::draftsFolder());
        saveWholeFile(draftPath_, packed(document_->files()));
    } catch (const Refusal& refusal) {
        ui_->status->setText(textOf(refusal.reason));
    }
}

void ScenarioEditor::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeave());
    if (event->isAccepted()) {
        // The window may be shown again, and must not then offer what was discarded.
        ui_->stages->setCurrentWidget(ui_->start);
        ui_->start->offer(false, draftPath_);
        setWindowModified(false);
        setWindowTitle(tr("Scenario editor"));
        document_.reset();
    }
}

} // namespace brevet
