#include "app/library/library.h"
#include "app/server/reception.h"
#include "rules/core/lists.h"
#include "tests/fuzz/targets.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace brevet::tests {
namespace {

/// Blue fires at Red, whose brigade in ambush must never be named to Blue or to the table.
QByteArray gameToServe() {
    const QTemporaryDir folder;
    const auto path = folder.filePath("game.brevet");
    {
        const auto game = Game::create(path, *openBook("toll-gate"), "", {}, 1);
        game->act(act::Set{"ellis", {{"hidden", "yes"}, {"name", "Ambuscade"}}});
        game->act(act::Next{.owed = Owed::Skip});
    }
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

/// Each line is a request: the seat, the method, the route and the body, with a space after each.
bool fuzzRequests(std::string_view text) {
    static const auto bytes = gameToServe();
    const QTemporaryDir folder;
    QFile file(folder.filePath("game.brevet"));
    insist(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the game is copied");
    file.close();
    PhoneTable table(file.fileName(), std::make_shared<Game::DiceSeen::element_type>());
    bool isUnderstood = true;
    bool mayBeKnown = false;
    Reception reception(table);
    for (const auto& line : QByteArrayView(text).toByteArray().split('\n')) {
        auto words = line.split(' ');
        words.resize(std::max<qsizetype>(words.size(), 3));
        const auto* seat = firstWhere(table.seats(), [&](const Seat& each) { return words[0] == each.id.c_str(); });
        const bool isInsider = seat != nullptr && (seat->viewer.isUmpire() || seat->id == "red");
        const int records = table.game().history().count();
        // Red and the umpire can bring it to light, and whoever says its name gets that back in a refusal.
        mayBeKnown = mayBeKnown || (isInsider && words[1] == "POST") || line.toLower().contains("ambuscade") ||
                     line.contains("\\u");
        const HttpRequest request{.method = words[1].toStdString(),
                                  .target = "/" + (seat != nullptr ? seat->secret : words[0].toStdString()) + "/" +
                                            words[2].toStdString(),
                                  .body = words.mid(3).join(' ').toStdString(),
                                  .contentType = "application/json",
                                  .host = "127.0.0.1",
                                  .languages = words[2].toStdString()};
        reception.receive(request, [&, isInsider](const HttpReply& reply) {
            insist(reply.status < 500, "nothing unforeseen is thrown");
            insist(reply.contentType != "application/json" || reply.body.empty() ||
                       QJsonDocument::fromJson(QByteArray::fromStdString(reply.body)).isObject(),
                   "JSON is well formed");
            insist(isInsider || mayBeKnown || reply.body.find("Ambuscade") == std::string::npos, "the ambush is kept");
            isUnderstood = isUnderstood && reply.status < 300;
        });
        insist(mayBeKnown || table.game().history().count() == records, "nothing changes without the umpire");
    }
    return isUnderstood;
}

} // namespace brevet::tests
