#pragma once

#include <QMenuBar>

#include <functional>

namespace brevet {

class GamePage;
class MainWindow;

/// Every command of the main window, with its key.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    void addFileMenu();
    void addGameMenu();
    void addGoMenu();
    void addViewMenu();
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    /// It is enabled only while the game is in view.
    void addGameCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                        const std::function<void(GamePage&)>& run);

    MainWindow& window_;
    QWidget* help_ = nullptr;
};

} // namespace brevet
