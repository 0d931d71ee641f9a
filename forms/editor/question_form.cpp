#include "forms/editor/question_form.h"

#include "forms/common/widgets.h"
#include "rules/core/quantities.h"

#include "forms/common/wrapping.h"
#include "forms/look/look.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace brevet {
namespace {

using TakeAnswer = std::function<void(const QString&)>;

QWidget* lineControl(const Question& question, const TakeAnswer& take) {
    auto* line = new QLineEdit(qt(question.answer));
    line->setCursorPosition(0);
    QObject::connect(line, &QLineEdit::textChanged, line, take);
    return line;
}

QWidget* proseControl(const Question& question, const TakeAnswer& take) {
    auto* prose = new QPlainTextEdit(qt(question.answer));
    prose->setTabChangesFocus(true);
    prose->setFixedHeight(prose->fontMetrics().lineSpacing() * (question.form == Question::Form::Prose ? 8 : 4));
    QObject::connect(prose, &QPlainTextEdit::textChanged, prose, [=] { take(prose->toPlainText()); });
    return prose;
}

QWidget* flagControl(const Question& question, const TakeAnswer& take) {
    auto* box = new QCheckBox;
    box->setChecked(parseYesOrNo(question.answer).value_or(false));
    QObject::connect(box, &QCheckBox::toggled, box, [=](bool on) { take(on ? "yes" : "no"); });
    return box;
}

QWidget* pickControl(Question& question, const TakeAnswer& take) {
    auto* pick = new QComboBox;
    pick->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& offer : question.offers) {
        pick->addItem(textOf(offer.label), qt(offer.id));
    }
    // The text may hold another spelling, or a mistake, which the form must not hide.
    if (!question.answer.empty() && pick->findData(qt(question.answer)) < 0) {
        pick->addItem(qt(question.answer), qt(question.answer));
    }
    pick->setCurrentIndex(std::max(0, pick->findData(qt(question.answer))));
    question.answer = pick->currentData().toString().toStdString();
    QObject::connect(pick, &QComboBox::currentIndexChanged, pick, [=] { take(pick->currentData().toString()); });
    return pick;
}

QWidget* severalControl(const Question& question, const TakeAnswer& take) {
    auto* list = new QListWidget;
    wrapRows(list);
    list->setFixedHeight(list->fontMetrics().lineSpacing() * 10);
    for (const auto& offer : question.offers) {
        auto* item = new QListWidgetItem(textOf(offer.label), list);
        item->setData(Qt::UserRole, qt(offer.id));
        item->setCheckState(Qt::Unchecked);
    }
    QObject::connect(list, &QListWidget::itemChanged, list, [=] {
        QStringList ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                ticked << list->item(row)->data(Qt::UserRole).toString();
            }
        }
        take(ticked.join('\n'));
    });
    return list;
}

QWidget* tableControl(const Question& question, const TakeAnswer& take) {
    constexpr int firstRows = 4;
    auto* table = new QTableWidget(firstRows, static_cast<int>(question.offers.size()));
    QStringList headings;
    for (const auto& column : question.offers) {
        headings << textOf(column.label);
    }
    table->setHorizontalHeaderLabels(headings);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setTabKeyNavigation(false);
    table->setMinimumHeight(table->verticalHeader()->defaultSectionSize() * (firstRows + 2));
    QObject::connect(table, &QTableWidget::cellChanged, table, [=](int changedRow) {
        table->setRowCount(std::max(table->rowCount(), changedRow + 2));
        QString rows;
        for (int row = 0; row < table->rowCount(); ++row) {
            for (int column = 0; column < table->columnCount(); ++column) {
                const auto* cell = table->item(row, column);
                rows += (cell != nullptr ? cell->text().simplified() : "") + '\t';
            }
            rows.back() = '\n';
        }
        take(rows);
    });
    return table;
}

/// The hint stands beneath the control, where it can wrap and stays while one types.
QLayout* withHint(QWidget* control, const QString& hint) {
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(control);
    if (!hint.isEmpty()) {
        auto* words = plainLabel(hint);
        words->setWordWrap(true);
        emphasise(words, textSize::small, false);
        quieten(words);
        column->addWidget(words);
    }
    return column;
}

} // namespace

QuestionForm::QuestionForm(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QWidget* QuestionForm::controlFor(std::size_t index) {
    auto& question = questions_[index];
    const TakeAnswer take = [this, index](const QString& answer) {
        questions_[index].answer = answer.toStdString();
        Q_EMIT answered(Question(questions_[index]));
    };
    switch (question.form) {
    case Question::Form::Prose:
    case Question::Form::Lines:
        return proseControl(question, take);
    case Question::Form::Flag:
        return flagControl(question, take);
    case Question::Form::Pick:
        return pickControl(question, take);
    case Question::Form::Several:
        return severalControl(question, take);
    case Question::Form::Table:
        return tableControl(question, take);
    case Question::Form::Line:
        break;
    }
    return lineControl(question, take);
}

void QuestionForm::ask(std::vector<Question> questions) {
    constexpr int longLabelLetters = 24;
    delete takeWidget();
    questions_ = std::move(questions);
    first_ = nullptr;
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    auto* rows = new QFormLayout;
    column->addLayout(rows);
    column->addStretch(1);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(sheet);
    QWidget* previous = this;
    for (std::size_t index = 0; index < questions_.size(); ++index) {
        auto* control = controlFor(index);
        const auto& question = questions_[index];
        control->setObjectName(qt(question.key));
        control->setAccessibleName(textOf(question.label));
        control->setAccessibleDescription(textOf(question.hint));
        auto* label = plainLabel(textOf(question.label));
        // A long label would otherwise push the controls out of sight.
        label->setWordWrap(label->sizeHint().width() > fontMetrics().averageCharWidth() * longLabelLetters);
        if (question.form == Question::Form::Table) {
            rows->addRow(label);
            rows->addRow(control);
        } else {
            rows->addRow(label, withHint(control, textOf(question.hint)));
        }
        // New controls would otherwise come last in the window's tab order.
        if (index == 0) {
            first_ = control;
            while (previous->focusPolicy() == Qt::NoFocus && previous->previousInFocusChain() != this) {
                previous = previous->previousInFocusChain();
            }
        }
        setTabOrder(std::exchange(previous, control), control);
    }
    sheet->show();
}

Inputs QuestionForm::answers() const {
    Inputs answers;
    for (const auto& question : questions_) {
        answers[question.key] = question.answer;
    }
    return answers;
}

void QuestionForm::focusFirst() {
    if (first_ != nullptr) {
        first_->setFocus(Qt::TabFocusReason);
    }
    if (auto* line = qobject_cast<QLineEdit*>(first_)) {
        line->selectAll();
    }
}

} // namespace brevet
