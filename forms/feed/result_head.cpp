#include "forms/feed/result_head.h"

#include "app/table/repetition.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace brevet {
namespace {

class PartBadge : public QWidget {
public:
    PartBadge(QString word, Tint Colours::* tint) : word_(std::move(word)), tint_(tint) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setAccessibleName(word_);
    }

    [[nodiscard]] QSize sizeHint() const override { return badgeSize(word_, textFont(textSize::badge, true)); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBadge(painter, rect(), word_, colours().*tint_, textFont(textSize::badge, true));
    }

private:
    QString word_;
    Tint Colours::* tint_;
};

} // namespace

void ResultHead::Part::say(const QString& text) const {
    words->setText(text);
    words->setVisible(!text.isEmpty());
    if (badge != nullptr) {
        badge->setVisible(!text.isEmpty());
    }
}

ResultHead::ResultHead(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    setObjectName("sentence");
    setAccessibleName(tr("Result"));
    grid_->setContentsMargins(gap::inset, gap::usual, gap::inset, gap::usual);
    grid_->setHorizontalSpacing(gap::usual);
    grid_->setVerticalSpacing(gap::tight);
    grid_->setColumnStretch(1, 1);
    headline_ = addPart("headline", nullptr);
    aloud_ = addPart("aloud", nullptr);
    warnings_ = addPart("remarks", new PartBadge(tr("Warning"), &Colours::warningBadge));
    onTheTable_ = addPart("onTheTable", new PartBadge(tr("On the table"), &Colours::plainBadge));
    secret_ = addPart("secret", new PartBadge(tr("Secret"), &Colours::secretBadge));
    reminders_ = addPart("remember", new PartBadge(tr("Remember"), &Colours::plainBadge));
    note_ = addPart("noted", new PartBadge(tr("Note"), &Colours::plainBadge));
    emphasise(headline_.words, textSize::headline);
    emphasise(aloud_.words, textSize::heading, false);
    showPrompt({});
}

ResultHead::Part ResultHead::addPart(const char* name, QWidget* badge) {
    auto* words = plainLabel({});
    words->setObjectName(name);
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    const int row = grid_->rowCount();
    if (badge == nullptr) {
        grid_->addWidget(words, row, 0, 1, 2);
    } else {
        grid_->addWidget(badge, row, 0, Qt::AlignTop | Qt::AlignLeft);
        grid_->addWidget(words, row, 1);
    }
    return {badge, words};
}

void ResultHead::showResult(const Telling& told) {
    auto [headline, rest] = readingOf(withoutWhatStepsSay(told), deskSpeech());
    text_ = QStringList{textOf(told.sentence), textOf(told.secret), textOf(told.note)}.join(' ').trimmed();
    if (headline.empty() && !told.empty()) {
        headline = (told.secret.empty() ? tr("Noted.") : tr("Nothing to read aloud.")).toStdString();
    }
    QStringList warnings;
    QStringList reminders;
    QStringList secrets{textOf(told.secret)};
    for (const auto& remark : told.remarks) {
        if (remark.warns) {
            warnings << textOf(remark.secret ? phrase("Not to be read aloud: {what}").with("what", remark.text)
                                             : remark.text);
        } else if (!remark.credits) {
            (remark.secret ? secrets : reminders) << textOf(remark.text);
        }
    }
    secrets.removeAll(QString());
    headline_.say(qt(headline));
    aloud_.say(qt(rest));
    warnings_.say(warnings.join('\n'));
    onTheTable_.say(textOf(sentences(told.onTheTable)));
    secret_.say(secrets.join('\n'));
    reminders_.say(reminders.join('\n'));
    note_.say(textOf(told.note));
}

void ResultHead::showPrompt(const QString& prompt) {
    showResult({});
    aloud_.say(prompt);
}

} // namespace brevet
