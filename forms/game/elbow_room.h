#pragma once

#include <QObject>

class QWidget;

namespace brevet {

class DuePanel;
class FormStack;

/// Settles who gives way where the middle of the desk is too low for all. The phase's opening and the due list step
/// aside for a card that is being worked on, and a card that only stands ready steps aside for them.
class ElbowRoom : public QObject {
    Q_OBJECT

public:
    /// They share one layout. The opening shows and hides itself, so it is put in a holder that this can hide.
    ElbowRoom(QWidget* opening, DuePanel* due, FormStack* forms, QWidget* feed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What is left for the opening, the due list and the card together.
    [[nodiscard]] int room() const;
    void share();

    QWidget* middle_;
    QWidget* holder_;
    QWidget* opening_;
    DuePanel* due_;
    FormStack* forms_;
    QWidget* feed_;
};

} // namespace brevet
