#pragma once

#include "app/work/background.h"
#include "forms/look/card.h"

#include <memory>

namespace Ui {
class EndPage;
}

namespace brevet {

class Game;
struct GameChange;
struct Review;

/// The verdict, what it cost, and the way to the report. It shows once the game is over, and folds to one line to make
/// room for the feed and corrections.
class EndPage : public Card {
    Q_OBJECT

public:
    explicit EndPage(QWidget* parent = nullptr);
    ~EndPage() override;

    void follow(Game& game, const GameChange& change);
    void setFolded(bool folded);
    [[nodiscard]] bool fillsTheMiddle() const { return !isHidden() && !folded_; }

Q_SIGNALS:
    /// It has come, gone, folded or unfolded.
    void roomChanged();
    void undoWanted();

private:
    enum class Errand { Read, Save, Print };

    void countLosses();
    void showReview(const Review& review);
    void openReport(Errand errand);

    std::unique_ptr<Ui::EndPage> ui_;
    Game* game_ = nullptr;
    bool folded_ = false;
    Worker worker_;
};

} // namespace brevet
