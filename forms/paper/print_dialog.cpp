#include "forms/paper/print_dialog.h"

#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/paper/print_job.h"
#include "forms/paper/print_settings.h"
#include "rules/play/status.h"
#include "ui_print_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>
#include <QScrollBar>

namespace brevet {

PrintDialog::PrintDialog(Game& game, QWidget* parent)
    : QDialog(parent), game_(game), ui_(std::make_unique<Ui::PrintDialog>()) {
    ui_->setupUi(this);
    emphasise(ui_->printoutLabel, textSize::heading);
    quieten(ui_->pageCount);
    ui_->scroll->setBackgroundRole(QPalette::Base);
    ui_->choices->setBackgroundRole(QPalette::Base);
    ui_->credits->showGame(game_);
    fillChoices();
    fitToScreen();
    connect(ui_->printout, &QListWidget::currentRowChanged, this, &PrintDialog::choiceChanged);
    for (auto* choice : {ui_->turn, ui_->view, ui_->paper}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &PrintDialog::choiceChanged);
    }
    for (auto* choice : {ui_->workings, ui_->trail}) {
        connect(choice, &QCheckBox::toggled, this, &PrintDialog::choiceChanged);
    }
    connect(ui_->credits, &CreditsForm::saved, this, &PrintDialog::choiceChanged);
    connect(ui_->paper, &QComboBox::currentIndexChanged, this, [this] {
        auto settings = PrintSettings::load();
        settings.paper = request().paper;
        settings.save();
    });
    connect(ui_->eachTurn, &QGroupBox::toggled, this, &PrintDialog::rememberEachTurn);
    connect(ui_->eachTurnWorkings, &QCheckBox::toggled, this, &PrintDialog::rememberEachTurn);
    for (auto* choice : {ui_->eachTurnTo, ui_->eachTurnView}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &PrintDialog::rememberEachTurn);
    }
    connect(ui_->print, &QPushButton::clicked, this, &PrintDialog::printWhenReady);
    connect(ui_->save, &QPushButton::clicked, this, &PrintDialog::askWhereToSave);
    connect(ui_->cancel, &QPushButton::clicked, this, [this] { worker_.cancel(); });
    connect(ui_->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(&progressTimer_, &QTimer::timeout, this,
            [this] { ui_->progress->setValue(qRound(100 * worker_.shareDone())); });
    connect(&game_, &Game::changed, this, [this] {
        fillTurns();
        if (isVisible() && !delivering_) {
            preview();
        } else {
            ui_->preview->setPages(nullptr);
        }
    });
    enableControls();
}

void PrintDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!isBusy() && !ui_->preview->pages()) {
        choiceChanged();
    }
}

PrintDialog::~PrintDialog() = default;

void PrintDialog::done(int result) {
    if (delivering_) {
        return worker_.cancel();
    }
    worker_.drop();
    progressTimer_.stop();
    enableControls();
    QDialog::done(result);
}

void PrintDialog::choose(const std::string& printout) {
    ui_->printout->setCurrentRow(static_cast<int>(&printoutNamed(printout) - allPrintouts().data()));
}

void PrintDialog::fitToScreen() {
    const int rowHeight = scaled(26);
    for (int row = 0; row < ui_->printout->count(); ++row) {
        ui_->printout->item(row)->setSizeHint({0, rowHeight});
    }
    ui_->printout->setFixedHeight(ui_->printout->count() * rowHeight);
    ui_->scroll->setFixedWidth(std::max(scaled(300), ui_->choices->minimumSizeHint().width()) +
                               ui_->scroll->verticalScrollBar()->sizeHint().width());
    // The window's frame needs room too.
    constexpr QMargins frame(8, 40, 8, 8);
    resize(size().boundedTo(screen()->availableSize().shrunkBy(frame)));
}

void PrintDialog::fillChoices() {
    for (const auto& printout : allPrintouts()) {
        ui_->printout->addItem(textOf(printout.name));
    }
    ui_->printout->setCurrentRow(0);
    fillTurns();
    const auto draft = game_.draft();
    const auto offer = [&](const QString& name, Viewer viewer) {
        ui_->view->addItem(name);
        ui_->eachTurnView->addItem(name);
        viewers_.push_back(std::move(viewer));
    };
    offer(tr("Umpire"), Viewer::umpire());
    for (const auto side : sidesOf(game_.state())) {
        offer(textOf(draft.nameOf(side)), Viewer::side(draft.idOf(side)));
    }
    offer(tr("All players"), Viewer::onlookers());
    const auto settings = PrintSettings::load();
    ui_->paper->setCurrentIndex(settings.paper == QPageSize::Letter ? 1 : 0);
    ui_->eachTurn->setChecked(settings.eachTurn);
    ui_->eachTurnTo->setCurrentIndex(settings.eachTurnAsPdf ? 1 : 0);
    ui_->eachTurnWorkings->setChecked(settings.eachTurnFull);
    // The search ends at all players, who stand in for a side that this game lacks.
    const auto viewer = std::find(viewers_.begin(), viewers_.end() - 1, settings.eachTurnFor);
    ui_->eachTurnView->setCurrentIndex(static_cast<int>(viewer - viewers_.begin()));
}

void PrintDialog::fillTurns() {
    const QSignalBlocker quiet(ui_->turn);
    const int chosen = ui_->turn->currentIndex();
    ui_->turn->clear();
    ui_->turn->addItem(tr("All turns"));
    for (int turn = 0; turn <= game_.state().clock.turn; ++turn) {
        ui_->turn->addItem(textOf(turnHeading(game_.draft(), turn)));
    }
    ui_->turn->setCurrentIndex(std::clamp(chosen, 0, ui_->turn->count() - 1));
}

PrintRequest PrintDialog::request() const {
    const auto& printout = allPrintouts().at(static_cast<std::size_t>(std::max(0, ui_->printout->currentRow())));
    const int turn = ui_->turn->currentIndex() - 1;
    return {.printout = printout.id,
            .viewer = viewers_.at(ui_->view->currentIndex()),
            .speech = deskSpeech(),
            .turn = printout.id == "log" && turn >= 0 ? std::optional(turn) : std::nullopt,
            .full = ui_->workings->isChecked(),
            .trail = ui_->trail->isChecked(),
            .paper = ui_->paper->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4};
}

void PrintDialog::rememberEachTurn() {
    auto settings = PrintSettings::load();
    settings.eachTurn = ui_->eachTurn->isChecked();
    settings.eachTurnAsPdf = ui_->eachTurnTo->currentIndex() == 1;
    settings.eachTurnFull = ui_->eachTurnWorkings->isChecked();
    settings.eachTurnFor = viewers_.at(ui_->eachTurnView->currentIndex());
    settings.save();
}

void PrintDialog::enableControls() {
    const bool isLog = request().printout == "log";
    ui_->choices->setEnabled(!delivering_);
    for (auto* choice : std::initializer_list<QWidget*>{ui_->turn, ui_->workings, ui_->trail}) {
        ui_->options->setRowVisible(choice, isLog);
    }
    ui_->eachTurn->setVisible(isLog);
    ui_->credits->setVisible(request().printout == "report");
    ui_->print->setEnabled(!delivering_ && (isBusy() || ui_->preview->pages()));
    ui_->save->setEnabled(!delivering_);
    ui_->closeButton->setEnabled(!delivering_);
    ui_->progress->setVisible(isBusy());
    ui_->cancel->setVisible(isBusy());
}

void PrintDialog::start(bool deliversOutput, Work work, std::function<void()> finish) {
    const auto ended = [this, finish = std::move(finish)](const Message& failure) {
        const bool delivered = std::exchange(delivering_, false);
        progressTimer_.stop();
        if (failure.empty()) {
            finish();
        } else {
            ui_->trouble->warn(textOf(failure));
        }
        enableControls();
        if (delivered && !ui_->preview->pages()) {
            preview();
        } else if (std::exchange(printsWhenReady_, false) && ui_->preview->pages()) {
            print();
        }
    };
    delivering_ = deliversOutput;
    if (deliversOutput) {
        printsWhenReady_ = false;
        ui_->status->clear();
        ui_->trouble->clear();
    }
    // A game whose file is gone is just the one that must get onto paper, and only this thread still has it.
    if (!game_.trouble().empty() || !QFileInfo::exists(game_.path())) {
        worker_.drop();
        return ended(failureOf([&] { work(game_, {}); }));
    }
    worker_.replace(
        [path = game_.path(), work = std::move(work)](const JobProgress& progress) {
            // A connection to the game file belongs to the thread that made it.
            work(Game(path), progress);
            return Message();
        },
        ended, ended);
    ui_->progress->setValue(0);
    progressTimer_.start(100);
    enableControls();
}

void PrintDialog::choiceChanged() {
    ui_->status->clear();
    ui_->trouble->clear();
    preview();
}

void PrintDialog::preview() {
    // The last pages go at once: they may be another side's.
    ui_->preview->setPages(nullptr);
    ui_->pageCount->clear();
    const auto pages = std::make_shared<paper::Pages>();
    start(
        false,
        [pages, wanted = request()](const Game& game, const JobProgress& progress) {
            *pages = paper::layOut(documentOf(game, wanted, progress.part(0, 0.8)), QPageSize(wanted.paper),
                                   progress.part(0.8, 1));
        },
        [this, pages] {
            ui_->preview->setPages(pages);
            ui_->pageCount->setText(textOf(phrase("{n} {n|page|pages}").with("n", std::ssize(pages->pages))));
        });
}

void PrintDialog::saveAs(const QString& path) {
    start(
        true,
        [path, wanted = request()](const Game& game, const JobProgress& progress) {
            savePrintout(game, wanted, path, progress);
        },
        [this, path] {
            ui_->status->setText(
                textOf(phrase("Saved as {file}.").with("file", literal(QDir::toNativeSeparators(path)))));
        });
}

void PrintDialog::askWhereToSave() {
    const QMap<QString, QString> names{{"pdf", tr("PDF")},
                                       {"html", tr("Web page")},
                                       {"txt", tr("Text")},
                                       {"csv", tr("Spreadsheet")},
                                       {"json", tr("JSON")}};
    const auto formats = formatsOf(request().printout);
    QStringList filters;
    for (const auto& format : formats) {
        filters << names[format] + " (*." + format + ')';
    }
    QFileDialog chooser(this, tr("Save print-out"), suggestedPrintPath(game_.path(), request()));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setNameFilters(filters);
    chooser.setDefaultSuffix(formats.front());
    connect(&chooser, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { chooser.setDefaultSuffix(formats.value(filters.indexOf(filter))); });
    if (chooser.exec() == QDialog::Accepted) {
        saveAs(chooser.selectedFiles().value(0));
    }
}

void PrintDialog::printWhenReady() {
    printsWhenReady_ = !ui_->preview->pages();
    if (!printsWhenReady_) {
        print();
    }
}

void PrintDialog::print() {
    auto settings = PrintSettings::load();
    const auto pages = ui_->preview->pages();
    const auto printer = settings.openPrinter();
#ifdef Q_OS_WIN
    // Qt would show no dialog, and say nothing.
    if (printer->outputFormat() != QPrinter::NativeFormat) {
        return ui_->trouble->warn(tr("This computer has no printer. Save as… makes a PDF to print elsewhere."));
    }
#endif
    const int count = static_cast<int>(pages->pages.size());
    // Qt 6.4 calls every list of pages wrong unless the printer has one already.
    printer->setFromTo(1, count);
    QPrintDialog chooser(printer.get(), this);
    chooser.setMinMax(1, count);
    if (chooser.exec() != QDialog::Accepted) {
        return;
    }
#ifdef Q_OS_LINUX
    // It then takes one that is wrong in silence, where “all” would have cleared the printer's.
    if (printer->printRange() == QPrinter::AllPages && !printer->pageRanges().isEmpty()) {
        return ui_->trouble->warn(tr("Nothing was printed. Give the pages as in 1-3,5."));
    }
#endif
    if (printer->outputFormat() == QPrinter::NativeFormat) {
        settings.printer = printer->printerName();
        settings.twoSided = printer->duplex() != QPrinter::DuplexNone;
        settings.save();
    }
    const auto delivery = std::make_shared<Delivery>();
    start(
        true,
        [pages, printer, delivery](const Game&, const JobProgress& progress) {
            *delivery = sendToPrinter(*pages, *printer, progress);
        },
        [this, delivery] {
            if (delivery->isStuck) {
                return ui_->trouble->warn(textOf(delivery->words));
            }
            ui_->status->setText(textOf(delivery->words));
        });
}

} // namespace brevet
