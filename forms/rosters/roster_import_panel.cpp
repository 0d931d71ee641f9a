#include "forms/rosters/roster_import_panel.h"
#include "ui_roster_import_panel.h"

#include "app/muster/read_roster.h"
#include "app/muster/write_roster.h"
#include "app/rosters/roster_files.h"
#include "app/rosters/roster_report.h"
#include "forms/common/widgets.h"
#include "rules/core/spelling.h"

#include "forms/common/wrapping.h"
#include "forms/look/look.h"
#include <QFileDialog>
#include <QMenu>
#include <QTextBlock>

namespace brevet {

RosterImportPanel::RosterImportPanel(BookPtr rules, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::RosterImportPanel>()), rules_(std::move(rules)) {
    constexpr int typingPause = 300;
    ui_->setupUi(this);
    for (auto* heading : {ui_->sourceLabel, ui_->previewLabel}) {
        emphasise(heading);
    }
    ui_->across->setHandleWidth(gap::inset);
    ui_->notesLabel->setWordWrap(true);
    wrapRows(ui_->notes);
    ui_->across->setSizes({1000, 2900});
    ui_->down->setSizes({3200, 1000});
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, &RosterImportPanel::readText);
    connect(ui_->source, &QPlainTextEdit::textChanged, this, [this] {
        // Reading again would lose the mends, so from then on it is the umpire's choice.
        ui_->reread->setVisible(mended_);
        if (!mended_) {
            pause_.start();
        }
    });
    connect(ui_->reread, &QPushButton::clicked, this, &RosterImportPanel::readText);
    connect(ui_->open, &QPushButton::clicked, this, &RosterImportPanel::chooseFile);
    connect(ui_->notes, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* note) {
        if (note != nullptr) {
            showLine(note->data(Qt::UserRole).toInt());
        }
    });
    connectMending();
    readText();
}

RosterImportPanel::~RosterImportPanel() = default;

void RosterImportPanel::connectMending() {
    auto* tree = ui_->preview;
    connect(tree, &RosterPreview::mended, this, [this] {
        mended_ = true;
        pause_.stop();
        showTally();
    });
    connect(tree, &RosterPreview::refused, ui_->tally, &QLabel::setText);
    auto* additions = new QMenu(this);
    additions->addAction(tr("&Unit"), tree, [tree] { tree->addEntry(Kind::Unit, tr("New unit")); });
    additions->addAction(tr("&Leader"), tree, [tree] { tree->addEntry(Kind::Leader, tr("New leader")); });
    additions->addAction(tr("&Command"), tree, [tree] { tree->addEntry(Kind::Command, tr("New command")); });
    ui_->add->setMenu(additions);
    auto* moves = new QMenu(this);
    connect(moves, &QMenu::aboutToShow, tree, [tree, moves] {
        moves->clear();
        for (auto* command : tree->destinations()) {
            QString indent;
            for (const auto* above = command->parent(); above != nullptr; above = above->parent()) {
                indent += "    ";
            }
            moves->addAction(indent + withoutMnemonics(command->text(0)), tree, [=] { tree->moveCurrentTo(command); });
        }
        moves->addAction(tr("No command"), tree, [tree] { tree->moveCurrentTo(nullptr); });
    });
    ui_->move->setMenu(moves);
    ui_->move->setEnabled(false);
    connect(tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        ui_->move->setEnabled(item != nullptr && item->flags().testFlag(Qt::ItemIsDragEnabled));
    });
}

QString RosterImportPanel::rosterToml(const QString& sideId, const std::set<std::string>& takenIds) const {
    auto taken = takenIds;
    return qt(brevet::rosterToml(*rules_, roster(), sideId.toStdString(), taken));
}

Roster RosterImportPanel::roster() const {
    if (pause_.isActive()) {
        // What was pasted a moment ago counts.
        QMetaObject::invokeMethod(ui_->reread, "clicked");
    }
    return ui_->preview->accepted();
}

void RosterImportPanel::setRules(BookPtr rules) {
    rules_ = std::move(rules);
    readText();
}

void RosterImportPanel::setText(const QString& text) {
    ui_->source->setPlainText(text);
    readText();
}

QString RosterImportPanel::text() const {
    return ui_->source->toPlainText();
}

QStringList RosterImportPanel::sides() const {
    return ui_->preview->sides();
}

void RosterImportPanel::preferSide(const QString& name, qsizetype position) {
    preferredName_ = name;
    preferredPosition_ = position;
}

void RosterImportPanel::chooseFile() {
    const auto path =
        QFileDialog::getOpenFileName(this, tr("Open a roster"), {},
                                     tr("Rosters, and games for their survivors") +
                                         " (*.txt *.csv *.tsv *.xlsx *.brevet);;" + tr("All files") + " (*)");
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void RosterImportPanel::openFile(const QString& path) {
    try {
        const auto source = openRosterFile(path);
        if (!source.rules.empty()) {
            Q_EMIT survivorsOpened(qt(source.rules));
        }
        setText(qt(source.text));
    } catch (const Refusal& refusal) {
        ui_->tally->setText(textOf(refusal.reason));
    }
}

void RosterImportPanel::readText() {
    pause_.stop();
    mended_ = false;
    ui_->reread->hide();
    Roster read;
    QString fault;
    try {
        read = readRoster(*rules_, text().toStdString());
    } catch (const Refusal& refusal) {
        fault = textOf(refusal.reason);
    }
    ui_->preview->present(rules_, read);
    if (const auto names = sides(); names.size() > 1) {
        const auto named = std::ranges::find(names, folded(preferredName_.toStdString()),
                                             [](const QString& name) { return folded(name.toStdString()); });
        ui_->preview->tickOnlySide(named != names.end() ? named - names.begin() : preferredPosition_);
    }
    ui_->notes->clear();
    for (const auto& note : rosterNotes(read)) {
        auto* item = new QListWidgetItem(textOf(note.text), ui_->notes);
        item->setData(Qt::UserRole, note.line);
    }
    showTally();
    if (!fault.isEmpty()) {
        ui_->tally->setText(fault);
    }
    Q_EMIT textRead();
}

void RosterImportPanel::showTally() {
    const auto ticked = ui_->preview->accepted();
    ui_->tally->setText(ticked.entries.empty() ? tr("No units yet.") : textOf(rosterTally(ticked)));
    Q_EMIT changed();
}

void RosterImportPanel::showLine(int line) {
    QTextCursor cursor(ui_->source->document()->findBlockByNumber(line - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    if (!cursor.isNull()) {
        ui_->source->setTextCursor(cursor);
        ui_->source->centerCursor();
    }
}

} // namespace brevet
