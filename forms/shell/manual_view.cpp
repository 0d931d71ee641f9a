#include "forms/shell/manual_view.h"

#include "forms/look/look.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace brevet {

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    document()->setDocumentMargin(gap::wide);
    // Otherwise a picture that shrinks could take the bar away, and so grow again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void ManualView::showMarkdown(const QString& markdown) {
    setMarkdown(markdown);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (auto block = document()->begin(); block.isValid(); block = block.next()) {
        auto format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 0) {
            format.setTopMargin(gap::wide);
            format.setBottomMargin(gap::usual);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    edit.endEditBlock();
    fitPictures();
}

void ManualView::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    for (auto block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor) {
            // A long page is laid out bit by bit, and the bar reaches no further than that has come.
            const auto* layout = document()->documentLayout();
            layout->blockBoundingRect(document()->lastBlock());
            return verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()));
        }
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::fitPictures() {
    const QString pictureSign(QChar::ObjectReplacementCharacter);
    for (auto place = document()->find(pictureSign); !place.isNull(); place = document()->find(pictureSign, place)) {
        auto format = place.charFormat().toImageFormat();
        const auto picture = document()->resource(QTextDocument::ImageResource, format.name());
        const int whole = picture.typeId() == QMetaType::QByteArray ? QImage::fromData(picture.toByteArray()).width()
                                                                    : picture.value<QPixmap>().width();
        if (whole > 0) {
            format.setWidth(std::min(whole, viewport()->width() - (2 * gap::wide) - 2));
            place.setCharFormat(format);
        }
    }
}

} // namespace brevet
