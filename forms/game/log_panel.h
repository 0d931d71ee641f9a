#pragma once

#include "app/game/game.h"

#include <QWidget>

namespace Ui {
class LogPanel;
}

namespace brevet {

class LogModel;

class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(QWidget* parent = nullptr);
    ~LogPanel() override;

    void showGame(const Game& game);
    void refresh();
    void reword();
    void focusEntries();
    void focusNote();
    void clearNote();

Q_SIGNALS:
    void entryChosen(int entry);
    void correctionWanted();
    void noteEntered(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitRows();

    std::unique_ptr<Ui::LogPanel> ui_;
    LogModel* model_ = nullptr;
};

} // namespace brevet
