#pragma once

#include "app/report/paper/pages.h"

#include <QAbstractScrollArea>

namespace brevet {

/// Shows pages one under another, as wide as there is room for. Only those in view are painted.
class PagePreview : public QAbstractScrollArea {
public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setPages(std::shared_ptr<const paper::Pages> pages);
    [[nodiscard]] const std::shared_ptr<const paper::Pages>& pages() const { return pages_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QSize pageOnScreen() const;
    void fitScrollBar();

    std::shared_ptr<const paper::Pages> pages_;
};

} // namespace brevet
