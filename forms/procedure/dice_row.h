#pragma once

#include "app/table/form_model.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace brevet {

/// One small box for each die. Typing a face moves on to the next; a box left blank is rolled.
class DiceRow : public QWidget {
    Q_OBJECT

public:
    explicit DiceRow(QWidget* parent = nullptr);

    void showThrows(const std::vector<Throw>& throws, const std::vector<std::string>& typed);
    /// False if there is no die to type.
    bool focusFirst();
    [[nodiscard]] QList<QWidget*> boxes() const;

Q_SIGNALS:
    void edited(std::size_t die, const std::string& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBox();
    void typedIn(std::size_t index);

    QGridLayout* grid_;
    std::vector<QLineEdit*> boxes_;
    std::vector<int> sides_;
};

} // namespace brevet
