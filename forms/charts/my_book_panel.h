#pragma once

#include "app/charts/my_book.h"

#include <QPointer>
#include <QWidget>

class QLineEdit;

namespace Ui {
class MyBookPanel;
}

namespace brevet {

/// "My book says…": the cells that a result rests on, each with a box for the value in the umpire's own rulebook.
class MyBookPanel : public QWidget {
    Q_OBJECT

public:
    explicit MyBookPanel(QWidget* parent = nullptr);
    ~MyBookPanel() override;

    /// Enter mends the entry with the same dice.
    void showFor(Game& game, int entry);
    /// For the calculator, which on mended() opens its book afresh and resolves again.
    void showFor(const BookPtr& book, const std::vector<Cell>& cells);

Q_SIGNALS:
    void mended();
    /// The panel has hidden itself, after mended() or without it.
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(const Book& book, const std::vector<Cell>& cells);
    void tell(const Message& message);
    [[nodiscard]] MyBook answers() const;
    void mend();
    void warnOf(const std::vector<Consequence>& effects);
    void dismiss();

    std::unique_ptr<Ui::MyBookPanel> ui_;
    std::optional<MyBook> book_;
    std::vector<std::pair<SheetPlace, QLineEdit*>> boxes_;
    QPointer<Game> game_;
    int entry_ = 0;
    bool warnedOfLaterEntries_ = false;
    Worker worker_;
};

} // namespace brevet
