#include "app/server/seat.h"

#include "rules/core/lists.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace brevet {

void Seat::renewSecret() {
    // 20 of these 28 signs make 96 bits. None looks like another, since a television's address is typed by hand.
    constexpr std::string_view signs = "abcdefghjkmnpqrstuwxy3456789";
    constexpr std::size_t length = 20;
    secret.resize(length);
    std::ranges::generate(secret, [&] { return signs[QRandomGenerator::system()->bounded(quint32{signs.size()})]; });
}

Message Seat::name(const Draft& draft) const {
    if (viewer.isSide()) {
        const auto sides = draft.everyOne(only(Kind::Side));
        const auto* side = firstWhere(sides, [&](SubjectRef each) { return draft.idOf(each) == viewer.sideId(); });
        return draft.nameOf(*side);
    }
    return viewer.isUmpire() ? phrase("Umpire") : phrase("The table’s screen");
}

std::vector<Seat> seatsFor(const Draft& draft) {
    auto seats = mapped(draft.everyOne(only(Kind::Side)), [&](SubjectRef side) {
        const auto& id = draft.idOf(side);
        return Seat{id == "umpire" || id == "table" ? "side-" + id : id, Viewer::side(id)};
    });
    seats.push_back({"table", Viewer::onlookers()});
    seats.push_back({"umpire", Viewer::umpire()});
    std::ranges::for_each(seats, &Seat::renewSecret);
    return seats;
}

Seat* seatWithSecret(std::vector<Seat>& seats, std::string_view secret) {
    const auto digestOf = [](std::string_view text) {
        return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    };
    const auto offered = digestOf(secret);
    return firstWhere(seats, [&](const Seat& seat) { return digestOf(seat.secret) == offered; });
}

} // namespace brevet
