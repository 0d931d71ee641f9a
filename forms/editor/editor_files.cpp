#include "forms/editor/editor_files.h"

#include "app/authoring/pack.h"
#include "app/library/library.h"
#include "app/library/packed_book.h"
#include "app/library/saving.h"
#include "forms/common/notice.h"
#include "forms/common/widgets.h"
#include "rules/core/spelling.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QUuid>

namespace brevet {

EditorFiles::EditorFiles(Notice* status)
    : status_(status),
      draftPath_(EditorStartPage::draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".toml") {}

QString EditorFiles::askForFile(const QString& title, const QString& folder) const {
    const auto suggested = QDir(folder).filePath(qt(slug(document_->heading("id"))) + ".toml");
    QFileDialog dialog(status_->window(), title, suggested, tr("Scenarios (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("toml"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool EditorFiles::begin(const EditorStartPage::Maker& make, const QString& draft) {
    // It is made again after the question, whose answer may have saved the very files that it reads.
    const bool begun = status_->attempt(make) && mayLeave() &&
                       status_->attempt([&] { document_ = std::make_unique<ScenarioDocument>(make()); });
    if (begun && !draft.isEmpty()) {
        draftPath_ = draft;
    }
    return begun;
}

bool EditorFiles::close() {
    if (mayLeave()) {
        document_.reset();
    }
    return !document_;
}

bool EditorFiles::save() {
    const bool saved = status_->attempt([&] {
        document_->save();
        status_->hint(
            textOf(phrase("Saved in {file}.").with("file", literal(QDir::toNativeSeparators(document_->path())))));
    });
    keepDraft();
    return saved;
}

void EditorFiles::saveAs() {
    const auto folder = userDataFolder() + "/scenarios/";
    QDir().mkpath(folder);
    const auto path = askForFile(tr("Save as"), folder);
    if (!path.isEmpty() && status_->attempt([&] { document_->saveAs(path); })) {
        save();
    }
}

void EditorFiles::pack() {
    status_->attempt([&] {
        const auto text = packScenario(document_->files());
        const auto path = askForFile(tr("Pass on as one file"), QDir::homePath());
        if (!path.isEmpty()) {
            saveWholeFile(path, text);
            status_->hint(textOf(phrase("Packed as {file}.").with("file", literal(path))));
        }
    });
}

bool EditorFiles::mayLeave() {
    if (document_ && document_->hasUnsavedWork()) {
        QMessageBox question(QMessageBox::Question, tr("Scenario editor"),
                             textOf(phrase("Save the changes to {name}?").with("name", document_->heading("name"))),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, status_->window());
        question.setTextFormat(Qt::PlainText);
        const auto answer = question.exec();
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) {
            return false;
        }
    }
    QFile::remove(draftPath_);
    return true;
}

void EditorFiles::keepDraft() {
    if (!document_->hasUnsavedWork()) {
        QFile::remove(draftPath_);
        return;
    }
    try {
        QDir().mkpath(EditorStartPage::draftsFolder());
        saveWholeFile(draftPath_, packed(document_->files()));
    } catch (const Refusal& refusal) {
        status_->warn(textOf(refusal.reason));
    }
}

} // namespace brevet
