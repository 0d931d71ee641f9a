#include "forms/calculator/calculator_page.h"

#include "app/library/library.h"
#include "forms/charts/my_book_panel.h"
#include "forms/common/preferences.h"
#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/procedure/procedure_form.h"
#include "rules/book/reading.h"
#include "rules/play/transition.h"
#include "ui_calculator_page.h"

namespace brevet {

CalculatorPage::CalculatorPage(QFuture<CalculatorBooks> reading, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::CalculatorPage>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::headline);
    auto* settings = new FlowLayout(ui_->settings);
    settings->setAlignment(Qt::AlignVCenter);
    for (const auto& [label, control] : {std::pair<QLabel*, QWidget*>(ui_->bookLabel, ui_->book),
                                         {ui_->scaleLabel, ui_->scale},
                                         {ui_->timeLabel, ui_->time}}) {
        quieten(label);
        label->setContentsMargins(gap::usual, 0, 0, 0);
        settings->addWidget(label);
        settings->addWidget(control);
    }
    ui_->time->setText("09:00");
    const auto books = reading.takeResult();
    for (const auto& entry : books.ruleSets) {
        ui_->book->addItem(qt(entry.title.name), entry.path);
    }
    ui_->book->setCurrentIndex(ui_->book->findData(books.chosenPath));
    connect(ui_->book, &QComboBox::activated, this, [this] {
        preferences::calculatorBook.set(bookPath());
        form_ = nullptr;
        last_.reset();
        reloadBook();
    });
    const auto remake = [this] { ui_->notice->attempt([this] { makeScene(); }); };
    connect(ui_->scale, &QComboBox::activated, this, [this, remake] {
        preferences::scale.set(ui_->scale->currentData().toString());
        remake();
    });
    connect(ui_->time, &QLineEdit::editingFinished, this, remake);
    connect(ui_->clear, &QPushButton::clicked, this, [this] {
        if (form_ != nullptr) {
            form_->showAction({});
        }
        focusForm();
    });
    connect(ui_->bar, &ProcedureBar::chosen, this, [this](const std::string& id) {
        showForm(id);
        focusForm();
    });
    connect(ui_->result, &ResultView::myBookWanted, this, &CalculatorPage::myBookSays);
    ui_->notice->attempt([&] { useBook(books.chosen ? books.chosen : openBook(bookPath())); });
}

CalculatorPage::~CalculatorPage() = default;

Notice* CalculatorPage::notice() const {
    return ui_->notice;
}

QString CalculatorPage::bookPath() const {
    return ui_->book->currentData().toString();
}

void CalculatorPage::reloadBook() {
    ui_->notice->attempt([this] { useBook(openBook(bookPath())); });
}

void CalculatorPage::useBook(BookPtr book) {
    const auto entered = form_ != nullptr ? form_->action() : Action{};
    book_ = std::move(book);
    learnBookTexts(book_->texts);
    for (const auto& entry : std::exchange(forms_, {})) {
        entry.second->deleteLater();
    }
    form_ = nullptr;
    const auto& scales = *book_->typeNamed("scale").choice;
    const auto* usual = scales.recognise(preferences::scale.get().toStdString());
    ui_->scale->clear();
    for (const auto& option : scales.options) {
        ui_->scale->addItem(bookText(option.label), qt(option.id));
    }
    ui_->scale->setCurrentIndex(ui_->scale->findData(qt(usual != nullptr ? usual->id : book_->defaultScale)));
    makeScene();
    const auto offered = offeredProcedures(*book_, true);
    ui_->bar->showCalculator(*book_);
    if (!last_) {
        ui_->result->showPrompt(tr("Describe the units, then press Enter. Dice left blank are rolled."));
    }
    if (offered.empty()) {
        return;
    }
    showForm(entered.as<act::Do>()->procedure.empty() ? openingProcedure(offered)->id
                                                      : entered.as<act::Do>()->procedure);
    if (!entered.as<act::Do>()->procedure.empty()) {
        form_->showAction(entered);
    }
}

void CalculatorPage::makeScene() {
    if (!book_) {
        return;
    }
    const auto time = readValue(ui_->time->text().toStdString(), Type::number(Type::Measure::Time),
                                ui_->timeLabel->text().toStdString(), {});
    scene_ = Scene(book_, calculatorState(*book_, ui_->scale->currentData().toString().toStdString(), time.number()));
    for (const auto& entry : forms_) {
        entry.second->setScene(scene_);
    }
}

void CalculatorPage::showForm(const std::string& id) {
    auto*& form = forms_[id];
    if (form == nullptr) {
        form = new ProcedureForm(scene_, book_->procedure(id), ProcedureForm::Use::Calculator);
        ui_->forms->addWidget(form);
        connect(form, &ProcedureForm::submitted, this, &CalculatorPage::resolve);
    }
    ui_->forms->setCurrentWidget(form_ = form);
    ui_->bar->mark(id);
}

void CalculatorPage::focusForm() {
    if (myBook_) {
        myBook_->deleteLater();
    }
    if (form_ == nullptr) {
        return;
    }
    ui_->forms->setCurrentWidget(form_);
    form_->focusFirstGap();
}

void CalculatorPage::resolve(const Action& action, const Called& called) {
    // Once dice have been called, a changed tick must not have them rolled afresh.
    const OwnDice ownDice{.everyone = last_ && std::ranges::any_of(last_->dice, &Die::typed)};
    auto answer = perform(*book_, scene_.state(), action,
                          {.typed = called, .stream = DiceStream::fromEntropy(), .ownDice = ownDice.given(called)});
    if (const auto* refusal = std::get_if<Refusal>(&answer)) {
        return form_->showRefusal(*refusal);
    }
    if (const auto* stop = std::get_if<NeedsDice>(&answer)) {
        form_->showAction(action, withRolled(called, *stop));
    } else {
        last_ = std::get<Entry>(std::move(answer));
        ui_->result->showEntry(*last_, *book_);
        form_->showAction(onceMore(*action.as<act::Do>()));
    }
    if (called.hasCalls() || ownDice.everyone) {
        form_->focusDice();
    }
}

void CalculatorPage::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    ui_->result->setFixedWidth(width() * 36 / 100);
}

void CalculatorPage::myBookSays() {
    if (!last_ || myBook_) {
        return;
    }
    myBook_ = new MyBookPanel;
    ui_->forms->setCurrentIndex(ui_->forms->addWidget(myBook_));
    connect(myBook_, &MyBookPanel::closed, this, &CalculatorPage::focusForm);
    connect(myBook_, &MyBookPanel::mended, this, [this] {
        reloadBook();
        ui_->notice->attempt([this] {
            last_ = performOrRefuse(*book_, scene_.state(), last_->action,
                                    {.recorded = last_->dice, .stream = DiceStream::fromEntropy()});
            ui_->result->showEntry(*last_, *book_);
        });
        focusForm();
    });
    ui_->notice->attempt([this] { myBook_->showFor(book_, last_->cells); });
}

} // namespace brevet
