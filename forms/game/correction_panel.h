#pragma once

#include "app/game/correction.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class CorrectionPanel;
}

namespace brevet {

class ProcedureForm;

/// Mends an entry and keeps its dice. It shows what would become of each later entry before anything is changed.
class CorrectionPanel : public QWidget {
    Q_OBJECT

public:
    CorrectionPanel(Game& game, Correction start, QWidget* parent = nullptr);
    ~CorrectionPanel() override;

    void focusFirst();

Q_SIGNALS:
    void applied(int newEntry);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void readInputs();
    void preview();
    void apply(bool overrule);
    void settleRefused(std::set<int>& decision);

    std::unique_ptr<Ui::CorrectionPanel> ui_;
    Game& game_;
    Correction correction_;
    ProcedureForm* form_ = nullptr;
    QTimer pause_;
    /// The later entry at which the correction stops, or 0.
    int refused_ = 0;
};

} // namespace brevet
