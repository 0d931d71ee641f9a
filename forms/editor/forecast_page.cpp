#include "forms/editor/forecast_page.h"

#include "forms/common/widgets.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "ui_forecast_page.h"

#include "forms/common/wrapping.h"
#include "forms/look/look.h"
#include <QHideEvent>

namespace brevet {
namespace {

/// No option can have this id.
const std::string forecastConditionKey = "own-condition";

} // namespace

ForecastPage::ForecastPage(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ForecastPage>()) {
    constexpr int typingPause = 500;
    ui_->setupUi(this);
    wrapRows(ui_->events);
    quieten(ui_->note);
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, &ForecastPage::start);
    connect(ui_->options, &QuestionForm::answered, this, [this] { pause_.start(); });
    connect(ui_->events, &QListWidget::currentRowChanged, this, &ForecastPage::showPlot);
}

ForecastPage::~ForecastPage() = default;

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
        worker_.drop();
    }
}

void ForecastPage::start() {
    worker_.drop();
    ui_->events->clear();
    ui_->note->setText(book_ ? tr("Working out the chances…")
                             : tr("The forecast waits until the problems are mended."));
    if (!book_) {
        return;
    }
    ForecastRequest request;
    for (const auto& [key, answer] : ui_->options->answers()) {
        if (key == forecastConditionKey && !trimmed(answer).empty()) {
            request.conditions.push_back(answer);
        } else if (!trimmed(answer).empty()) {
            request.options[key] = answer;
        }
    }
    const auto work = [book = book_, request](const JobProgress& job) mutable {
        request.stop = job.stopToken();
        return forecastOf(*book, request);
    };
    worker_.replace(
        work, [this](Forecast forecast) { showEvents(std::move(forecast)); },
        [this](const Message& failure) { ui_->note->setText(textOf(failure)); });
}

void ForecastPage::showEvents(Forecast forecast) {
    forecast_ = std::move(forecast);
    for (const auto& event : forecast_.events) {
        ui_->events->addItem(textOf(event.label));
    }
    ui_->note->setText(textOf(phrase("This scenario has no diced events.")));
    const bool endsInCondition = !forecast_.events.empty() && forecast_.events.back().rule.empty();
    ui_->events->setCurrentRow(endsInCondition ? ui_->events->count() - 1 : 0);
    Q_EMIT finished();
}

void ForecastPage::showPlot() {
    std::vector<ForecastPlot::Bar> bars;
    if (const auto row = ui_->events->currentRow(); row >= 0) {
        const auto& event = forecast_.events.at(static_cast<std::size_t>(row));
        for (std::size_t turn = 0; turn < event.byTurn.size(); ++turn) {
            bars.push_back({turn == 0 ? textOf(phrase("Set-up")) : qt(clockText(forecast_.times[turn])),
                            event.byTurn[turn].toDouble()});
        }
        ui_->note->setText(textOf(sentences(
            {phrase("The chance that it has happened by each turn ({method}).").with("method", methodOf(event)),
             forecast_.leftOut.empty()
                 ? Message{}
                 : phrase("Skipped, since a player decides: {rules}.").with("rules", listOf(forecast_.leftOut))})));
    }
    ui_->plot->plot(std::move(bars));
}

} // namespace brevet
