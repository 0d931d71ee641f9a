#pragma once

#include <QString>

#include <vector>

namespace brevet {

// How a phone finds its seat.

struct OwnAddress {
    QString address;
    /// The system's name for the network.
    QString network;

    bool operator==(const OwnAddress&) const = default;
};

inline const QString loopbackAddress = QStringLiteral("127.0.0.1");

/// This computer's IPv4 addresses that a phone might reach, the likeliest first.
std::vector<OwnAddress> ownAddresses();
QString seatAddress(const QString& host, int port, const std::string& secret);

/// Row by row, true for dark, with the light margin that a camera needs.
using QrCode = std::vector<std::vector<bool>>;
QrCode qrCodeOf(const QString& text);

} // namespace brevet
