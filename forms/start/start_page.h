#pragma once

#include "rules/book/book.h"
#include "rules/play/action.h"

#include <QWidget>

namespace Ui {
class StartPage;
}

namespace brevet {

class Notice;
class Tile;

/// Recent games, scenarios and tools as cards. Beside them stands the offer of a practice turn or, once a scenario is
/// chosen, its set-up. No scenario is loaded until then.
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
    void practiceWanted();
    void openWanted();
    void calculatorWanted();
    void pickUpWanted();
    void editorWanted();
    void chartsWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addTools();
    void showRecentGames();
    void showScenarios();
    void browse();
    /// Returns whether the scenario could be loaded.
    bool choose(Tile* card);
    /// With none, the practice turn is on offer.
    void showSetUp(const BookPtr& scenario);
    void shareOutWidth();

    std::unique_ptr<Ui::StartPage> ui_;
};

} // namespace brevet
