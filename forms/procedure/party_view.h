#pragma once

#include "app/table/form_parties.h"
#include "app/table/form_rows.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace brevet {

class FittedBox;
class FlowLayout;

/// One party of a form, under a rule in its side's colour: its label number, its name, and room for its inputs.
class PartyView : public QWidget {
    Q_OBJECT

public:
    explicit PartyView(QWidget* parent = nullptr);

    /// `row` asks for it, if the form does. One that stands alone needs no word for its role.
    void showParty(const Party& party, const FormRow* row, bool isAlone);
    [[nodiscard]] FittedBox* box() const { return box_; }
    [[nodiscard]] FlowLayout* inputs() const { return inputs_; }
    /// Not valid while it has no side.
    [[nodiscard]] const QColor& side() const { return side_; }

Q_SIGNALS:
    void edited(const std::string& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FittedBox* box_;
    QLabel* name_;
    QLabel* role_;
    QPushButton* takeBack_;
    FlowLayout* inputs_;
    QColor side_;
};

} // namespace brevet
