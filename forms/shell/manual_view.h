#pragma once

#include <QTextBrowser>

namespace brevet {

/// Shows a page of the manual no wider than itself: pictures shrink, and long lines of code wrap.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    void showMarkdown(const QString& markdown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();
};

} // namespace brevet
