#pragma once

#include "app/authoring/scenario_document.h"
#include "app/work/background.h"
#include "rules/forecast/forecast.h"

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
    void start();
    void showEvents(Forecast forecast);
    void showPlot();

    std::unique_ptr<Ui::ForecastPage> ui_;
    BookPtr book_;
    Forecast forecast_;
    QTimer pause_;
    Worker worker_;
};

} // namespace brevet
