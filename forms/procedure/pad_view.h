#pragma once

#include "app/table/form_pad.h"

#include <QWidget>

class QPushButton;

namespace brevet {

class FlowLayout;

/// Draws the keys of a Pad. They never take the cursor, so they fill the box that has it. It takes no room without
/// keys.
class PadView : public QWidget {
    Q_OBJECT

public:
    explicit PadView(QWidget* parent = nullptr);

    /// The keys for the whole answers in `held` are marked.
    void showPad(Pad pad, const std::vector<std::string>& held = {});

Q_SIGNALS:
    void pressed(const brevet::Pad::Key& key);

private:
    void openList();

    Pad pad_;
    FlowLayout* flow_;
    QPushButton* opener_;
    std::vector<QPushButton*> keys_;
};

} // namespace brevet
