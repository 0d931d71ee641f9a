#include "forms/phones/desk_phones.h"

#include "app/work/background.h"
#include "forms/common/desk_speech.h"
#include "forms/phones/declarations_card.h"
#include "forms/phones/invite_dialog.h"
#include "rules/core/lists.h"
#include "rules/play/status.h"

namespace brevet {

DeskPhones::DeskPhones(Game& game, Clerk& clerk, DeclarationsCard& card, QWidget* desk)
    : QObject(desk), game_(game), clerk_(clerk), card_(card) {
    // The card is in view only while there is a server.
    connect(&card, &DeclarationsCard::accepted, this, [this](const std::string& id) { server_->accept(id); });
    connect(&card, &DeclarationsCard::rollWanted, this,
            [this](const std::string& id) { server_->accept(id, DeclarationQueue::Unthrown::RolledByBrevet); });
    connect(&card, &DeclarationsCard::mendWanted, this, [this](const std::string& id) { server_->takeOver(id); });
    connect(&card, &DeclarationsCard::declined, this, [this](const std::string& id) { server_->decline(id); });
    connect(&card, &DeclarationsCard::seatsWanted, this, &DeskPhones::invite);
    connect(&game, &Game::changed, this, [this] {
        if (hasUnserved_) {
            mindUnserved();
        }
    });
    mindUnserved();
}

DeskPhones::~DeskPhones() = default;

void DeskPhones::invite() {
    if (!dialog_) {
        dialog_ = new InviteDialog(qobject_cast<QWidget*>(parent()));
        connect(dialog_, &InviteDialog::hostChosen, this, [this] {
            if (auto failure = failureOf([this] { serve(); }); !failure.empty()) {
                stop();
                Q_EMIT failed(failure);
            }
        });
        connect(dialog_, &InviteDialog::revokeWanted, this, [this](const std::string& seat) { server_->revoke(seat); });
        connect(dialog_, &InviteDialog::throwsCountWanted, this,
                [this](const std::string& seat, bool atOnce) { server_->letThrowsCount(seat, atOnce); });
        connect(dialog_, &InviteDialog::stopWanted, this, &DeskPhones::stop);
    }
    serve();
    // Players come up to the screen to scan, so it covers the desk and its secrets.
    dialog_->setGeometry(card_.window()->geometry());
    dialog_->show();
    dialog_->activateWindow();
}

void DeskPhones::serve() {
    const bool onNetwork = dialog_->host() != loopbackAddress;
    if (std::exchange(isOnNetwork_, onNetwork) != onNetwork || !server_) {
        server_.reset();
        server_ = std::make_unique<PhoneServer>(game_, PhoneServer::Place{onNetwork}, habits());
        connect(server_.get(), &PhoneServer::newsCame, this, &DeskPhones::showNews);
        connect(server_.get(), &PhoneServer::takenOver, this, [this](const TypedThrow& typed) {
            card_.markAsOnWorkCard(typed.action.hands.declaration);
            Q_EMIT formWanted(typed);
        });
    }
    dialog_->showSeats(server_->news().seats, server_->port());
    showNews();
}

void DeskPhones::stop() {
    server_.reset();
    mindUnserved();
    card_.hide();
    dialog_->hide();
}

void DeskPhones::mindUnserved() {
    auto sent = orNothing([&] {
        return sentByPhone(mapped(PhonesFile::waitingBeside(game_),
                                  [&](const Declaration& each) { return reviewOf(game_, each, ownDice_); }));
    });
    sent.wayToThem = phrase("Choose Invite phones in the Game menu to see what waits.");
    hasUnserved_ = !sent.items.empty();
    clerk_.mindPhones(hasUnserved_ ? std::optional(std::move(sent)) : std::nullopt);
}

void DeskPhones::showNews() {
    hasUnserved_ = false;
    clerk_.mindPhones(sentByPhone(server_->news().declarations));
    card_.showNews(server_->news());
    if (dialog_->isVisible()) {
        dialog_->showSeats(server_->news().seats, server_->port());
    }
}

DeskHabits DeskPhones::habits() const {
    return {ownDice_, deskSpeech().usesCentimetres()};
}

void DeskPhones::setOwnDice(OwnDice ownDice) {
    ownDice_ = std::move(ownDice);
    reword();
}

void DeskPhones::showCard(const CardInView& card) {
    if (server_) {
        card_.markAsOnWorkCard(card.form ? card.form->action.hands.declaration : "");
        server_->showCard(card);
    }
}

void DeskPhones::reword() {
    if (server_) {
        server_->setHabits(habits());
    }
}

} // namespace brevet
