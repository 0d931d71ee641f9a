#pragma once

#include "forms/editor/editor_start_page.h"

#include <QCoreApplication>

namespace brevet {

class Notice;

/// Holds the scenario that is being edited, and deals with its files: beginning, saving, passing on, losing nothing.
class EditorFiles {
    Q_DECLARE_TR_FUNCTIONS(brevet::EditorFiles)

public:
    /// How each thing went is said in `status`, and questions are asked over its window.
    explicit EditorFiles(Notice* status);

    [[nodiscard]] ScenarioDocument& document() const { return *document_; }
    [[nodiscard]] const QString& draftPath() const { return draftPath_; }
    /// These two ask about unsaved work first, and are false if the scenario that was open stays so.
    bool begin(const EditorStartPage::Maker& make, const QString& draft);
    bool close();
    bool save();
    void saveAs();
    void pack();
    /// Keeps unsaved work in case the editor is never asked to close.
    void keepDraft();

private:
    bool mayLeave();
    [[nodiscard]] QString askForFile(const QString& title, const QString& folder) const;

    Notice* status_;
    std::unique_ptr<ScenarioDocument> document_;
    QString draftPath_;
};

} // namespace brevet
