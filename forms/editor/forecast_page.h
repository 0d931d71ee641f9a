#pragma once

#include "app/authoring/scenario_document.h"
#include "rules/book/book.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class ForecastPage;
}

namespace brevet {

/// The forecast of the scenario being edited. It is worked out off the window's thread, and only while it is in view.
class ForecastPage : public QWidget {
    Q_OBJECT

public:
    explicit ForecastPage(QWidget* parent = nullptr);
    ~ForecastPage() override;

    /// The book is null while the scenario has problems.
    void showDocument(const ScenarioDocument& document, BookPtr book);

Q_SIGNALS:
    void finished();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Run;

    void start();
    void stop();
    void showEvents();
    void showPlot();

    std::unique_ptr<Ui::ForecastPage> ui_;
    BookPtr book_;
    std::shared_ptr<Run> run_;
    QTimer pause_;
};

} // namespace brevet
