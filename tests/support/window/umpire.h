#pragma once

#include "forms/game/game_page.h"
#include "forms/shell/main_window.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace brevet::tests {

/// Works the real window by keyboard alone, and counts the keystrokes.
class Umpire {
public:
    /// Opens on the start page, with the usual preferences and any that `prefer` sets.
    explicit Umpire(const std::function<void()>& prefer = [] {});

    /// Starts a game with fixed dice, without going through the start page.
    void open(const QString& scenario, const Inputs& options = {});
    /// Skips whatever is due until the turn has begun.
    void skipToTurn(int turn);

    /// \t is Tab and \n is Enter.
    void type(const QString& keys);
    /// As if the typist had stopped for a moment.
    void pause() const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Tabs on until the control with this object name has the focus.
    void tabTo(const QString& name);

    /// The visible widget with this object name.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        for (auto* widget : window.findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible() && widget->window() == &window) {
                return widget;
            }
        }
        return nullptr;
    }
    /// The `text` of the visible widget with this name.
    [[nodiscard]] QString textOf(const QString& name) const;
    /// All that is painted on it and within it.
    [[nodiscard]] QString wordsOn(const QString& name) const;
    [[nodiscard]] QString sentence() const { return textOf("sentence"); }
    /// Every refusal and hint in view.
    [[nodiscard]] QString notices() const;
    [[nodiscard]] QString focusName() const;
    [[nodiscard]] Game& game() const { return window.gamePage()->game(); }
    /// A field's value as it would be typed.
    [[nodiscard]] QString field(const std::string& subject, const std::string& id) const;

private:
    /// The window words its menus as it is made, so the preferences come first.
    struct Preferring {
        explicit Preferring(const std::function<void()>& prefer);
    } preferring_;

public:
    QTemporaryDir folder;
    MainWindow window;
    int keystrokes = 0;
};

} // namespace brevet::tests
