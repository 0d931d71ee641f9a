#include "forms/game/quick_entry.h"

#include "app/game/outlook.h"
#include "app/table/quick_line.h"
#include "app/table/verbs.h"
#include "forms/common/desk_speech.h"
#include "forms/common/enter_key.h"
#include "forms/common/look.h"
#include "ui_quick_entry.h"

namespace brevet {

QuickEntry::QuickEntry(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::QuickEntry>()) {
    ui_->setupUi(this);
    emphasise(ui_->line, 1.4, false);
    quieten(ui_->preview);
    // One line of wrapped text loses whole words at its end, where a plain line would cut 34% down to 3.
    ui_->preview->setWordWrap(true);
    ui_->preview->setAlignment(Qt::AlignTop);
    setFocusProxy(ui_->line);
    ui_->line->installEventFilter(this);
    connect(ui_->line, &QLineEdit::textEdited, this, [this] {
        completions_.clear();
        readBackLine();
    });
}

QuickEntry::~QuickEntry() = default;

void QuickEntry::showGame(const Game& game) {
    game_ = &game;
    ui_->preview->setFixedHeight(ui_->preview->fontMetrics().height());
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
        return ui_->preview->setText(keys.join(" · "));
    }
    QString trouble;
    try {
        if (const auto action = actionOf(*game_->book(), quickCommand(*game_->book(), line))) {
            readBack_ = textOf(readBack(game_->draft(), *action));
            if (action->is<act::Do>()) {
                Q_EMIT previewed(*action);
            }
        }
    } catch (const Refusal& refusal) {
        trouble = textOf(refusal.reason);
    }
    constexpr std::size_t mostOffers = 8;
    QStringList offers;
    for (const auto& word : completionsOf(game_->draft(), line)) {
        if (std::cmp_less(offers.size(), mostOffers) && !text().endsWith(qt(word))) {
            offers << qt(word);
        }
    }
    if (!offers.isEmpty()) {
        readBack_ += (readBack_.isEmpty() ? "" : "    ") + tr("Tab:") + ' ' + offers.join("  ");
    }
    ui_->preview->setText(readBack_.isEmpty() ? trouble : readBack_);
}

void QuickEntry::showOdds(const QString& summary) {
    if (!readBack_.isEmpty() && !summary.isEmpty()) {
        ui_->preview->setText(readBack_ + "  →  " + summary);
    }
}

void QuickEntry::complete() {
    if (completions_.isEmpty()) {
        for (const auto& word : completionsOf(game_->draft(), text().toStdString())) {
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
    // In an empty line, undo and redo are the game's.
    if (event->type() == QEvent::ShortcutOverride) {
        return text().isEmpty() && key->modifiers().testFlag(Qt::ControlModifier);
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
