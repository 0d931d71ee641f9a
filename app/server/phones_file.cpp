#include "app/server/phones_file.h"

#include "app/library/library.h"
#include "app/library/saving.h"
#include "app/report/json.h"
#include "app/store/encode.h"
#include "app/store/game_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace brevet {
namespace {

QString phonesPathOf(const Game& game) {
    return game.path() + ".phones";
}

QString digestOfGame(const Game& game) {
    const auto identity = GameFile::identityOf(game.path()).value_or(GameFile::Identity());
    const QByteArray told = identity.setup + QByteArray::number(qulonglong{identity.seed});
    return QCryptographicHash::hash(told, QCryptographicHash::Sha256).toHex();
}

QJsonObject storedDeclaration(const Declaration& declaration) {
    QJsonObject calls;
    for (const auto& [key, call] : declaration.called.throws) {
        const auto asked = declaration.askedDice.find(key);
        calls[qt(key)] =
            QJsonArray{qt(call.text), call.rolled, asked != declaration.askedDice.end() ? qt(asked->second) : ""};
    }
    return {{"id", qt(declaration.id)},
            {"entry", QString::fromUtf8(encodeDetail({.action = declaration.action}))},
            {"calls", calls},
            {"line", qt(declaration.line)},
            {"own_dice", declaration.ownDice},
            {"accepted", declaration.accepted},
            {"due", qt(declaration.due)},
            {"phase", qt(declaration.phase)},
            {"records", declaration.records}};
}

Declaration declarationFromStore(const QJsonObject& stored) {
    const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
    Entry entry;
    decodeDetail(stored["entry"].toString().toUtf8(), entry);
    Declaration declaration{.id = text(stored["id"]),
                            .action = entry.action,
                            .line = text(stored["line"]),
                            .ownDice = stored["own_dice"].toBool(),
                            .accepted = stored["accepted"].toBool(),
                            .due = text(stored["due"]),
                            .phase = text(stored["phase"]),
                            .records = stored["records"].toInt()};
    for (const auto& key : stored["calls"].toObject().keys()) {
        const auto call = stored["calls"][key];
        declaration.called.throws[key.toStdString()] = {text(call[0]), call[1].toBool()};
        if (!text(call[2]).empty()) {
            declaration.askedDice[key.toStdString()] = text(call[2]);
        }
    }
    return declaration;
}

PhonesFile withStored(PhonesFile file, const QJsonObject& stored) {
    file.port = stored["port"].toInt() & 0xFFFF;
    file.queue.recordsSeen = stored["records"].toInt();
    for (auto& seat : file.seats) {
        const auto kept = stored["seats"][qt(seat.id)];
        if (const auto secret = kept[u"secret"].toString().toStdString(); secret.size() == seat.secret.size()) {
            seat.secret = secret;
        }
        seat.throwsCountAtOnce = kept[u"throws_count"].toBool();
        for (const QJsonValue token : kept[u"receipts"].toArray()) {
            seat.receipts.push_back(token.toString().toStdString());
        }
    }
    for (const auto& side : stored["counts"].toObject().keys()) {
        file.queue.counts[side.toStdString()] = stored["counts"][side].toInt();
    }
    for (const QJsonValue each : stored["declarations"].toArray()) {
        file.queue.waiting.push_back(declarationFromStore(each.toObject()));
    }
    return file;
}

} // namespace

PhonesFile PhonesFile::of(const Game& game) {
    constexpr std::size_t mostBytes = 16'000'000;
    PhonesFile fresh{.identity = digestOfGame(game), .seats = seatsFor(game.draft())};
    try {
        const auto bytes = QByteArray::fromStdString(readWholeFile(phonesPathOf(game), mostBytes));
        const auto stored = QJsonDocument::fromJson(bytes).object();
        return stored["game"] == fresh.identity ? withStored(fresh, stored) : fresh;
    } catch (const Refusal&) {
        return fresh;
    }
}

std::vector<Declaration> PhonesFile::waitingBeside(const Game& game) {
    auto queue = QFile::exists(phonesPathOf(game)) ? of(game).queue : DeclarationQueue();
    queue.follow(game);
    return queue.waiting;
}

void PhonesFile::saveBeside(const Game& game) const {
    QJsonObject storedSeats;
    for (const auto& seat : seats) {
        storedSeats[qt(seat.id)] = QJsonObject{{"secret", qt(seat.secret)},
                                               {"throws_count", seat.throwsCountAtOnce},
                                               {"receipts", arrayOf(seat.receipts, qt)}};
    }
    QJsonObject counts;
    for (const auto& [side, count] : queue.counts) {
        counts[qt(side)] = count;
    }
    const QJsonObject stored{
        {"game", identity},     {"port", port},     {"records", queue.recordsSeen},
        {"seats", storedSeats}, {"counts", counts}, {"declarations", arrayOf(queue.waiting, storedDeclaration)}};
    // Saving keeps the permissions of the file that it replaces.
    if (QFile first(phonesPathOf(game)); !first.exists()) {
        first.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
    }
    saveWholeFile(phonesPathOf(game), QJsonDocument(stored).toJson().toStdString());
}

} // namespace brevet
