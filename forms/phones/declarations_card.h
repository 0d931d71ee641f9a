#pragma once

#include "app/server/phone_table.h"
#include "forms/look/card.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace brevet {

class KeyButton;

/// What waits from the phones, one at a time. It stands at the foot of an army, where its coming and going moves
/// nothing that the umpire is about to click.
class DeclarationsCard : public Card {
    Q_OBJECT

public:
    explicit DeclarationsCard(QWidget* parent = nullptr);

    void showNews(const PhoneNews& news);
    /// That one cannot be accepted, since that would play it without the umpire's mends. Empty for none.
    void markAsOnWorkCard(const std::string& id);
    /// It never rolls for one that is accepted already, so a second press cannot take a player's throw from him.
    void acceptTheOneInView();

Q_SIGNALS:
    void accepted(const std::string& id);
    void rollWanted(const std::string& id);
    void mendWanted(const std::string& id);
    void declined(const std::string& id);
    void seatsWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class FittedScroll;
    class Link;

    [[nodiscard]] const DeclarationReview* inView() const;
    void showTheOneInView();
    void listTheOthers();
    void showButtons();
    void turnTo(const std::string& id);
    void fitText();

    PhoneNews news_;
    std::string idInView_;
    std::string idOnWorkCard_;
    QPushButton* seats_;
    QLabel* others_;
    std::vector<Link*> links_;
    /// What has just come into view must not get a click that was meant for the one before.
    QTimer settling_;
    FittedScroll* text_;
    QLabel* notice_;
    QLabel* from_;
    QLabel* readBack_;
    QLabel* dice_;
    QLabel* odds_;
    QLabel* warning_;
    QWidget* buttons_;
    KeyButton* accept_;
    QPushButton* roll_;
    QPushButton* mend_;
    QPushButton* decline_;
};

} // namespace brevet
