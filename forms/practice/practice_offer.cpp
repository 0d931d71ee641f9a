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

/// A step's title, after its number on a die.
class NumberedStep : public QLabel {
public:
    NumberedStep(int number, const QString& title) : number_(QString::number(number)) {
        setTextFormat(Qt::PlainText);
        setText(title);
        setWordWrap(true);
        emphasise(this, textSize::heading);
        makeRoomForDie();
    }

protected:
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        if (event->type() == QEvent::FontChange) {
            makeRoomForDie();
        }
    }

    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        QPainter painter(this);
        const auto die = dieSize(number_, font());
        paintDie(painter, {QPoint(0, (height() - die.height()) / 2), die}, number_, font());
    }

private:
    void makeRoomForDie() {
        setContentsMargins(dieSize(number_, font()).width() + gap::inset, gap::tight, 0, gap::tight);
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
        ui_->steps->addWidget(new NumberedStep(ui_->steps->count() + 1, speech.text(step.title)));
    }
    connect(ui_->practise, &QPushButton::clicked, this, &PracticeOffer::taken);
}

PracticeOffer::~PracticeOffer() = default;

void PracticeOffer::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->practise);
}

} // namespace brevet
