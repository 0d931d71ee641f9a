#pragma once

#include "rules/book/procedure.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace brevet {

/// A button for each of the commonest procedures, and a list of them all. Ctrl+1 to Ctrl+9 open the first nine.
class ProcedureBar : public QWidget {
    Q_OBJECT

public:
    explicit ProcedureBar(QWidget* parent = nullptr);

    void showProcedures(const std::vector<const Procedure*>& procedures);
    void mark(const std::string& id);

Q_SIGNALS:
    void chosen(const std::string& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Shows as many buttons as fit whole.
    void fitButtons();

    std::vector<std::string> ids_;
    std::string marked_;
    std::vector<QToolButton*> buttons_;
    QComboBox* all_;
};

} // namespace brevet
