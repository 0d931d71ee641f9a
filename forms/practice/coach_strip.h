#pragma once

#include "app/practice/coach.h"

#include <QWidget>

#include <optional>

namespace Ui {
class CoachStrip;
}

namespace brevet {

/// Stands above the desk in the practice turn, and says one step at a time.
class CoachStrip : public QWidget {
    Q_OBJECT

public:
    explicit CoachStrip(QWidget* parent = nullptr);
    ~CoachStrip() override;

    void teach(const Lesson& lesson, const Game& game);

Q_SIGNALS:
    void leaveWanted();
    void againWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showCue();

    std::unique_ptr<Ui::CoachStrip> ui_;
    std::optional<Coach> coach_;
    QMetaObject::Connection watching_;
};

} // namespace brevet
