#include "forms/charts/my_book_panel.h"

#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "ui_my_book_panel.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace brevet {

MyBookPanel::MyBookPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::MyBookPanel>()) {
    ui_->setupUi(this);
    emphasise(ui_->title, textSize::heading);
    emphasise(ui_->message);
    ui_->cells->setBackgroundRole(QPalette::Base);
    dress(ui_->mend, ButtonLook::Primary);
    connect(ui_->mend, &QPushButton::clicked, this, &MyBookPanel::mend);
    connect(ui_->cancel, &QPushButton::clicked, this, &MyBookPanel::dismiss);
}

MyBookPanel::~MyBookPanel() = default;

void MyBookPanel::showFor(Game& game, int entry) {
    const int standing = game.history().standingFor(entry);
    const auto cells = game.record(standing != 0 ? standing : entry).entry.cells;
    game_ = &game;
    entry_ = entry;
    fill(*game.book(), cells);
}

void MyBookPanel::showFor(const BookPtr& book, const std::vector<Cell>& cells) {
    game_ = nullptr;
    fill(*book, cells);
}

void MyBookPanel::fill(const Book& book, const std::vector<Cell>& cells) {
    boxes_.clear();
    book_.emplace(book, deskSpeech());
    warnedOfLaterEntries_ = false;
    auto* page = new QWidget;
    auto* rows = new QGridLayout(page);
    rows->setContentsMargins(0, 0, 4, 0);
    rows->setColumnStretch(0, 1);
    ui_->cells->setWidget(page);
    auto* hint = plainLabel(tr(
        "Type your book’s value beside any cell; † marks a house value. The dice stay the same, and the value is kept for good."));
    hint->setWordWrap(true);
    quieten(hint);
    rows->addWidget(hint, 0, 0, 1, 3);
    QWidget* previous = ui_->cells;
    for (const auto& place : book_->placesOf(cells)) {
        const auto& [sheet, row, column] = place;
        const auto name = sheet->cellName(row, column);
        auto* label = plainLabel(name);
        label->setWordWrap(true);
        auto* box = new QLineEdit;
        box->setAccessibleName(name);
        box->setFixedWidth(10 * fontMetrics().horizontalAdvance('0'));
        if (const auto* choice = sheet->columns.headings[column].type.choice) {
            QStringList options;
            for (const auto& option : choice->options) {
                options << bookText(option.label);
            }
            box->setCompleter(new QCompleter(options, box));
            box->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        }
        connect(box, &QLineEdit::textChanged, this, [this] {
            warnedOfLaterEntries_ = false;
            worker_.drop();
        });
        const auto at = rows->rowCount();
        rows->addWidget(label, at, 0);
        rows->addWidget(plainLabel(sheet->cellText(row, column) + cellMark(sheet->at(row, column).basis)), at, 1);
        rows->addWidget(box, at, 2);
        setTabOrder(std::exchange(previous, box), box);
        boxes_.emplace_back(place, box);
    }
    rows->setRowStretch(rows->rowCount(), 1);
    setTabOrder(previous, ui_->mend);
    setTabOrder(ui_->mend, ui_->cancel);
    ui_->mend->setEnabled(!boxes_.empty());
    hint->setVisible(!boxes_.empty());
    tell(
        boxes_.empty()
            ? phrase(
                  "This result rests on no single cell. Correct the result itself, or change the modifiers in the chart editor.")
            : Message{});
    show();
    (boxes_.empty() ? static_cast<QWidget*>(ui_->cancel) : boxes_.front().second)->setFocus();
}

void MyBookPanel::tell(const Message& message) {
    ui_->message->setText(textOf(message));
    ui_->message->setHidden(message.empty());
}

MyBook MyBookPanel::answers() const {
    auto book = *book_;
    bool any = false;
    for (const auto& [place, box] : boxes_) {
        if (box->text().trimmed().isEmpty()) {
            continue;
        }
        try {
            book.says(place, box->text().toStdString());
            any = true;
        } catch (const Refusal&) {
            box->setFocus();
            box->selectAll();
            throw;
        }
    }
    if (!any) {
        throw Refusal(phrase("Type at least one value."));
    }
    return book;
}

void MyBookPanel::mend() {
    try {
        const auto book = answers();
        if (!game_) {
            book.keep();
        } else if (warnedOfLaterEntries_ || game_->history().standingFor(entry_) == game_->history().lastAction()) {
            book.mend(*game_, entry_);
        } else {
            tell(phrase("Working out what would change…"));
            return worker_.replace(
                [book, path = game_->path(), entry = entry_](const JobProgress& progress) {
                    return book.laterEffects(Game(path), entry, progress);
                },
                [this](const std::vector<Consequence>& effects) { warnOf(effects); },
                [this](const Message& failure) { tell(failure); });
        }
    } catch (const Refusal& refusal) {
        return tell(refusal.reason);
    }
    Q_EMIT mended();
    dismiss();
}

void MyBookPanel::warnOf(const std::vector<Consequence>& effects) {
    warnedOfLaterEntries_ = true;
    if (effects.empty()) {
        return mend();
    }
    constexpr std::size_t mostShown = 3;
    std::vector lines{phrase("This also changes {n} later {n|entry|entries}. Press Enter again to go ahead.")
                          .with("n", std::ssize(effects))};
    for (const auto& effect : std::span(effects).first(std::min(mostShown, effects.size()))) {
        const bool isRefused = effect.kind == Consequence::Kind::Refused;
        auto line =
            isRefused ? phrase("Entry {number} will be overruled: {effect}") : phrase("Entry {number}: {effect}");
        lines.push_back(
            std::move(line).with("number", effect.entry).with("effect", isRefused ? effect.after : effect.effect()));
    }
    tell(linesOf(std::move(lines)));
}

void MyBookPanel::dismiss() {
    worker_.drop();
    hide();
    Q_EMIT closed();
}

void MyBookPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || (isEnter(event) && focusWidget() == ui_->cancel)) {
        dismiss();
    } else if (isEnter(event)) {
        ui_->mend->click();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        focusNextPrevChild(event->key() == Qt::Key_Down);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace brevet
