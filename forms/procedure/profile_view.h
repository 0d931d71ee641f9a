#pragma once

#include <QWidget>

#include <map>

namespace brevet {

/// The side view of a line of sight: observer, obstacle, the dead ground behind it, and target.
class ProfileView : public QWidget {
    Q_OBJECT

public:
    explicit ProfileView(QWidget* parent = nullptr);

    /// By the names of a procedure's `profile`. Without a range there is nothing to draw.
    void showMeasures(std::map<std::string, double> measures);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double measure(const std::string& name) const {
        return measures_.contains(name) ? measures_.at(name) : 0;
    }
    [[nodiscard]] QPointF at(double distance, double height) const;
    void paintObstacle(QPainter& painter) const;
    void paintUnit(QPainter& painter, double distance, double height, const QString& name) const;

    std::map<std::string, double> measures_;
};

} // namespace brevet
