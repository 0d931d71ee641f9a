#pragma once

#include <QLayout>

namespace brevet {

/// Sets its items side by side like words, and begins a new line where the next does not fit.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    void setGaps(int across, int down);

    void addItem(QLayoutItem* item) override { items_ << item; }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    /// The place of each item that shows, from the top left of the contents.
    [[nodiscard]] QList<std::pair<QLayoutItem*, QRect>> places(int width) const;
    [[nodiscard]] QSize sizeAt(int width) const;

    QList<QLayoutItem*> items_;
    QSize gaps_;
};

} // namespace brevet
