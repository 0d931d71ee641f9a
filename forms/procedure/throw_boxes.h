#pragma once

#include "app/table/throws.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace brevet {

class DiceBox;

/// A box for each throw of a form, two to a line, beside who throws it, what it needs, and what its text was taken for.
class ThrowBoxes : public QWidget {
    Q_OBJECT

public:
    explicit ThrowBoxes(QWidget* parent = nullptr);

    /// Returns whether it had to make new boxes.
    bool showThrows(const std::vector<ThrowBox>& throws);
    /// The box of this throw, or else the first that is open, or else the first. False if there is none.
    bool focusOn(const std::string& key = {});
    /// The key of the throw whose box has the cursor in it and nothing else.
    [[nodiscard]] std::optional<std::string> emptyAtCursor() const;
    /// Empty for any other widget.
    [[nodiscard]] std::string keyOf(const QWidget* box) const;
    [[nodiscard]] QList<QWidget*> boxes() const;

Q_SIGNALS:
    void edited(const brevet::Throw& asked, const std::string& text);

private:
    struct Row {
        QWidget* cell;
        DiceBox* box;
        QLabel* heading;
        QLabel* readBack;
    };

    void addRow();

    QGridLayout* grid_;
    std::vector<Row> rows_;
    /// Those on show.
    std::vector<ThrowBox> throws_;
};

} // namespace brevet
