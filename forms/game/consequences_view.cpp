#include "forms/game/consequences_view.h"

#include "app/game/correction.h"
#include "app/table/telling.h"
#include "forms/common/desk_speech.h"
#include "forms/look/look.h"

#include <QTextCursor>

namespace brevet {
namespace {

/// Writes paragraphs of plain text, so that nothing in a name or a note is read as markup.
class PreviewWriter {
public:
    explicit PreviewWriter(QTextDocument* document) : cursor_(document) { cursor_.beginEditBlock(); }
    PreviewWriter(const PreviewWriter&) = delete;
    PreviewWriter& operator=(const PreviewWriter&) = delete;
    ~PreviewWriter() { cursor_.endEditBlock(); }

    void line(const QString& text, const QColor& ink) {
        if (!cursor_.atStart()) {
            cursor_.insertBlock();
        }
        write(text, ink);
    }

    void lineWithBadge(const Message& badge, const Tint& tint, const QString& text) {
        line({}, tint.ink);
        QTextCharFormat format;
        format.setFont(textFont(textSize::small, true));
        format.setBackground(tint.ground);
        format.setForeground(tint.ink);
        cursor_.insertText(QChar::Nbsp + textOf(badge) + QChar::Nbsp, format);
        write(' ' + text, colours().ink);
    }

private:
    void write(const QString& text, const QColor& ink) {
        QTextCharFormat format;
        format.setForeground(ink);
        cursor_.insertText(text, format);
    }

    QTextCursor cursor_;
};

void writeTableChanges(PreviewWriter& writer, const std::vector<Message>& changes) {
    for (const auto& change : changes) {
        if (const auto* secret = secretWithin(change)) {
            writer.lineWithBadge(phrase("Secret"), colours().secretBadge, textOf(*secret));
        } else {
            writer.lineWithBadge(phrase("On the table"), colours().plainBadge, textOf(change));
        }
    }
}

} // namespace

ConsequencesView::ConsequencesView(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(gap::corner);
}

QSize ConsequencesView::minimumSizeHint() const {
    return {0, (2 * fontMetrics().height()) + gap::inset};
}

void ConsequencesView::showPreview(const Preview& preview) {
    constexpr int mostShown = 100;
    clear();
    PreviewWriter writer(document());
    writeTableChanges(writer, preview.onTheTable);
    int shown = 0;
    std::int64_t unchanged = 0;
    std::int64_t unlisted = 0;
    for (const auto& each : preview.consequences) {
        if (each.kind == Consequence::Kind::Same && &each != &preview.consequences.front()) {
            ++unchanged;
        } else if (++shown > mostShown && &each != &preview.consequences.back()) {
            ++unlisted;
        } else {
            writer.line(QString::number(each.entry) + "  " + textOf(each.before), colours().quietInk);
            writer.line("→ " + textOf(each.effect()),
                        each.kind == Consequence::Kind::Refused ? colours().refusalInk : colours().ink);
        }
    }
    if (unlisted > 0) {
        writer.line(textOf(phrase("{count} more {count|entry changes|entries change}.").with("count", unlisted)),
                    colours().quietInk);
    }
    if (unchanged > 0) {
        writer.line(textOf(phrase("{count} later {count|entry stays|entries stay} the same.").with("count", unchanged)),
                    colours().quietInk);
    }
}

} // namespace brevet
