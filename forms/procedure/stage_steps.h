#pragma once

#include "app/table/form_stages.h"

#include <QWidget>

namespace brevet {

/// The stages of a sequence in a line: those that are over have a tick, and the one in hand is bold.
class StageSteps : public QWidget {
    Q_OBJECT

public:
    explicit StageSteps(QWidget* parent = nullptr);

    void showStages(const Stages& stages);

private:
    Stages shown_;
};

} // namespace brevet
