#pragma once

#include <QWidget>

class QAction;
class QMenuBar;

namespace Ui {
class HelpWindow;
}

namespace brevet {

/// All the keys of a command, as the user reads them.
QString keysOf(const QAction& command);

/// The list of keys and the manual, which is compiled in.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    /// The keys are read off the menus, so the list cannot go out of date.
    HelpWindow(const QMenuBar& menus, QWidget* parent);
    ~HelpWindow() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPage(int row);
    void follow(const QUrl& link);

    std::unique_ptr<Ui::HelpWindow> ui_;
    QString keyList_;
};

} // namespace brevet
