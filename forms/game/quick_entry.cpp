#include "forms/game/quick_entry.h"

#include "app/game/outlook.h"
#include "app/table/completions.h"
#include "app/table/read_back.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/common/game_keys.h"
#include "forms/look/look.h"
#include "ui_quick_entry.h"

namespace brevet {

QuickEntry::QuickEntry(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::QuickEntry>()) {
    ui_->setupUi(this);
    emphasise(ui_->line, 1.4, false);
    quieten(ui_->preview);
    ui_->preview->setWordWrap(true);
    ui_->preview->setAlignment(Qt::AlignTop);
    setFocusProxy(ui_->line);
    ui_->line->installEventFilter(this);
    connect(ui_->line, &QLineEdit::textEdited, this, [this] {
        completions_.clear();
        readBackLine();
    });
    connect(ui_->line, &QLineEdit::textChanged, this, [this](const QString& line) {
        if (!line.isEmpty()) {
            Q_EMIT retyped();
        }
    });
}

QuickEntry::~QuickEntry() = default;

void QuickEntry::showGame(const Game& game) {
    game_ = &game;
    ui_->line->setPlaceholderText(game.state().due.empty() ? tr("Quick entry")
                                                           : tr("Quick entry, or Enter for what is due"));
    if (text().isEmpty()) {
        readBackLine();
    }
}

QString QuickEntry::text() const {
    return ui_->line->text();
}

void QuickEntry::remember() {
    if (!text().trimmed().isEmpty()) {
        history_.removeAll(text());
        history_ << text();
    }
    clear();
}

void QuickEntry::clear() {
    recalled_ = history_.size();
    completions_.clear();
    ui_->line->clear();
    readBackLine();
}

void QuickEntry::readBackLine() {
    const auto line = text().toStdString();
    readBack_.clear();
    if (text().trimmed().isEmpty()) {
        constexpr qsizetype mostKeys = 5;
        QStringList keys;
        for (const auto* procedure : offeredProcedures(*game_->book(), false)) {
            if (!procedure->key.empty() && keys.size() < mostKeys) {
                keys << qt(procedure->key) + ' ' + bookText(procedure->label);
            }
        }
        return showUnderLine(keys.join(" · "));
    }
    const auto said = readBack(hearing(), line);
    readBack_ = textOf(said.taken);
    constexpr std::size_t mostOffers = 8;
    QStringList offers;
    for (std::size_t index = 0; index < std::min(said.offers.size(), mostOffers); ++index) {
        offers << qt(said.offers[index]);
    }
    if (!offers.isEmpty()) {
        readBack_ += (readBack_.isEmpty() ? "" : "    ") + tr("Tab:") + ' ' + offers.join("  ");
    }
    showUnderLine(said.trouble.empty() ? readBack_ : textOf(said.trouble));
    if (said.form) {
        Q_EMIT previewed(*said.form, said.called);
    }
}

Hearing QuickEntry::hearing() const {
    return {game_->draft(), deskSpeech(), Hearing::From::Umpire};
}

void QuickEntry::showUnderLine(const QString& words) {
    ui_->preview->setText(words);
    // Nothing that was taken may be cut off. Two lines are kept for it, so that the form seldom moves.
    const auto metrics = ui_->preview->fontMetrics();
    const int needed = metrics.boundingRect(0, 0, width(), 0, Qt::TextWordWrap, words).height();
    ui_->preview->setFixedHeight(std::clamp(needed, 2 * metrics.lineSpacing(), 6 * metrics.lineSpacing()));
}

void QuickEntry::showOdds(const QString& summary) {
    if (!readBack_.isEmpty() && !summary.isEmpty()) {
        showUnderLine(readBack_ + "  →  " + summary);
    }
}

void QuickEntry::withdrawTrouble() {
    if (readBack_.isEmpty() && !text().isEmpty()) {
        showUnderLine({});
    }
}

void QuickEntry::complete() {
    if (completions_.isEmpty()) {
        for (const auto& word : completionsOf(hearing(), text().toStdString())) {
            completions_ << qt(word);
        }
    }
    if (completions_.isEmpty()) {
        return;
    }
    const auto word = completions_.takeFirst();
    const bool only = completions_.isEmpty();
    if (!only) {
        completions_ << word;
    }
    ui_->line->setText(text().left(text().lastIndexOf(' ') + 1) + word + (only && !word.endsWith('=') ? " " : ""));
    readBackLine();
}

void QuickEntry::recall(int steps) {
    recalled_ = std::clamp<qsizetype>(recalled_ + steps, 0, history_.size());
    ui_->line->setText(history_.value(recalled_));
    readBackLine();
}

bool QuickEntry::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        return isGamesKey(*key, text());
    }
    if (isEnter(key)) {
        Q_EMIT entered(text(), key->modifiers().testFlag(Qt::ControlModifier));
    } else if (key->key() == Qt::Key_Tab && !text().isEmpty()) {
        complete();
    } else if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
        recall(key->key() == Qt::Key_Up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

} // namespace brevet
