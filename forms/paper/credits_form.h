#pragma once

#include "app/store/credits.h"

#include <QWidget>

class QLineEdit;

namespace brevet {

class Game;
class Notice;

/// Asks who played and when, for the report. A box is saved as it is left.
class CreditsForm : public QWidget {
    Q_OBJECT

public:
    explicit CreditsForm(QWidget* parent = nullptr);

    /// The game must outlive the form.
    void showGame(const Game& game);
    /// Returns whether all that is typed is now in the game's file.
    bool save();

Q_SIGNALS:
    void saved();

private:
    QLineEdit* addBox(const QString& label, const QString& name);
    [[nodiscard]] Credits typed() const;

    const Game* game_ = nullptr;
    Credits stored_;
    Notice* notice_;
    QLineEdit* date_ = nullptr;
    QLineEdit* umpire_ = nullptr;
    std::map<std::string, QLineEdit*> players_;
};

} // namespace brevet
