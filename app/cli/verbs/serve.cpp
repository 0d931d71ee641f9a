#include "app/cli/verb.h"

#include "app/server/invitation.h"
#include "app/server/phone_server.h"
#include "app/table/observation.h"

#include <QEventLoop>
#include <QJsonDocument>

#include <ostream>

namespace brevet {
namespace {

/// Two rows to a line, light on dark as most terminals are. Cameras read a code either way round.
QString codeInBlocks(const QrCode& code) {
    QString text;
    for (std::size_t row = 0; row < code.size(); row += 2) {
        for (std::size_t column = 0; column < code.size(); ++column) {
            const bool isLowerDark = row + 1 < code.size() && code[row + 1][column];
            text += QStringView(u"█▀▄ ").at((code[row][column] ? 2 : 0) + (isLowerDark ? 1 : 0));
        }
        text += '\n';
    }
    return text;
}

PhoneServer::Place placeAsCalled(const Command& command) {
    constexpr int lastPort = 65535;
    PhoneServer::Place place{command.has(flags::lan), command.count(flags::port), command.all(flags::revoke)};
    if (place.port > lastPort) {
        throw WrongCall(phrase("A port is a number from 0 to 65535."));
    }
    return place;
}

QString hostFor(const PhoneServer::Place& place) {
    if (!place.onNetwork) {
        return loopbackAddress;
    }
    const auto addresses = ownAddresses();
    if (addresses.empty()) {
        throw Refusal(phrase("This computer is on no network. Join the Wi-Fi or a phone’s hotspot first."));
    }
    return addresses.front().address;
}

Reply serveGame(Call& call) {
    call.command.expectNoMoreWords();
    const auto place = placeAsCalled(call.command);
    const auto host = hostFor(place);
    const PhoneServer server(*call.game, place, {.centimetres = call.speech.usesCentimetres()});
    QJsonObject seats;
    QString text;
    for (const auto& seat : server.news().seats) {
        const auto address = seatAddress(host, server.port(), seat.secret);
        seats[qt(seat.id)] = address;
        text += call.speech.text(labelled(seat.name, literal(address))) + '\n';
        text += place.onNetwork ? codeInBlocks(qrCodeOf(address)) : QString();
    }
    text += call.speech.text(
        place.onNetwork ? phrase("Show each side only its own code. Ctrl+C stops the server.")
                        : phrase("Only this computer can open these: add --lan for phones. Ctrl+C stops the server."));
    const auto json = QJsonDocument(QJsonObject{{"seats", seats}}).toJson(QJsonDocument::Compact);
    call.streams.out << (call.wantsJson() ? json.toStdString() : text.toStdString()) << '\n' << std::flush;
    if (!server.news().notice.empty()) {
        call.streams.err << call.speech.text(server.news().notice).toStdString() << '\n';
    }
    // All is saved as it happens, so it needs no orderly way to stop.
    return {.status = QEventLoop().exec()};
}

} // namespace

std::vector<Verb> serveVerbs() {
    return {{{"serve",
              "GAME",
              {flags::port, flags::lan, flags::revoke},
              phrase("Serves the game to the phones around the table, until it is stopped.")},
             serveGame,
             Opens::Game}};
}

} // namespace brevet
