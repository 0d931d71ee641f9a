#pragma once

#include "app/game/game.h"
#include "app/table/hearing.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class QuickEntry;
}

namespace brevet {

/// One line for anything, such as "f 12 31 4.5". Tab completes, Up and Down recall, and it reads back as you type.
class QuickEntry : public QWidget {
    Q_OBJECT

public:
    explicit QuickEntry(QWidget* parent = nullptr);
    ~QuickEntry() override;

    void showGame(const Game& game);
    [[nodiscard]] QString text() const;
    /// Empties the line, and keeps what it held for Up.
    void remember();
    void clear();
    /// Whether the card shows what the line says.
    [[nodiscard]] bool isOnCard() const { return !previewedWord_.isEmpty(); }
    void showOdds(const QString& summary);
    /// For when the refusal of the line is shown elsewhere, so that nothing else says it again.
    void withdrawReadBack();
    /// The card follows the line when the typist pauses, so that it does not flash units 7 and 75 on the way to 751.
    /// This does not wait for the pause.
    void previewNow();

Q_SIGNALS:
    /// The line so far is this procedure.
    void previewed(const brevet::Action& action, const brevet::Called& called);
    /// It is that no longer.
    void previewWithdrawn();
    void entered(const QString& line, bool overrule);
    /// What was said of the line before no longer holds.
    void retyped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Hearing hearing() const;
    /// The longest that fits the empty line.
    void showInvitation();
    void withdrawForm();
    void readBackLine();
    void showUnderLine(const QString& words);
    void complete();
    void recall(int steps);

    std::unique_ptr<Ui::QuickEntry> ui_;
    const Game* game_ = nullptr;
    QStringList history_;
    qsizetype recalled_ = 0;
    QString readBack_;
    /// The first word of the line that the form shows, if it shows one.
    QString previewedWord_;
    std::optional<std::pair<Action, Called>> toPreview_;
    QTimer pause_;
    /// What Tab is cycling through.
    QStringList completions_;
};

} // namespace brevet
