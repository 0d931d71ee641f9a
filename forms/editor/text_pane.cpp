#include "forms/editor/text_pane.h"

#include "forms/common/widgets.h"

#include "forms/look/look.h"
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace brevet {

TextPane::TextPane(QComboBox* files, QPlainTextEdit* text, QLabel* line) : files_(files), text_(text) {
    emphasise(text, textSize::small, false);
    connect(files, &QComboBox::currentIndexChanged, this, &TextPane::showText);
    connect(text, &QPlainTextEdit::textChanged, this, [this] {
        const auto file = static_cast<std::size_t>(files_->currentIndex());
        document_->change([&] { document_->setText(file, exactText().toStdString()); }, "text " + std::to_string(file));
        Q_EMIT typed();
    });
    connect(text, &QPlainTextEdit::cursorPositionChanged, this, [text, line] {
        line->setText(textOf(phrase("Line {line}").with("line", text->textCursor().blockNumber() + 1)));
    });
}

QString TextPane::exactText() const {
    // toPlainText() would turn no-break spaces into plain ones.
    return text_->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextPane::begin(ScenarioDocument& document) {
    document_ = &document;
    const QSignalBlocker quiet(files_);
    files_->clear();
    for (const auto& file : document.files()) {
        files_->addItem(qt(file.name));
    }
}

void TextPane::showText() {
    const auto text = qt(document_->files().at(static_cast<std::size_t>(files_->currentIndex())).text);
    if (text != exactText()) {
        const QSignalBlocker quiet(text_);
        const auto scrolled = text_->verticalScrollBar()->value();
        text_->setPlainText(text);
        text_->verticalScrollBar()->setValue(scrolled);
    }
}

void TextPane::showLine(std::size_t file, int line) {
    files_->setCurrentIndex(static_cast<int>(file));
    QTextEdit::ExtraSelection marked;
    marked.cursor = QTextCursor(text_->document()->findBlockByNumber(std::clamp(line, 1, text_->blockCount()) - 1));
    marked.format.setBackground(colours().chosen.ground);
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
    text_->setTextCursor(marked.cursor);
    text_->setExtraSelections({marked});
    text_->centerCursor();
}

void TextPane::showBlock(const BlockPlace& place) {
    if (const auto* block = document_->node(place)) {
        showLine(place.file, block->line);
    }
}

} // namespace brevet
