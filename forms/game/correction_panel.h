#pragma once

#include "app/game/correction.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class CorrectionPanel;
}

namespace brevet {

class ProcedureForm;

/// Mends an entry and keeps its dice, or strikes it. It shows what would become of each later entry and of the table
/// before anything is changed, and works that out on another thread.
class CorrectionPanel : public QWidget {
    Q_OBJECT

public:
    CorrectionPanel(Game& game, Correction start, QWidget* parent = nullptr);
    ~CorrectionPanel() override;

    void focusFirst();

Q_SIGNALS:
    void cancelled();
    void applied();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void windBackForForm();
    void showForm(const Scene& scene);
    void readInputs();
    void edited();
    void preview();
    void showPreview(const Preview& preview);
    void showFailure(const Message& failure);
    void offerChoiceFor(int refused);
    void apply(bool overrule);
    void carryOut();
    void settleRefused(std::set<int>& decision);

    std::unique_ptr<Ui::CorrectionPanel> ui_;
    Game& game_;
    Correction correction_;
    bool isChanged_;
    ProcedureForm* form_ = nullptr;
    QTimer pause_;
    /// The later entry at which the correction stops, or 0.
    int refused_ = 0;
    /// How many records the game had for the preview on show, or 0 if the inputs have changed since.
    int previewedAt_ = 0;
    /// Enter came before the preview.
    bool isWanted_ = false;
    Worker worker_;
};

} // namespace brevet
