#include "forms/recovery/open_game.h"

#include "app/game/recovery.h"
#include "app/store/database.h"
#include "forms/common/desk_speech.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace brevet {
namespace {

/// True if the user takes the offer. Without one, the box can only be closed.
bool askAfterFailedOpening(const Message& fault, const Message& offer, const Message& button, QWidget* parent) {
    // One plain text: the informative text of a message box would read markup in a name.
    const auto text = offer.empty() ? textOf(fault) : textOf(fault) + "\n\n" + textOf(offer);
    QMessageBox box(QMessageBox::Warning, textOf(phrase("The game cannot be opened")), text,
                    offer.empty() ? QMessageBox::Close : QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    if (offer.empty()) {
        box.exec();
        return false;
    }
    auto* accept = box.addButton(textOf(button), QMessageBox::AcceptRole);
    box.setDefaultButton(accept);
    box.exec();
    return box.clickedButton() == accept;
}

Message offerOfBackup(const QString& backup, const QString& copy) {
    const auto when = deskSpeech().locale().toString(QFileInfo(backup).lastModified(), QLocale::ShortFormat);
    return phrase(
               "There is a sound backup from {time} ({game}). You can play on from a copy of it, {file}. Whatever was played after the backup must be entered again. Your own file stays as it is.")
        .with("time", literal(when))
        .with("game", verifyGame(backup).description())
        .with("file", literal(QFileInfo(copy).fileName()));
}

std::unique_ptr<Game> playOnFromBackup(const QString& backup, QString copy, QWidget* parent) {
    while (!copy.isEmpty()) {
        try {
            auto game = std::make_unique<Game>(backup);
            game->saveAs(copy);
            return game;
        } catch (const Refusal& refusal) {
            if (!askAfterFailedOpening(refusal.reason, phrase("The copy can go to another folder or disk."),
                                       phrase("Choose a place…"), parent)) {
                break;
            }
        }
        copy = QFileDialog::getSaveFileName(parent, textOf(phrase("Save the recovered game")), copy, {}, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    }
    return nullptr;
}

} // namespace

std::unique_ptr<Game> openGameOrOfferBackup(const QString& path, QWidget* parent) {
    try {
        return std::make_unique<Game>(path);
    } catch (const Refusal& refusal) {
        const auto backup = backupToOffer(refusal, path);
        const auto copy = recoveredPathFor(path);
        const auto offer = backup.isEmpty() ? Message() : offerOfBackup(backup, copy);
        if (!askAfterFailedOpening(refusal.reason, offer, phrase("Play on from the backup"), parent)) {
            return nullptr;
        }
        return playOnFromBackup(backup, copy, parent);
    }
}

} // namespace brevet
