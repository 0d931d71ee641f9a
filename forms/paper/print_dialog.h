#pragma once

#include <QDialog>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

namespace Ui {
class PrintDialog;
}

namespace brevet {

class Game;
class JobProgress;
struct PrintRequest;

/// Chooses a print-out, previews it, and prints or saves it. The work is done off the window's thread.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    explicit PrintDialog(Game& game, QWidget* parent = nullptr);
    ~PrintDialog() override;

    /// Saves what is chosen, in the format of the path's extension.
    void saveAs(const QString& path);
    [[nodiscard]] bool isBusy() const { return job_ != nullptr; }
    /// While saving or printing, this cancels that and stays open to say so.
    void done(int result) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Job;
    using Work = std::function<void(const Game&, const JobProgress&)>;

    [[nodiscard]] PrintRequest request() const;
    void fillChoices();
    void fillTurns();
    void rememberEachTurn();
    void enableControls();
    void choiceChanged();
    void preview();
    void askWhereToSave();
    void print();
    /// Stops any running job. `finish` runs on the window's thread if the work succeeds.
    void start(bool deliversOutput, Work work, std::function<void()> finish);
    void cancelJob();

    Game& game_;
    std::unique_ptr<Ui::PrintDialog> ui_;
    std::shared_ptr<Job> job_;
    QTimer progressTimer_;
    QThreadPool worker_;
};

} // namespace brevet
