#pragma once

#include <QMenuBar>

#include <concepts>
#include <functional>
#include <initializer_list>

namespace brevet {

class GamePage;
class MainWindow;

/// Every command of the main window, with its key.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    /// The keys of one command. Laptops hide the F-keys behind Fn, so each of those has a second.
    struct Keys : QList<QKeySequence> {
        Keys() = default;
        Keys(std::initializer_list<QKeySequence> each) : QList(each) {}
        template <std::convertible_to<QKeySequence> Key>
        Keys(Key key) : QList{QKeySequence(key)} {}
    };

    void addFileMenu();
    void addGameMenu();
    void addGoMenu();
    void addViewMenu();
    void addHelpMenu();
    QAction* addCommand(QMenu* menu, const QString& text, const Keys& keys, const std::function<void()>& run);
    /// It is enabled only while the game is in view.
    void addGameCommand(QMenu* menu, const QString& text, const Keys& keys, const std::function<void(GamePage&)>& run);

    MainWindow& window_;
    QWidget* help_ = nullptr;
};

} // namespace brevet
