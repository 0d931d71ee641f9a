#pragma once

#include "app/server/http.h"
#include "app/server/phone_table.h"
#include "app/text/speech.h"

#include <QDeadlineTimer>

namespace brevet {

/// Decides who is asking and whether he may, and keeps the pages that wait for news. It knows no sockets.
class Reception {
public:
    explicit Reception(PhoneTable& table) : table_(table) {}

    /// It answers at once, unless the request waits for news.
    void receive(const HttpRequest& request, const Respond& respond);
    /// Answers each page that has news, or has waited long enough. A page has news only when its own screen differs,
    /// so that it is not even woken by a secret.
    void catchUp();

private:
    struct Waiting {
        std::string secret;
        QString language;
        /// That of the screen which it has.
        QByteArray tag;
        QDeadlineTimer deadline;
        Respond respond;
    };
    struct Screen {
        QByteArray tag;
        std::string body;
    };

    HttpReply get(const Seat& seat, const QString& route, const Speech& speech);
    HttpReply post(Seat& seat, const QString& route, const HttpRequest& request, const Speech& speech);
    /// Nothing while it is to wait on.
    std::optional<HttpReply> newsFor(const Waiting& page);
    Speech speechIn(const QString& language);

    PhoneTable& table_;
    std::vector<Waiting> waiting_;
    /// By seat and language, for one edition of the table.
    std::map<std::pair<std::string, QString>, Screen> screens_;
    int editionOfScreens_ = -1;
    /// For one book.
    std::map<QString, Speech> speeches_;
    BookPtr bookOfSpeeches_;
};

} // namespace brevet
