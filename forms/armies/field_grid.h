#pragma once

#include "app/table/form_rows.h"

#include <QWidget>

namespace brevet {

class ValueEditor;

/// Fields side by side, each under its label, in as many lines as they need. It keeps what has been entered.
class FieldGrid : public QWidget {
    Q_OBJECT

public:
    explicit FieldGrid(QWidget* parent = nullptr);

    /// Shows what holds now, except where something else has been entered. With `asDefaults`, a line of text stays
    /// empty and shows it greyed. Returns whether there are new controls.
    bool showRows(const std::vector<FormRow>& rows, bool asDefaults = false);
    /// Only what differs from the rows.
    [[nodiscard]] const Inputs& entered() const { return entered_; }
    /// In the order of the Tab key.
    [[nodiscard]] QList<QWidget*> controls() const;

private:
    struct Cell {
        FormRow row;
        ValueEditor* editor;
        QWidget* box;
    };

    Cell makeCell(const FormRow& row);
    void noteEdit(const std::string& name);

    std::vector<Cell> cells_;
    Inputs entered_;
    bool asDefaults_ = false;
};

} // namespace brevet
