#include "forms/rosters/pick_up_dialog.h"
#include "ui_pick_up_dialog.h"

#include "app/library/library.h"
#include "app/muster/write_roster.h"
#include "forms/common/widgets.h"
#include "forms/rosters/roster_import_panel.h"

#include "forms/common/screen_fit.h"
#include "forms/look/look.h"
#include <QPushButton>
#include <QRegularExpression>

namespace brevet {
namespace {

constexpr int pickUpPathRole = Qt::UserRole + 1;

} // namespace

PickUpDialog::PickUpDialog(QWidget* parent) : QDialog(parent), ui_(std::make_unique<Ui::PickUpDialog>()) {
    ui_->setupUi(this);
    sizeToScreen(*this, size());
    ui_->sides->setDocumentMode(true);
    ui_->fault->setForegroundRole(QPalette::BrightText);
    for (const auto& entry : shelf(Shelved::RuleSets)) {
        ui_->rules->addItem(bookText(entry.title.name), qt(entry.title.id));
        ui_->rules->setItemData(ui_->rules->count() - 1, entry.path, pickUpPathRole);
    }
    useChosenRules();
    connect(ui_->rules, &QComboBox::currentIndexChanged, this, &PickUpDialog::useChosenRules);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &PickUpDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &PickUpDialog::reject);
    ui_->buttons->button(QDialogButtonBox::Ok)->setText(tr("Start game"));
}

PickUpDialog::~PickUpDialog() = default;

void PickUpDialog::useChosenRules() {
    try {
        rules_ = openBook(ui_->rules->currentData(pickUpPathRole).toString());
    } catch (const Refusal& refusal) {
        ui_->fault->setText(textOf(refusal.reason).section('\n', 0, 0));
        const QSignalBlocker quiet(ui_->rules);
        ui_->rules->setCurrentIndex(rules_ ? rulesIndex_ : -1);
        return;
    }
    learnBookTexts(rules_->texts);
    rulesIndex_ = ui_->rules->currentIndex();
    if (ui_->sides->count() == 0) {
        addSide(0, ui_->firstName);
        addSide(1, ui_->secondName);
        return;
    }
    for (const auto& side : sides_) {
        side.panel->setRules(rules_);
    }
}

void PickUpDialog::addSide(int index, QLineEdit* name) {
    auto* panel = new RosterImportPanel(rules_, this);
    sides_.at(static_cast<std::size_t>(index)) = {name, panel};
    panel->layout()->setContentsMargins(0, gap::usual, 0, 0);
    ui_->sides->addTab(panel, {});
    const auto rename = [=, this] {
        panel->preferSide(name->text(), index);
        ui_->sides->setTabText(index,
                               withoutMnemonics(name->text().isEmpty() ? name->placeholderText() : name->text()));
    };
    rename();
    connect(name, &QLineEdit::textChanged, this, rename);
    connect(panel, &RosterImportPanel::changed, ui_->fault, &QLabel::clear);
    connect(panel, &RosterImportPanel::textRead, this, [=, this] { shareSides(index); });
    connect(panel, &RosterImportPanel::survivorsOpened, this, [=, this](const QString& rulesId) {
        // The other roster, if there is one, was read for the rules that are chosen.
        if (ui_->rules->findData(rulesId) >= 0 && sides_.at(index == 0 ? 1 : 0).panel->text().isEmpty()) {
            ui_->rules->setCurrentIndex(ui_->rules->findData(rulesId));
        }
    });
}

/// A text that holds both armies serves both sides, and names them.
void PickUpDialog::shareSides(int index) {
    const auto& [name, panel] = sides_.at(static_cast<std::size_t>(index));
    const auto named = panel->sides();
    if (name->text().isEmpty() && !named.isEmpty()) {
        name->setText(named.value(index, named.front()));
    }
    auto* other = sides_.at(index == 0 ? 1 : 0).panel;
    if (named.size() > 1 && other->text().isEmpty()) {
        const auto taken = named.indexOf(
            QRegularExpression(QRegularExpression::escape(name->text()), QRegularExpression::CaseInsensitiveOption));
        auto* otherName = sides_.at(index == 0 ? 1 : 0).name;
        if (otherName->text().isEmpty() && taken >= 0) {
            otherName->setText(named.at(taken == 0 ? 1 : 0));
        }
        other->setText(panel->text());
    }
}

void PickUpDialog::accept() {
    if (!rules_) {
        return;
    }
    std::vector<PickUpSide> armies;
    for (const auto& [name, panel] : sides_) {
        auto roster = panel->roster();
        armies.push_back(
            {(name->text().isEmpty() ? name->placeholderText() : name->text()).toStdString(), std::move(roster)});
    }
    try {
        book_ = pickUpBook(*rules_, armies);
        QDialog::accept();
    } catch (const Refusal& refusal) {
        ui_->sides->setCurrentIndex(
            armies.front().roster.count(Kind::Unit) > 0 && armies.back().roster.count(Kind::Unit) == 0 ? 1 : 0);
        ui_->fault->setText(textOf(refusal.reason).section('\n', 0, 0));
    }
}

} // namespace brevet
