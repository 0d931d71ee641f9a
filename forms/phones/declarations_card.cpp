#include "forms/phones/declarations_card.h"

#include "app/server/form_json.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "rules/core/lists.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace brevet {
namespace {

void sayOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

/// It asks for the height of what it holds, and makes do with less.
class DeclarationsCard::FittedScroll : public QScrollArea {
public:
    void want(int height) {
        wanted_ = height;
        updateGeometry();
    }
    [[nodiscard]] QSize sizeHint() const override { return {0, wanted_}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, std::min(wanted_, 2 * fontMetrics().height())}; }

private:
    int wanted_ = 0;
};

/// A line that brings another declaration into view. Unlike a button, it wraps.
class DeclarationsCard::Link : public QLabel {
public:
    explicit Link(DeclarationsCard& card) : card_(card) {
        setObjectName("otherDeclaration");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMinimumWidth(1);
        setCursor(Qt::PointingHandCursor);
        setForegroundRole(QPalette::Link);
        emphasise(this, textSize::small, false);
    }

    /// Null hides it.
    void leadTo(const DeclarationReview* review) {
        id_ = review != nullptr ? review->id : "";
        sayOrHide(this,
                  review != nullptr ? textOf(sentences({review->heading, literal("·"), review->brief})) : QString());
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        card_.turnTo(id_);
        card_.showTheOneInView();
    }

private:
    DeclarationsCard& card_;
    std::string id_;
};

DeclarationsCard::DeclarationsCard(QWidget* parent)
    : Card(parent), seats_(new QPushButton), others_(plainLabel(tr("Also waiting:"))), text_(new FittedScroll),
      buttons_(new QWidget), accept_(new KeyButton(tr("Accept"))), roll_(new QPushButton(tr("Brevet rolls"))),
      mend_(new QPushButton), decline_(new QPushButton(tr("Decline"))) {
    auto* page = new QWidget;
    auto* lines = new QVBoxLayout(page);
    lines->setContentsMargins({});
    lines->setSpacing(gap::tight);
    for (const auto& [label, name] : {std::pair(&notice_, "phonesNotice"),
                                      {&from_, "declarer"},
                                      {&readBack_, "declared"},
                                      {&warning_, "declaredWarning"},
                                      {&dice_, "declaredDice"},
                                      {&odds_, "declaredOdds"}}) {
        *label = plainLabel({});
        (*label)->setObjectName(name);
        (*label)->setWordWrap(true);
        // A sealed order may be one long word.
        (*label)->setMinimumWidth(1);
        lines->addWidget(*label);
    }
    emphasise(from_);
    for (auto* small : {notice_, dice_, odds_}) {
        emphasise(small, textSize::small, false);
    }
    emphasise(warning_, textSize::small);
    quieten(odds_);
    text_->setWidget(page);
    page->setAutoFillBackground(false);
    text_->viewport()->setAutoFillBackground(false);
    text_->setWidgetResizable(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setFocusPolicy(Qt::NoFocus);

    auto* row = new FlowLayout(buttons_);
    row->setContentsMargins({});
    row->setGaps(gap::tight, gap::tight);
    auto* foot = new FlowLayout;
    foot->setContentsMargins({});
    using Request = void (DeclarationsCard::*)(const std::string&);
    for (const auto& [button, name, request] :
         {std::tuple<QPushButton*, const char*, Request>(accept_, "accept", &DeclarationsCard::accepted),
          {roll_, "rollTheRest", &DeclarationsCard::rollWanted},
          {mend_, "mend", &DeclarationsCard::mendWanted},
          {decline_, "decline", &DeclarationsCard::declined}}) {
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        (button == roll_ ? foot : row)->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, signal = request] { (this->*signal)(idInView_); });
    }
    accept_->setKey("F12");
    dress(accept_, ButtonLook::Primary);
    dress(roll_, ButtonLook::Quiet);
    dress(seats_, ButtonLook::Quiet);
    seats_->setFocusPolicy(Qt::TabFocus);
    foot->addWidget(seats_);
    connect(seats_, &QPushButton::clicked, this, &DeclarationsCard::seatsWanted);
    others_->setObjectName("otherDeclarations");
    emphasise(others_, textSize::small, false);
    lines->addWidget(others_);
    constexpr int settlingMs = 400;
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMs);
    connect(&settling_, &QTimer::timeout, this, &DeclarationsCard::showButtons);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap::inset, gap::usual, gap::usual, gap::tight);
    column->setSpacing(gap::tight);
    column->addWidget(text_);
    column->addWidget(buttons_);
    column->addLayout(foot);
    hide();
}

const DeclarationReview* DeclarationsCard::inView() const {
    return firstWhere(news_.declarations, [&](const DeclarationReview& each) { return each.id == idInView_; });
}

void DeclarationsCard::showNews(const PhoneNews& news) {
    news_ = news;
    // What he is reading stays in view, unless it asks nothing of him and another does.
    if (const auto* shown = inView(); shown == nullptr || shown->accepted) {
        const auto* next = firstWhere(news_.declarations, [](const DeclarationReview& each) { return !each.accepted; });
        next = next != nullptr ? next : shown;
        next = next != nullptr || news_.declarations.empty() ? next : &news_.declarations.front();
        turnTo(next != nullptr ? next->id : "");
    }
    int phones = 0;
    for (const auto& seat : news.seats) {
        phones += seat.phones;
    }
    seats_->setText(tr("Phones: %1").arg(phones));
    showTheOneInView();
    show();
}

void DeclarationsCard::showTheOneInView() {
    const auto* shown = inView();
    const auto review = shown != nullptr ? *shown : DeclarationReview();
    sayOrHide(notice_, textOf(news_.notice));
    sayOrHide(from_, shown != nullptr && shown->id == idOnWorkCard_ ? tr("On your card: resolve it there")
                                                                    : textOf(review.heading));
    sayOrHide(readBack_, textOf(review.readBack));
    sayOrHide(warning_, textOf(linesOf({review.obstacle, review.caution})));
    sayOrHide(dice_, textOf(review.dice));
    sayOrHide(odds_, oddsText(review.oddsTitle, review.odds, deskSpeech()));
    QPalette refusing;
    refusing.setColor(QPalette::WindowText, colours().refusalInk);
    warning_->setPalette(refusing);
    notice_->setPalette(refusing);
    listTheOthers();
    text_->setVisible(shown != nullptr || !news_.notice.empty());
    showButtons();
    fitText();
    update();
}

void DeclarationsCard::markAsOnWorkCard(const std::string& id) {
    if (std::exchange(idOnWorkCard_, id) != id) {
        showTheOneInView();
    }
}

void DeclarationsCard::listTheOthers() {
    const auto others =
        filtered(news_.declarations, [&](const DeclarationReview& each) { return each.id != idInView_; });
    while (links_.size() < others.size()) {
        text_->widget()->layout()->addWidget(links_.emplace_back(new Link(*this)));
    }
    for (std::size_t place = 0; place < links_.size(); ++place) {
        links_[place]->leadTo(place < others.size() ? &others[place] : nullptr);
    }
    others_->setVisible(!others.empty());
}

void DeclarationsCard::turnTo(const std::string& id) {
    if (std::exchange(idInView_, id) != id) {
        settling_.start();
    }
}

/// The three keep their places, so that a second click does nothing else than the first.
void DeclarationsCard::showButtons() {
    const auto* shown = inView();
    const auto review = shown != nullptr ? *shown : DeclarationReview();
    buttons_->setVisible(shown != nullptr);
    buttons_->setEnabled(!settling_.isActive());
    accept_->setEnabled(!review.accepted && review.obstacle.empty() && review.id != idOnWorkCard_);
    accept_->setText(review.isOvertaken ? tr("Accept anyway") : tr("Accept"));
    accept_->setKey(review.isOvertaken ? "" : "F12");
    mend_->setEnabled(review.canBeMended);
    mend_->setText(review.accepted ? tr("Enter it") : tr("Mend"));
    roll_->setVisible(review.accepted);
    roll_->setEnabled(!settling_.isActive());
}

void DeclarationsCard::fitText() {
    const int room = width() - gap::inset - gap::usual;
    text_->want(std::clamp(text_->widget()->heightForWidth(room), 0, 2 * window()->height() / 5));
}

void DeclarationsCard::acceptTheOneInView() {
    if (const auto* shown = inView(); accept_->isVisible() && accept_->isEnabled() && !shown->isOvertaken) {
        Q_EMIT accepted(shown->id);
    }
}

void DeclarationsCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    if (const auto* shown = inView()) {
        constexpr int edge = 2;
        const SideColours side{QColor(shown->colour)};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(side.pale.ink, edge));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), gap::corner, gap::corner);
    }
}

void DeclarationsCard::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

} // namespace brevet
