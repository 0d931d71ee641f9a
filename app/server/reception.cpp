#include "app/server/reception.h"

#include "app/library/library.h"
#include "app/server/refusals.h"
#include "app/server/requests.h"
#include "app/server/server_limits.h"
#include "app/store/database.h"
#include "rules/core/lists.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QUrlQuery>

namespace brevet {
namespace {

constexpr int statusAccepted = 202;
constexpr int statusNoNews = 204;
constexpr int statusRefused = 422;
constexpr int statusFailed = 500;

HttpReply jsonReply(const QJsonObject& object, int status = 200) {
    return {status, QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString()};
}

Rebuff nothingThere() {
    return {Rebuff::Status::NotFound, phrase("This address leads to no seat. Ask the umpire for a new code.")};
}

/// The first of the phone's languages that Brevet has. Browsers list them in the order in which they are preferred.
QString languageOf(const HttpRequest& request) {
    static const auto known = Speech::languages();
    for (const auto& wanted : qt(request.languages).toLower().split(',')) {
        if (const auto code = wanted.trimmed().section(';', 0, 0).section('-', 0, 0); known.contains(code)) {
            return code;
        }
    }
    return known.front();
}

/// Turns whatever the work throws into an answer. Only the umpire is told of the file, whose name is his own affair.
template <typename Work>
auto answerOrRefusal(const Speech& speech, bool isUmpire, Work work) -> decltype(work()) {
    const auto failed = [&] {
        return jsonReply({{"error", speech.text(phrase("Brevet could not do that. Tell the umpire."))}}, statusFailed);
    };
    try {
        return work();
    } catch (const Rebuff& rebuff) {
        return jsonReply({{"error", speech.text(rebuff.reason)}}, static_cast<int>(rebuff.status));
    } catch (const Obstacle& obstacle) {
        const auto* next = obstacle.wayOut.as<act::Next>();
        const auto onward = next != nullptr && !next->meant ? phrase("Skip them") : phrase("Go on");
        return jsonReply({{"error", speech.text(obstacle.reason)},
                          {"way_out", speech.text(obstacle.overrulable ? phrase("Overrule") : onward)}},
                         statusRefused);
    } catch (const FileFault& fault) {
        return isUmpire ? jsonReply({{"error", speech.text(fault.reason)}}, statusFailed) : failed();
    } catch (const Refusal& refusal) {
        return jsonReply({{"error", speech.text(refusal.reason)}}, statusRefused);
    } catch (const std::exception&) {
        // No request may take the umpire's window down with it.
        return failed();
    }
}

HttpReply pageFile(const QString& name) {
    static const std::map<QString, std::string> types{
        {"html", "text/html"}, {"css", "text/css"}, {"js", "text/javascript"}};
    static const auto files = QDir(":/page").entryList();
    if (!files.contains(name)) {
        throw nothingThere();
    }
    return {200, readBookFile(":/page/" + name), types.at(name.section('.', -1)) + "; charset=utf-8"};
}

/// A page of another site cannot send JSON without asking first, and that question is never answered.
void refuseOtherSites(const HttpRequest& request) {
    if (!request.origin.empty() && request.origin != "http://" + request.host) {
        throw forbidden(phrase("Another site may not send this."));
    }
    if (qt(request.contentType).section(';', 0, 0).trimmed().toLower() != u"application/json") {
        throw Rebuff(Rebuff::Status::NotJson, phrase("The body must be sent as application/json."));
    }
}

} // namespace

Speech Reception::speechIn(const QString& language) {
    if (std::exchange(bookOfSpeeches_, table_.game().book()) != table_.game().book()) {
        speeches_.clear();
    }
    if (!speeches_.contains(language)) {
        speeches_[language] = Speech(language).withBook(bookOfSpeeches_->texts).withLabelsOnly();
    }
    return speeches_.at(language).withCentimetres(table_.habits().centimetres);
}

void Reception::receive(const HttpRequest& request, const Respond& respond) {
    const auto target = qt(request.target);
    const auto path = target.section('?', 0, 0);
    const auto route = path.section('/', 2);
    const auto speech = speechIn(languageOf(request));
    auto* seat = path.startsWith('/') && path.count('/') == 2
                     ? seatWithSecret(table_.seats(), path.section('/', 1, 1).toStdString())
                     : nullptr;
    if (seat == nullptr) {
        auto reply = answerOrRefusal(speech, false, []() -> HttpReply { throw nothingThere(); });
        // Whoever scans an old code gets words, and not JSON.
        return respond(route.isEmpty() ? HttpReply{reply.status, speech.text(nothingThere().reason).toStdString(),
                                                   "text/plain; charset=utf-8"}
                                       : std::move(reply));
    }
    table_.hearFrom(*seat, request.client);
    table_.refresh();
    if (request.method == "GET" && route == u"screen") {
        const auto tag = QUrlQuery(target.section('?', 1)).queryItemValue("after").toUtf8();
        waiting_.push_back({seat->secret, speech.language(), tag, QDeadlineTimer(serverLimits::wait), respond});
        return catchUp();
    }
    auto reply = answerOrRefusal(speech, seat->viewer.isUmpire(), [&] {
        if (request.method != "GET" && request.method != "POST") {
            throw forbidden(phrase("This seat may not do that."));
        }
        return request.method == "GET" ? get(*seat, route, speech) : post(*seat, route, request, speech);
    });
    // The others hear first, since saving waits for the disk. Whoever asked is answered only once it is safe.
    table_.refresh();
    catchUp();
    table_.save();
    respond(std::move(reply));
}

HttpReply Reception::get(const Seat& seat, const QString& route, const Speech& speech) {
    const Visit visit{table_, seat, speech};
    if (route == u"view") {
        return jsonReply(viewJson(visit));
    }
    if (route == u"words") {
        return jsonReply(pageWordsJson(speech));
    }
    if (route == u"playsheet") {
        return jsonReply(playsheetJson(visit));
    }
    return pageFile(route.isEmpty() ? "index.html" : route);
}

HttpReply Reception::post(Seat& seat, const QString& route, const HttpRequest& request, const Speech& speech) {
    const bool isUmpire = seat.viewer.isUmpire();
    const std::map<QString, bool> mayPost{{"form", isUmpire || seat.viewer.isSide()},
                                          {"declare", seat.viewer.isSide()},
                                          {"act", isUmpire},
                                          {"invitation", isUmpire}};
    if (!mayPost.contains(route)) {
        throw nothingThere();
    }
    if (!mayPost.at(route)) {
        throw forbidden(phrase("This seat may not do that."));
    }
    refuseOtherSites(request);
    const Posted posted(request.body);
    const Visit visit{table_, seat, speech};
    if (route == u"form") {
        return jsonReply(isUmpire ? umpiresForm(visit, posted) : sidesForm(visit, posted));
    }
    if (route == u"invitation") {
        return jsonReply(invitationJson(visit, posted, request.host));
    }
    const int status = isUmpire ? 200 : statusAccepted;
    constexpr std::size_t longestToken = 64;
    const auto token = posted.text(u"token");
    if (token.size() > longestToken) {
        throw malformed();
    }
    if (std::ranges::count(seat.receipts, token) > 0) {
        return jsonReply({{"repeated", true}}, status);
    }
    const auto answer = isUmpire ? takeUmpiresAct(visit, posted) : takeDeclaration(visit, posted);
    if (!token.empty()) {
        seat.receipts.push_back(token);
    }
    if (seat.receipts.size() > serverLimits::receipts) {
        seat.receipts.pop_front();
    }
    return jsonReply(answer, status);
}

std::optional<HttpReply> Reception::newsFor(const Waiting& page) {
    const auto speech = speechIn(page.language);
    const auto* seat = firstWhere(table_.seats(), [&](const Seat& each) { return each.secret == page.secret; });
    return answerOrRefusal(speech, seat != nullptr && seat->viewer.isUmpire(), [&]() -> std::optional<HttpReply> {
        if (seat == nullptr) {
            throw nothingThere();
        }
        const std::pair key(seat->id, page.language);
        if (!screens_.contains(key)) {
            const auto body = QJsonDocument(screenJson({table_, *seat, speech})).toJson(QJsonDocument::Compact);
            const auto tag = QCryptographicHash::hash(body, QCryptographicHash::Sha1).toHex();
            screens_[key] = {tag, R"({"tag":")" + tag.toStdString() + R"(","screen":)" + body.toStdString() + '}'};
        }
        if (const auto& screen = screens_.at(key); screen.tag != page.tag) {
            return HttpReply{.body = screen.body};
        }
        return page.deadline.hasExpired() ? std::optional(HttpReply{statusNoNews}) : std::nullopt;
    });
}

void Reception::catchUp() {
    if (std::exchange(editionOfScreens_, table_.edition()) != table_.edition()) {
        screens_.clear();
    }
    std::erase_if(waiting_, [&](const Waiting& page) {
        auto news = newsFor(page);
        if (news) {
            page.respond(std::move(*news));
        }
        return news.has_value();
    });
}

} // namespace brevet
