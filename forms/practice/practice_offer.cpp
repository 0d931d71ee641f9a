#include "forms/practice/practice_offer.h"

#include "app/practice/lesson.h"
#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"
#include "ui_practice_offer.h"

#include <QPainter>

namespace brevet {
namespace {

/// A step's title and what it teaches, after its number on a die.
class NumberedStep : public QWidget {
public:
    NumberedStep(int number, const QString& title, const QString& about) : number_(QString::number(number)) {
        auto* heading = plainLabel(title);
        auto* words = plainLabel(about);
        emphasise(heading, textSize::heading);
        quieten(words);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(0);
        for (auto* label : {heading, words}) {
            label->setWordWrap(true);
            column->addWidget(label);
        }
        makeRoomForDie();
    }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::FontChange) {
            makeRoomForDie();
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintDie(painter, {QPoint(0, gap::usual), dieSize(number_, dieFont())}, number_, dieFont());
    }

private:
    static QFont dieFont() { return textFont(textSize::headline, true); }
    void makeRoomForDie() {
        layout()->setContentsMargins(dieSize(number_, dieFont()).width() + gap::inset, gap::tight, 0, gap::tight);
    }

    QString number_;
};

} // namespace

PracticeOffer::PracticeOffer(QWidget* parent) : Card(parent), ui_(std::make_unique<Ui::PracticeOffer>()) {
    ui_->setupUi(this);
    ui_->sheet->setBackgroundRole(QPalette::Base);
    emphasise(ui_->greeting);
    ui_->greeting->setForegroundRole(QPalette::Link);
    emphasise(ui_->lesson, textSize::title);
    emphasise(ui_->promise, textSize::small, false);
    quieten(ui_->promise);
    dress(ui_->practise, ButtonLook::Onward);
    ui_->practise->setMinimumHeight(2 * gap::wide);
    setFocusProxy(ui_->practise);
    const auto lesson = readLesson();
    const auto speech = deskSpeech().withBook(lesson.texts);
    ui_->lesson->setText(speech.text(lesson.title));
    ui_->about->setText(speech.text(lesson.about));
    for (const auto& step : lesson.steps) {
        ui_->steps->addWidget(
            new NumberedStep(ui_->steps->count() + 1, speech.text(step.title), speech.text(step.about)));
    }
    connect(ui_->practise, &QPushButton::clicked, this, &PracticeOffer::taken);
}

PracticeOffer::~PracticeOffer() = default;

void PracticeOffer::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->practise);
}

} // namespace brevet
