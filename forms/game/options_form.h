#pragma once

#include "app/game/game.h"
#include "forms/look/card.h"

namespace Ui {
class OptionsForm;
}

namespace brevet {

class Notice;

/// The set-up options of a game that is still in set-up.
class OptionsForm : public Card {
    Q_OBJECT

public:
    explicit OptionsForm(const Game& game, QWidget* parent = nullptr);
    ~OptionsForm() override;

    [[nodiscard]] Notice* notice() const;
    [[nodiscard]] bool hasChanges() const { return !changed_.empty(); }

Q_SIGNALS:
    /// With only those that were changed.
    void submitted(const brevet::Inputs& options);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::unique_ptr<Ui::OptionsForm> ui_;
    Inputs changed_;
};

} // namespace brevet
