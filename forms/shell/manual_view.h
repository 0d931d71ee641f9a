#pragma once

#include <QTextBrowser>

namespace brevet {

/// Shows a page of the manual no wider than itself: pictures shrink, and long lines of code wrap.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    void showMarkdown(const QString& markdown);
    /// Goes to the heading that a link names after its #, if this page has it.
    void scrollToHeading(const QString& anchor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();
};

} // namespace brevet
