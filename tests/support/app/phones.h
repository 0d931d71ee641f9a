#pragma once

#include "app/server/reception.h"

#include <QJsonObject>

namespace brevet::tests {

struct Answered {
    /// 0 while the request waits.
    int status = 0;
    QByteArray body;

    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] QString error() const { return json()["error"].toString(); }
};

/// The table's server without its sockets.
class Phones {
public:
    explicit Phones(const QString& path);

    [[nodiscard]] HttpRequest requestFor(const std::string& seat, const std::string& route);
    /// The answer is filled in when it comes.
    std::shared_ptr<Answered> send(const HttpRequest& request);
    Answered get(const std::string& seat, const std::string& route);
    Answered post(const std::string& seat, const std::string& route, const QJsonObject& body);
    Answered declare(const std::string& side, const QString& line) { return post(side, "declare", {{"line", line}}); }
    Answered act(const QJsonObject& body) { return post("umpire", "act", body); }
    QJsonObject screen(const std::string& seat) { return get(seat, "screen").json()["screen"].toObject(); }

    PhoneTable table;
    Reception reception{table};
};

} // namespace brevet::tests
