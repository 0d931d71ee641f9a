#pragma once

#include "forms/look/card.h"
#include "rules/play/entry.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace brevet {

class ResultHead;
class WorkingView;

/// One result that is in no game, with its working under it.
class ResultView : public Card {
    Q_OBJECT

public:
    explicit ResultView(QWidget* parent = nullptr);

    void showEntry(const Entry& entry, const Book& book);
    /// For when there is no result yet.
    void showPrompt(const QString& text);

Q_SIGNALS:
    void myBookWanted();

private:
    void showWorking(const std::vector<Line>& lines, bool restsOnHouseValue);

    QScrollArea* scroll_;
    ResultHead* head_;
    WorkingView* working_;
    QLabel* house_;
    QPushButton* myBook_;
};

} // namespace brevet
