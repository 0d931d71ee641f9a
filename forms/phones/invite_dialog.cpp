#include "forms/phones/invite_dialog.h"

#include "forms/common/preferences.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "ui_invite_dialog.h"

#include <QCheckBox>
#include <QTimer>

namespace brevet {

InviteDialog::InviteDialog(QWidget* parent) : QDialog(parent), ui_(std::make_unique<Ui::InviteDialog>()) {
    ui_->setupUi(this);
    emphasise(ui_->seatName, textSize::title);
    emphasise(ui_->caveat, textSize::small, false);
    quieten(ui_->caveat);
    ui_->seats->setSpacing(gap::tight);
    listNetworks();
    connect(ui_->seats, &QListWidget::currentRowChanged, this, [this] {
        ui_->notice->clear();
        showChosenSeat();
    });
    connect(ui_->network, &QComboBox::activated, this, [this] {
        preferences::phonesAddress.set(host());
        Q_EMIT hostChosen();
    });
    connect(ui_->revoke, &QPushButton::clicked, this, [this] {
        Q_EMIT revokeWanted(chosenSeat()->id);
        ui_->notice->hint(tr("The old code works no more. Those who belong in this seat must scan the new one."));
    });
    connect(ui_->stop, &QPushButton::clicked, this, &InviteDialog::stopWanted);
    connect(ui_->done, &QPushButton::clicked, this, &QDialog::reject);
    // The umpire may join a hotspot while this is open.
    constexpr int lookEveryMs = 2000;
    auto* watch = new QTimer(this);
    watch->start(lookEveryMs);
    connect(watch, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            listNetworks();
        }
    });
}

InviteDialog::~InviteDialog() = default;

QString InviteDialog::host() const {
    return ui_->network->currentData().toString();
}

void InviteDialog::listNetworks() {
    const auto found = ownAddresses();
    if (std::exchange(addresses_, found) == found) {
        return;
    }
    ui_->network->clear();
    for (const auto& [address, network] : found) {
        ui_->network->addItem(network + " · " + address, address);
    }
    ui_->network->addItem(tr("This computer only"), loopbackAddress);
    ui_->network->setCurrentIndex(std::max(0, ui_->network->findData(preferences::phonesAddress.get())));
    ui_->notice->clear();
    Q_EMIT hostChosen();
}

const SeatStatus* InviteDialog::chosenSeat() const {
    const int row = ui_->seats->currentRow();
    return row >= 0 ? &seats_.at(static_cast<std::size_t>(row)) : nullptr;
}

void InviteDialog::showSeats(const std::vector<SeatStatus>& seats, int port) {
    seats_ = seats;
    port_ = port;
    for (int row = 0; const auto& seat : seats) {
        if (row == ui_->seats->count()) {
            ui_->seats->addItem(QString());
        }
        if (seat.isSide) {
            trustBoxOf(seat)->setChecked(seat.throwsCountAtOnce);
        }
        ui_->seats->item(row++)->setText(textOf(sentences({seat.name, literal("·"), seat.phonesInWords()})));
    }
    showChosenSeat();
}

/// It stands apart from the list, so that it can be ticked without bringing up the side's code.
QCheckBox* InviteDialog::trustBoxOf(const SeatStatus& seat) {
    auto*& box = trusts_[seat.id];
    if (box == nullptr) {
        box = new QCheckBox(withoutMnemonics(tr("%1: its throws count at once").arg(textOf(seat.name))));
        ui_->trusts->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, id = seat.id](bool on) { Q_EMIT throwsCountWanted(id, on); });
    }
    return box;
}

void InviteDialog::showChosenSeat() {
    const auto* seat = chosenSeat();
    const auto address = seat != nullptr ? seatAddress(host(), port_, seat->secret) : QString();
    ui_->seatName->setText(seat != nullptr ? textOf(seat->name) : tr("Pick a seat to see its code"));
    ui_->address->setText(address);
    ui_->code->showCode(seat != nullptr ? qrCodeOf(address) : QrCode());
    ui_->revoke->setEnabled(seat != nullptr);
    if (addresses_->empty()) {
        ui_->notice->warn(textOf(phrase("This computer is on no network. Join the Wi-Fi or a phone’s hotspot first.")));
    }
}

/// Whoever looks on as it opens must not get the code that was last shown.
void InviteDialog::showEvent(QShowEvent* event) {
    ui_->done->setFocus();
    ui_->seats->setCurrentRow(-1);
    listNetworks();
    QDialog::showEvent(event);
}

} // namespace brevet
