#pragma once

#include "app/authoring/scenario_document.h"
#include "rules/book/book.h"

#include <QDialog>

namespace Ui {
class PasteRosterDialog;
}

namespace brevet {

class RosterImportPanel;

/// Reads one side's order of battle into a scenario.
class PasteRosterDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts on the side of the subject `pickedId`. If `add` refuses the TOML, the dialog says why and stays open.
    PasteRosterDialog(const ScenarioDocument& document, BookPtr book, const std::string& pickedId,
                      std::function<void(const std::string&)> add, QWidget* parent);
    ~PasteRosterDialog() override;

    void accept() override;

private:
    std::unique_ptr<Ui::PasteRosterDialog> ui_;
    RosterImportPanel* panel_;
    std::set<std::string> takenIds_;
    std::function<void(const std::string&)> add_;
};

} // namespace brevet
