#include "forms/editor/forecast_page.h"

#include "forms/common/widgets.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/forecast/forecast.h"
#include "ui_forecast_page.h"

#include <QFutureWatcher>
#include <QHideEvent>
#include <QtConcurrentRun>

#include <atomic>

namespace brevet {
namespace {

/// No option can have this id.
const std::string forecastConditionKey = "own-condition";

} // namespace

struct ForecastPage::Run {
    std::atomic<bool> cancelled = false;
    Forecast forecast;
    Message refusal;
};

ForecastPage::ForecastPage(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ForecastPage>()) {
    constexpr int typingPause = 500;
    ui_->setupUi(this);
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, &ForecastPage::start);
    connect(ui_->options, &QuestionForm::answered, this, [this] { pause_.start(); });
    connect(ui_->events, &QListWidget::currentRowChanged, this, &ForecastPage::showPlot);
}

ForecastPage::~ForecastPage() {
    stop();
}

void ForecastPage::showDocument(const ScenarioDocument& document, BookPtr book) {
    book_ = std::move(book);
    if (book_) {
        const auto earlier = ui_->options->answers();
        std::vector<Question> questions{
            {forecastConditionKey, phrase("Also follow"), {}, phrase("A formula, such as turn >= 4")}};
        for (const auto& option : book_->options) {
            questions.push_back(questionOfType(document, option.id, bookPhrase(option.label), option.type));
            questions.back().answer = option.fallback.flag() ? "yes" : "";
        }
        for (auto& question : questions) {
            question.answer = earlier.contains(question.key) ? earlier.at(question.key) : question.answer;
        }
        ui_->options->ask(std::move(questions));
    }
    start();
}

void ForecastPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        pause_.stop();
        stop();
    }
}

void ForecastPage::stop() {
    if (run_) {
        run_->cancelled = true;
    }
}

void ForecastPage::start() {
    stop();
    ui_->events->clear();
    ui_->note->setText(book_ ? tr("Working out the chances…")
                             : tr("The forecast waits until the problems are mended."));
    if (!book_) {
        return;
    }
    run_ = std::make_shared<Run>();
    ForecastRequest request{.isCancelled = [run = run_] { return run->cancelled.load(); }};
    for (const auto& [key, answer] : ui_->options->answers()) {
        if (key == forecastConditionKey && !trimmed(answer).empty()) {
            request.conditions.push_back(answer);
        } else if (!trimmed(answer).empty()) {
            request.options[key] = answer;
        }
    }
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, run = run_] {
        watcher->deleteLater();
        if (!run->cancelled) {
            showEvents();
        }
    });
    watcher->setFuture(QtConcurrent::run([run = run_, book = book_, request] {
        try {
            run->forecast = forecastOf(*book, request);
        } catch (const Refusal& refusal) {
            run->refusal = refusal.reason;
        }
    }));
}

void ForecastPage::showEvents() {
    const auto& forecast = run_->forecast;
    for (const auto& event : forecast.events) {
        ui_->events->addItem(textOf(event.label));
    }
    ui_->note->setText(run_->refusal.empty() ? textOf(phrase("This scenario has no diced events."))
                                             : textOf(run_->refusal));
    const bool endsInCondition = !forecast.events.empty() && forecast.events.back().rule.empty();
    ui_->events->setCurrentRow(endsInCondition ? ui_->events->count() - 1 : 0);
    Q_EMIT finished();
}

void ForecastPage::showPlot() {
    std::vector<ForecastPlot::Bar> bars;
    if (const auto row = ui_->events->currentRow(); row >= 0) {
        const auto& forecast = run_->forecast;
        const auto& event = forecast.events.at(static_cast<std::size_t>(row));
        for (std::size_t turn = 0; turn < event.byTurn.size(); ++turn) {
            bars.push_back({turn == 0 ? textOf(phrase("Set-up")) : qt(clockText(forecast.times[turn])),
                            event.byTurn[turn].toDouble()});
        }
        ui_->note->setText(textOf(sentences(
            {phrase("The chance that it has happened by each turn ({method}).").with("method", methodOf(event)),
             forecast.leftOut.empty()
                 ? Message{}
                 : phrase("Skipped, since a player decides: {rules}.").with("rules", listOf(forecast.leftOut))})));
    }
    ui_->plot->plot(std::move(bars));
}

} // namespace brevet
