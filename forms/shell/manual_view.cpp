#include "forms/shell/manual_view.h"

#include "forms/look/look.h"

#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>

namespace brevet {
namespace {

/// Gives a heading the anchor that links have for it.
void anchorHeading(const QTextBlock& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
    QTextCursor words(heading);
    words.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    words.mergeCharFormat(anchor);
}

} // namespace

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
            anchorHeading(block);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    edit.endEditBlock();
    fitPictures();
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::fitPictures() {
    const QString pictureSign(QChar::ObjectReplacementCharacter);
    for (auto place = document()->find(pictureSign); !place.isNull(); place = document()->find(pictureSign, place)) {
        auto format = place.charFormat().toImageFormat();
        const QImage whole(searchPaths().value(0) + '/' + format.name());
        const int width = std::clamp(viewport()->width() - (2 * gap::wide) - 2, 1, std::max(1, whole.width()));
        if (!whole.isNull() && width != static_cast<int>(format.width())) {
            // The document would shrink it by dropping pixels, which spoils its text.
            const auto pixels = static_cast<int>(width * devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, format.name(),
                                    whole.scaledToWidth(pixels, Qt::SmoothTransformation));
            format.setWidth(width);
            place.setCharFormat(format);
        }
    }
}

} // namespace brevet
