#pragma once

#include "app/server/invitation.h"
#include "app/server/phone_table.h"

#include <QDialog>

class QCheckBox;

namespace Ui {
class InviteDialog;
}

namespace brevet {

/// Shows one seat's code at a time, so that no player can scan another's, and who is connected.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    explicit InviteDialog(QWidget* parent);
    ~InviteDialog() override;

    /// The address that the codes lead to.
    [[nodiscard]] QString host() const;
    void showSeats(const std::vector<SeatStatus>& seats, int port);

Q_SIGNALS:
    void hostChosen();
    void revokeWanted(const std::string& seat);
    void throwsCountWanted(const std::string& seat, bool atOnce);
    void stopWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listNetworks();
    void showChosenSeat();
    QCheckBox* trustBoxOf(const SeatStatus& seat);
    [[nodiscard]] const SeatStatus* chosenSeat() const;

    std::unique_ptr<Ui::InviteDialog> ui_;
    std::optional<std::vector<OwnAddress>> addresses_;
    std::vector<SeatStatus> seats_;
    std::map<std::string, QCheckBox*> trusts_;
    int port_ = 0;
};

} // namespace brevet
