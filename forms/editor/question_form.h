#pragma once

#include "app/authoring/questions.h"

#include <QScrollArea>

namespace brevet {

/// A column of controls, one for each question. Each has its question's key as its object name.
class QuestionForm : public QScrollArea {
    Q_OBJECT

public:
    explicit QuestionForm(QWidget* parent = nullptr);

    void ask(std::vector<Question> questions);
    [[nodiscard]] Inputs answers() const;
    /// Puts the cursor in the first control, ready to type over it.
    void focusFirst();

Q_SIGNALS:
    /// On every keystroke, so that nothing typed is ever waiting in a control.
    void answered(const brevet::Question& question);

private:
    QWidget* controlFor(std::size_t index);

    std::vector<Question> questions_;
    QWidget* first_ = nullptr;
};

} // namespace brevet
