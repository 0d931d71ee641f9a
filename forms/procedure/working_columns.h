#pragma once

#include "app/table/form_model.h"

#include <QWidget>

class QLabel;

namespace brevet {

/// A form's working in small print, with each of two opposed sides under its own throw.
class WorkingColumns : public QWidget {
    Q_OBJECT

public:
    explicit WorkingColumns(QWidget* parent = nullptr);

    void showWorking(const FormModel& form);

private:
    QLabel* working_;
    QLabel* opposing_;
};

} // namespace brevet
