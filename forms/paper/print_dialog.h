#pragma once

#include "app/work/background.h"
#include "rules/play/audience.h"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <memory>

namespace Ui {
class PrintDialog;
}

namespace brevet {

class Game;
struct PrintRequest;

/// Chooses a print-out, previews it, and prints or saves it. The work is done off the window's thread.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    explicit PrintDialog(Game& game, QWidget* parent = nullptr);
    ~PrintDialog() override;

    /// Takes the id of a print-out.
    void choose(const std::string& printout);
    /// These two do what the buttons do. The second waits for the pages.
    void askWhereToSave();
    void printWhenReady();
    /// Saves what is chosen, in the format of the path's extension.
    void saveAs(const QString& path);
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }
    /// While saving or printing, this cancels that and stays open to say so.
    void done(int result) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Work = std::function<void(const Game&, const JobProgress&)>;

    [[nodiscard]] PrintRequest request() const;
    void fitToScreen();
    void fillChoices();
    void fillTurns();
    void rememberEachTurn();
    void enableControls();
    void choiceChanged();
    void preview();
    void print();
    /// Stops any running job. `finish` runs on the window's thread if the work succeeds.
    void start(bool deliversOutput, Work work, std::function<void()> finish);

    Game& game_;
    std::unique_ptr<Ui::PrintDialog> ui_;
    /// In the order of the boxes that offer them.
    QList<Viewer> viewers_;
    /// The job in hand is a save or a print, which a change of choices must not cut short.
    bool delivering_ = false;
    bool printsWhenReady_ = false;
    QTimer progressTimer_;
    Worker worker_;
};

} // namespace brevet
