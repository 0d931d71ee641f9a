#pragma once

#include "rules/book/book.h"

#include <QDialog>

#include <array>

class QLineEdit;

namespace Ui {
class PickUpDialog;
}

namespace brevet {

class RosterImportPanel;

/// Makes a scenario from nothing but a rule set and two rosters.
class PickUpDialog : public QDialog {
    Q_OBJECT

public:
    explicit PickUpDialog(QWidget* parent = nullptr);
    ~PickUpDialog() override;

    /// Once accepted, a scenario that is ready for Game::create.
    [[nodiscard]] BookPtr book() const { return book_; }
    void accept() override;

private:
    struct Side {
        QLineEdit* name = nullptr;
        RosterImportPanel* panel = nullptr;
    };

    void useChosenRules();
    void addSide(int index, QLineEdit* name);
    void shareSides(int index);

    std::unique_ptr<Ui::PickUpDialog> ui_;
    std::array<Side, 2> sides_;
    BookPtr rules_;
    int rulesIndex_ = 0;
    BookPtr book_;
};

} // namespace brevet
