#pragma once

#include "forms/look/card.h"

#include <memory>

namespace Ui {
class PracticeOffer;
}

namespace brevet {

/// Invites a newcomer to the practice turn, and tells what it teaches.
class PracticeOffer : public Card {
    Q_OBJECT

public:
    explicit PracticeOffer(QWidget* parent = nullptr);
    ~PracticeOffer() override;

Q_SIGNALS:
    void taken();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::unique_ptr<Ui::PracticeOffer> ui_;
};

} // namespace brevet
