#include "tests/support/app/phones.h"

#include <QJsonDocument>

namespace brevet::tests {

QJsonObject Answered::json() const {
    return QJsonDocument::fromJson(body).object();
}

Phones::Phones(const QString& path) : table(path, std::make_shared<Game::DiceSeen::element_type>()) {}

HttpRequest Phones::requestFor(const std::string& seat, const std::string& route) {
    return {.method = "GET",
            .target = "/" + table.seat(seat).secret + "/" + route,
            .contentType = "application/json",
            .host = "127.0.0.1:8064",
            .client = "127.0.0.1"};
}

std::shared_ptr<Answered> Phones::send(const HttpRequest& request) {
    auto answered = std::make_shared<Answered>();
    reception.receive(request, [answered](const HttpReply& reply) {
        *answered = {reply.status, QByteArray::fromStdString(reply.body)};
    });
    return answered;
}

Answered Phones::get(const std::string& seat, const std::string& route) {
    return *send(requestFor(seat, route));
}

Answered Phones::post(const std::string& seat, const std::string& route, const QJsonObject& body) {
    auto request = requestFor(seat, route);
    request.method = "POST";
    request.body = QJsonDocument(body).toJson().toStdString();
    return *send(request);
}

} // namespace brevet::tests
