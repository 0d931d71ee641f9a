#include "forms/game/correction_panel.h"

#include "app/table/clerk.h"
#include "app/table/quick_line.h"
#include "forms/common/enter_key.h"
#include "forms/common/look.h"
#include "forms/common/widgets.h"
#include "forms/procedure/procedure_form.h"
#include "ui_correction_panel.h"

namespace brevet {
namespace {

QString wordsOf(const Action& action) {
    if (action.is<act::Note>()) {
        return qt(action.note);
    }
    QStringList words;
    for (const auto& [name, text] : action.typedInputs()) {
        words << qt(name) + '=' + (text.find(' ') == std::string::npos ? qt(text) : '"' + qt(text) + '"');
    }
    return words.join(' ');
}

} // namespace

CorrectionPanel::CorrectionPanel(Game& game, Correction start, QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::CorrectionPanel>()), game_(game), correction_(std::move(start)) {
    const int entry = correction_.entry;
    ui_->setupUi(this);
    emphasise(ui_->title, 1.15);
    ui_->title->setText(
        textOf(phrase("Correct entry {number}. Dice left blank stay as they fell.").with("number", entry)));
    ui_->consequences->setHeaderLabels({tr("Entry"), tr("What would change")});
    ui_->consequences->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto& action = correction_.mended;
    ui_->words->setVisible(!action.is<act::Do>());
    ui_->words->setText(wordsOf(action));
    // Replaying a long game at each keystroke would hold up the typing.
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &CorrectionPanel::preview);
    connect(ui_->words, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    if (action.is<act::Do>()) {
        const auto scene = sceneBefore(game, entry);
        form_ = new ProcedureForm(scene, scene.book()->procedure(action.as<act::Do>()->procedure),
                                  ProcedureForm::Use::Correction, this);
        form_->showAction(action);
        ui_->formSlot->addWidget(form_);
        connect(form_, &ProcedureForm::edited, &pause_, qOverload<>(&QTimer::start));
        connect(form_, &ProcedureForm::submitted, this,
                [this](const Action& entered) { apply(entered.as<act::Do>()->overrule); });
    }
    connect(ui_->apply, &QPushButton::clicked, this, [this] { apply(false); });
    connect(ui_->keep, &QPushButton::clicked, this, [this] { settleRefused(correction_.keep); });
    connect(ui_->drop, &QPushButton::clicked, this, [this] { settleRefused(correction_.drop); });
    preview();
}

CorrectionPanel::~CorrectionPanel() = default;

void CorrectionPanel::focusFirst() {
    if (form_ == nullptr) {
        return ui_->words->setFocus();
    }
    form_->focusFirstGap();
}

void CorrectionPanel::readInputs() {
    auto& action = correction_.mended;
    if (form_ != nullptr) {
        const bool overruled = action.as<act::Do>()->overrule;
        action = form_->action();
        action.as<act::Do>()->overrule = overruled;
        correction_.typed = form_->faces();
    } else if (action.is<act::Note>()) {
        action.note = ui_->words->text().toStdString();
    } else {
        const auto command = quickCommand(*game_.book(), "correct " + ui_->words->text().toStdString());
        if (auto* inputs = action.inputs()) {
            *inputs = command.inputs();
        }
        correction_.typed = command.faces();
    }
}

void CorrectionPanel::preview() {
    pause_.stop();
    refused_ = 0;
    ui_->consequences->clear();
    ui_->notice->attempt([this] {
        readInputs();
        std::int64_t unchanged = 0;
        for (const auto& each : previewCorrection(game_, correction_)) {
            if (each.kind == Consequence::Kind::Same && each.entry != correction_.entry) {
                ++unchanged;
                continue;
            }
            const auto text = textOf(each.before) + "\n→ " + textOf(each.effect());
            auto* item = new QTreeWidgetItem(ui_->consequences, {QString::number(each.entry), text});
            item->setToolTip(1, plainToolTip(text));
            if (each.kind == Consequence::Kind::Refused && each.entry != correction_.entry) {
                refused_ = each.entry;
            }
        }
        if (unchanged > 0) {
            new QTreeWidgetItem(
                ui_->consequences,
                {QString(),
                 textOf(phrase("{count} later {count|entry stays|entries stay} the same.").with("count", unchanged))});
        }
    });
    ui_->keep->setVisible(refused_ != 0 && !correction_.keep.contains(refused_));
    ui_->drop->setVisible(refused_ != 0);
}

void CorrectionPanel::settleRefused(std::set<int>& decision) {
    decision.insert(refused_);
    preview();
    ui_->apply->setFocus();
}

void CorrectionPanel::apply(bool overrule) {
    // Nothing is applied that has not been shown: a hasty Enter first brings the preview up to date.
    auto* deed = correction_.mended.as<act::Do>();
    const bool newlyOverruled = overrule && !std::exchange(deed->overrule, true);
    const bool unseen = pause_.isActive() || newlyOverruled;
    preview();
    if (unseen && ui_->consequences->topLevelItemCount() > 1) {
        return;
    }
    try {
        readInputs();
        Q_EMIT applied(Clerk(game_).correct(correction_).record->number);
    } catch (const LaterEntryRefused& refusal) {
        // The preview stops short of an entry that needs new dice, so a refusal beyond it shows only now.
        refused_ = refusal.entry;
        ui_->keep->setVisible(!correction_.keep.contains(refused_));
        ui_->drop->show();
        ui_->notice->warn(textOf(refusal.reason));
    } catch (const Refusal& refusal) {
        ui_->notice->warn(textOf(refusal.reason));
    }
}

void CorrectionPanel::keyPressEvent(QKeyEvent* event) {
    clickOnEnter(event, *this, ui_->apply);
}

} // namespace brevet
