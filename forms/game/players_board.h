#pragma once

#include "app/table/awaited_throw.h"
#include "app/table/observation.h"
#include "forms/feed/galley.h"

#include <QWidget>

namespace brevet {

/// The throw that is needed and the latest results, as large as they can be set in the room that there is.
class PlayersBoard : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Newest first.
    void showResults(std::vector<Telling> results);
    void showThrow(const std::optional<AwaitedThrow>& awaited, const Overview& overview);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    /// `unit` is the size of ordinary text in pixels. These return the bottom.
    int setAll(int unit, std::size_t results);
    int setThrow(int unit, int top);
    int setResult(const Telling& told, bool isLatest, int unit, int top);

    std::vector<Telling> results_;
    std::optional<AwaitedThrow> awaited_;
    Message thrower_;
    QColor throwersColour_;
    Galley galley_;
    QRect throwCard_;
};

} // namespace brevet
