#pragma once

#include "app/authoring/scenario_document.h"

#include <QObject>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace brevet {

/// Shows the text of one of a scenario's files at a time, and puts what is typed there into the document.
class TextPane : public QObject {
    Q_OBJECT

public:
    TextPane(QComboBox* files, QPlainTextEdit* text, QLabel* line);

    /// It must live until the next call.
    void begin(ScenarioDocument& document);
    /// Follows a change that was made elsewhere.
    void showText();
    void showLine(std::size_t file, int line);
    void showBlock(const BlockPlace& place);

Q_SIGNALS:
    void typed();

private:
    [[nodiscard]] QString exactText() const;

    QComboBox* files_;
    QPlainTextEdit* text_;
    ScenarioDocument* document_ = nullptr;
};

} // namespace brevet
