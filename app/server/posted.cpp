#include "app/server/posted.h"

#include "app/server/refusals.h"
#include "app/text/speech.h"
#include "rules/core/spelling.h"

#include <QJsonDocument>

namespace brevet {
namespace {

/// Control characters would reach the umpire's terminal with the log.
std::string postedText(const QJsonValue& value) {
    const auto text = value.toString();
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control && !letter.isSpace(); };
    if ((!value.isString() && !value.isUndefined()) || std::ranges::any_of(text, isControl)) {
        throw malformed();
    }
    return text.simplified().toStdString();
}

} // namespace

Posted::Posted(const std::string& body) {
    const auto document = QJsonDocument::fromJson(QByteArray::fromStdString(body));
    object_ = document.isObject() ? document.object() : throw malformed();
}

std::string Posted::text(QStringView key) const {
    return postedText(object_[key]);
}

bool Posted::flag(QStringView key) const {
    return !has(key) || object_[key].isBool() ? object_[key].toBool() : throw malformed();
}

int Posted::count(QStringView key) const {
    const int number = has(key) ? object_[key].toInt(-1) : 0;
    return number >= 0 ? number : throw malformed();
}

Inputs Posted::texts(QStringView key) const {
    if (has(key) && !object_[key].isObject()) {
        throw malformed();
    }
    Inputs found;
    const auto object = object_[key].toObject();
    for (auto each = object.begin(); each != object.end(); ++each) {
        if (auto text = postedText(each.value()); !text.empty()) {
            found[postedText(each.key())] = std::move(text);
        }
    }
    return found;
}

Called Posted::calls() const {
    Called called;
    for (const auto& [key, call] : texts(u"calls")) {
        called.throws[key] = {call};
    }
    return called;
}

TypedThrow Posted::form() const {
    return {act::Do{text(u"procedure"), texts(u"inputs")}, calls()};
}

QJsonObject openingJson(const act::Do& deed, const Called& called) {
    QJsonObject inputs;
    for (const auto& [name, text] : deed.inputs) {
        inputs[qt(name)] = qt(text);
    }
    QJsonObject calls;
    for (const auto& [key, call] : called.throws) {
        if (!call.rolled) {
            calls[qt(key)] = qt(call.text);
        }
    }
    return {{"procedure", qt(deed.procedure)}, {"inputs", inputs}, {"calls", calls}};
}

} // namespace brevet
