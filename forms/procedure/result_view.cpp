#include "forms/procedure/result_view.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "ui_result_view.h"

#include <QScrollBar>

namespace brevet {

ResultView::ResultView(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ResultView>()) {
    ui_->setupUi(this);
    ui_->scroll->setFrameShape(QFrame::StyledPanel);
    ui_->scrollContents->setBackgroundRole(QPalette::Base);
    ui_->scrollContents->setAutoFillBackground(true);
    ui_->house->setText(textOf(houseNotice()));
    quieten(ui_->caption);
    quieten(ui_->house);
    connect(ui_->correct, &QPushButton::clicked, this, &ResultView::correctionWanted);
    connect(ui_->strike, &QPushButton::clicked, this, &ResultView::strikeWanted);
    connect(ui_->myBook, &QPushButton::clicked, this, &ResultView::myBookWanted);
    showPrompt({});
}

ResultView::~ResultView() = default;

void ResultView::showItem(const LogItem& item, bool correctable) {
    constexpr qsizetype longSentence = 170;
    // Many results at once, as after Roll all, read better as a list.
    const bool isList = item.summary.kind == Message::Kind::Sentences && item.summary.parts.size() > 3;
    const auto sentence = textOf(isList ? linesOf(item.summary.parts) : item.summary);
    emphasise(ui_->sentence, isList || sentence.size() > longSentence ? 1.2 : 1.6, !isList);
    ui_->sentence->setText(sentence);
    const auto caption =
        (item.undone ? phrase("Entry {number}, undone") : phrase("Entry {number}")).with("number", item.number);
    ui_->caption->setText(item.number > 0 ? textOf(caption) : QString());
    ui_->caption->setVisible(item.number > 0);
    QStringList remarks;
    for (const auto& remark : item.remarks) {
        remarks << (remark.kind == Line::Kind::Warning ? "⚠ " : "☞ ") + textOf(remark.label);
    }
    ui_->remarks->setText(remarks.join('\n'));
    ui_->remarks->setVisible(!remarks.isEmpty());
    ui_->working->showLines(item.working);
    ui_->house->setVisible(item.house);
    ui_->correct->setVisible(item.number > 0);
    ui_->correct->setEnabled(correctable);
    ui_->strike->setVisible(item.number > 0);
    ui_->strike->setEnabled(correctable);
    ui_->myBook->setEnabled(item.house && (correctable || item.number == 0));
    ui_->scroll->verticalScrollBar()->setValue(0);
}

void ResultView::showPrompt(const QString& text) {
    showItem({}, false);
    ui_->remarks->setText(text);
    ui_->remarks->show();
}

} // namespace brevet
