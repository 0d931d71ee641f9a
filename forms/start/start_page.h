#pragma once

#include "rules/book/book.h"
#include "rules/play/action.h"

#include <QWidget>

namespace Ui {
class StartPage;
}

namespace brevet {

class Notice;
class ValueEditor;

/// Resume a recent game, or choose a scenario and set a new one up.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);
    ~StartPage() override;

    /// Reads the recent games and the shelf again.
    void reload();
    /// Offers a scenario for starting: by id or path, or one that exists only in memory.
    void offer(const QString& idOrPath);
    void offer(const BookPtr& scenario);
    [[nodiscard]] Notice* notice() const;

Q_SIGNALS:
    void resumeWanted(const QString& path);
    void startWanted(const QString& path, const brevet::BookPtr& scenario, const std::string& scale,
                     const brevet::Inputs& options);
    void openWanted();
    void calculatorWanted();
    void pickUpWanted();
    void editorWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showOptions();
    void start();

    std::unique_ptr<Ui::StartPage> ui_;
    BookPtr scenario_;
    ValueEditor* scale_ = nullptr;
    std::map<std::string, ValueEditor*> options_;
};

/// Puts a game at the head of the recent ones.
void rememberGame(const QString& path);

} // namespace brevet
