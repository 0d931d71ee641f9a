#include "forms/game/quick_entry.h"

#include "app/game/outlook.h"
#include "app/table/completions.h"
#include "app/table/read_back.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/common/game_keys.h"
#include "forms/look/look.h"
#include "ui_quick_entry.h"

#include <algorithm>
#include <utility>

namespace brevet {

QuickEntry::QuickEntry(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::QuickEntry>()) {
    ui_->setupUi(this);
    emphasise(ui_->line, textSize::heading, false);
    ui_->line->setTextMargins(gap::tight, gap::tight, gap::tight, gap::tight);
    emphasise(ui_->preview, textSize::small, false);
    quieten(ui_->preview);
    ui_->preview->setWordWrap(true);
    ui_->preview->setContentsMargins(gap::inset, 0, gap::inset, 0);
    ui_->preview->setAlignment(Qt::AlignTop);
    setFocusProxy(ui_->line);
    ui_->line->installEventFilter(this);
    constexpr int pauseMs = 150;
    pause_.setInterval(pauseMs);
    connect(&pause_, &QTimer::timeout, this, &QuickEntry::previewNow);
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
    showInvitation();
    if (text().isEmpty()) {
        readBackLine();
    }
}

void QuickEntry::showInvitation() {
    QStringList wordings{tr("Type a declaration"), {}};
    const auto offered = offeredProcedures(*game_->book(), false);
    if (!game_->state().due.empty()) {
        wordings.prepend(tr("Type a declaration, or Enter for what is due"));
    } else if (!offered.empty() && !offered.front()->key.empty()) {
        QStringList pattern{qt(offered.front()->key)};
        for (const auto slot : offered.front()->quick) {
            pattern << bookText(offered.front()->inputs[slot].label);
        }
        wordings.prepend(tr("Type a declaration, such as: %1").arg(pattern.join(' ')));
    }
    const int room = ui_->line->width() - (2 * gap::wide);
    ui_->line->setPlaceholderText(*std::ranges::find_if(wordings, [&](const QString& words) {
        return words.isEmpty() || ui_->line->fontMetrics().horizontalAdvance(words) <= room;
    }));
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
    previewedWord_.clear();
    toPreview_.reset();
    ui_->line->clear();
    readBackLine();
}

void QuickEntry::readBackLine() {
    const auto line = text().toStdString();
    readBack_.clear();
    const auto firstWord = text().section(' ', 0, 0, QString::SectionSkipEmpty);
    if (firstWord != previewedWord_) {
        withdrawForm();
    }
    if (text().trimmed().isEmpty()) {
        return showUnderLine({});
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
        previewedWord_ = firstWord;
        toPreview_.emplace(*said.form, said.called);
        pause_.start();
    }
}

void QuickEntry::previewNow() {
    pause_.stop();
    if (const auto form = std::exchange(toPreview_, {})) {
        Q_EMIT previewed(form->first, form->second);
    }
}

Hearing QuickEntry::hearing() const {
    return {game_->draft(), deskSpeech(), Hearing::From::Umpire};
}

void QuickEntry::showUnderLine(const QString& words) {
    ui_->preview->setText(words);
    // It only grows while a line is typed, so that the card below does not bob up and down.
    const int needed = words.isEmpty() ? 0 : ui_->preview->heightForWidth(width());
    ui_->preview->setMinimumHeight(text().isEmpty() ? 0 : std::max(needed, ui_->preview->minimumHeight()));
    ui_->preview->setVisible(ui_->preview->minimumHeight() > 0);
}

void QuickEntry::showOdds(const QString& summary) {
    if (!readBack_.isEmpty() && !summary.isEmpty() && !toPreview_) {
        showUnderLine(readBack_ + "  →  " + summary);
    }
}

void QuickEntry::withdrawReadBack() {
    readBack_.clear();
    ui_->preview->setMinimumHeight(0);
    showUnderLine({});
    withdrawForm();
}

void QuickEntry::withdrawForm() {
    toPreview_.reset();
    if (!std::exchange(previewedWord_, {}).isEmpty()) {
        Q_EMIT previewWithdrawn();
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
    if (game_ != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)) {
        showInvitation();
    }
    if (event->type() == QEvent::FocusOut) {
        toPreview_.reset();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    // What Enter or a shortcut does must not depend on how quickly it came.
    if (isEnter(key) || key->text().isEmpty() || key->modifiers().testFlag(Qt::ControlModifier)) {
        previewNow();
    }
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
