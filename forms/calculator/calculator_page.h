#pragma once

#include "app/game/game.h"
#include "app/game/scene.h"
#include "forms/calculator/calculator_books.h"

#include <QPointer>
#include <QWidget>

namespace Ui {
class CalculatorPage;
}

namespace brevet {

class MyBookPanel;
class Notice;
class ProcedureForm;

/// Resolves a procedure with no game and no roster. Nothing is saved.
class CalculatorPage : public QWidget {
    Q_OBJECT

public:
    explicit CalculatorPage(QFuture<CalculatorBooks> reading, QWidget* parent = nullptr);
    ~CalculatorPage() override;

    /// The path of the rule set in use.
    [[nodiscard]] QString bookPath() const;
    /// Loads the rule set again, as after a change of charts. What was entered stays.
    void reloadBook();
    void myBookSays();
    void focusForm();
    [[nodiscard]] Notice* notice() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void useBook(BookPtr book);
    void makeScene();
    void showForm(const std::string& id);
    void resolve(const Action& action, const Called& called);

    std::unique_ptr<Ui::CalculatorPage> ui_;
    BookPtr book_;
    Scene scene_;
    std::map<std::string, ProcedureForm*> forms_;
    ProcedureForm* form_ = nullptr;
    QPointer<MyBookPanel> myBook_;
    std::optional<Entry> last_;
};

} // namespace brevet
