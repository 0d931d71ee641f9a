#include "app/server/invitation.h"

#include <QNetworkInterface>

#include <qrcodegen/qrcodegen.hpp>

#include <algorithm>

namespace brevet {

std::vector<OwnAddress> ownAddresses() {
    auto networks = QNetworkInterface::allInterfaces();
    std::ranges::stable_sort(networks, {}, [](const QNetworkInterface& network) {
        return std::pair(network.type() != QNetworkInterface::Wifi, network.type() != QNetworkInterface::Ethernet);
    });
    std::vector<OwnAddress> found;
    for (const auto& network : std::as_const(networks)) {
        for (const auto& entry : network.addressEntries()) {
            const auto address = entry.ip();
            if (network.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                address.protocol() == QHostAddress::IPv4Protocol && !address.isLoopback() && !address.isLinkLocal()) {
                found.push_back({address.toString(), network.humanReadableName()});
            }
        }
    }
    return found;
}

QString seatAddress(const QString& host, int port, const std::string& secret) {
    return QString("http://%1:%2/%3/").arg(host, QString::number(port), QString::fromStdString(secret));
}

QrCode qrCodeOf(const QString& text) {
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(qUtf8Printable(text), qrcodegen::QrCode::Ecc::MEDIUM);
    QrCode rows;
    for (int down = -margin; down < code.getSize() + margin; ++down) {
        auto& row = rows.emplace_back();
        for (int across = -margin; across < code.getSize() + margin; ++across) {
            row.push_back(code.getModule(across, down));
        }
    }
    return rows;
}

} // namespace brevet
