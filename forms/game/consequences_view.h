#pragma once

#include <QPlainTextEdit>

namespace brevet {

struct Preview;

/// What a correction would do: first to the table, and then to each entry that would change.
class ConsequencesView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConsequencesView(QWidget* parent = nullptr);

    void showPreview(const Preview& preview);
    [[nodiscard]] QSize minimumSizeHint() const override;
};

} // namespace brevet
