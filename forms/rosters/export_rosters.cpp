#include "forms/rosters/export_rosters.h"

#include "app/game/game.h"
#include "app/muster/game_roster.h"
#include "app/muster/write_roster.h"
#include "app/rosters/roster_files.h"
#include "forms/common/desk_speech.h"

#include <QFileDialog>
#include <QMessageBox>

namespace brevet {

void exportRosters(const Game& game, QWidget* parent) {
    const auto title = textOf(phrase("Export rosters"));
    const auto survivors = textOf(phrase("Survivors for the next game, as CSV")) + " (*.csv)";
    const QFileInfo file(game.path());
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({textOf(phrase("Rosters as they stand, as CSV")) + " (*.csv)", survivors});
    dialog.setDefaultSuffix("csv");
    dialog.setDirectory(file.dir());
    dialog.selectFile(file.completeBaseName() + ".csv");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const auto roster =
            dialog.selectedNameFilter() == survivors ? survivorsOf(game.draft()) : standingRosterOf(game.draft());
        saveRosterFile(dialog.selectedFiles().constFirst(), rosterCsv(*game.book(), roster));
    } catch (const Refusal& refusal) {
        QMessageBox box(QMessageBox::Warning, title, textOf(refusal.reason), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace brevet
