#include "app/table/telling.h"

#include "app/table/chronicle.h"
#include "app/table/repetition.h"
#include "app/text/speech.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/hands.h"
#include "rules/play/knowledge.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

/// The wording of the result that the entry's procedure came to, if it has one.
std::string outcomeWording(const Entry& entry, const Book& book) {
    const auto* deed = entry.action.as<act::Do>();
    const auto* procedure = deed != nullptr ? findById(book.procedures, deed->procedure) : nullptr;
    const auto* result = procedure != nullptr ? findById(procedure->results, entry.outcome) : nullptr;
    return result != nullptr ? result->effects.say.text : "";
}

/// Whether it words a result of a roll that changes the game, as a release does and staying in reserve does not.
bool tellsOfAChange(const Message& sentence, const Book& book) {
    return std::ranges::any_of(book.procedures, [&](const Procedure& procedure) {
        return std::ranges::any_of(procedure.results, [&](const Result& result) {
            return !result.effects.statements.empty() && result.effects.say.text == sentence.text;
        });
    });
}

Message headlineAmong(const std::vector<Message>& aloud, const Entry& entry, const Book& book) {
    if (aloud.empty()) {
        return {};
    }
    const auto wording =
        entry.action.is<act::Next>() ? phrase("Turn {turn}, {time}: {phase}.").text : outcomeWording(entry, book);
    const auto* outcome = firstWhere(aloud, [&](const Message& each) {
        return entry.action.is<act::RollAll>() ? tellsOfAChange(each, book) : each.text == wording;
    });
    return outcome != nullptr ? *outcome : aloud.front();
}

/// A long wording up to its first colon or full stop, and the rest as a sentence of its own.
std::pair<QString, QString> splitAtDetails(const Message& sentence, const Speech& speech) {
    constexpr int longestWhole = 34;
    static const QRegularExpression stop("[:.] ");
    const auto whole = speech.text(sentence);
    // A stop in a name is not the sentence's own, so the stops are counted in the wording with its blanks unfilled.
    const auto wording = speech.text(Message{.kind = sentence.kind, .text = sentence.text});
    const auto front = wording.section(stop, 0, 0).trimmed();
    if (sentence.kind != Message::Kind::Phrase || whole.size() <= longestWhole || !wording.contains(stop) ||
        wording.count(stop) != whole.count(stop) || !front.contains(' ')) {
        return {whole, {}};
    }
    const auto place = whole.indexOf(stop);
    const auto details = whole.mid(place + 2);
    return {whole.left(place).trimmed() + '.', details.left(1).toUpper() + details.mid(1)};
}

std::vector<int> numbersIn(const std::string& faces) {
    return mapped(qt(faces).remove('[').remove(']').split(' ', Qt::SkipEmptyParts),
                  [](const QString& word) { return word.toInt(); });
}

/// Without the dice that were rolled again or added, the faces would not bear out the result.
void addFurtherFaces(const Message& shown, std::vector<int>& faces) {
    const auto& parts = shown.parts;
    if (parts.size() == 2 &&
        (parts.front().text == phrase("again").text || parts.front().text == phrase("extra").text)) {
        std::ranges::copy(numbersIn(parts.back().text), std::back_inserter(faces));
        return;
    }
    for (const auto& part : parts) {
        addFurtherFaces(part, faces);
    }
}

} // namespace

std::optional<ShownThrow> throwOnLine(const Line& line) {
    if (line.kind != Line::Kind::Roll) {
        return std::nullopt;
    }
    // It begins with "[3 4] [2]", or with the total that was called.
    const auto* first = &line.value;
    while (!first->parts.empty()) {
        first = &first->parts.front();
    }
    if (first->kind == Message::Kind::Number) {
        return ShownThrow{.calledTotal = static_cast<int>(first->number.floor())};
    }
    auto numbers = numbersIn(first->text);
    addFurtherFaces(line.value, numbers);
    if (numbers.empty()) {
        return std::nullopt;
    }
    return first->text.starts_with('[') ? ShownThrow{.faces = numbers} : ShownThrow{.calledTotal = numbers.front()};
}

const Message* secretWithin(const Message& reminder) {
    const bool isWrapped = reminder.text == phrase("Not to be read aloud: {secret}").text ||
                           reminder.text == phrase("Not to be read aloud: {what}").text;
    return isWrapped && !reminder.parts.empty() ? &reminder.parts.front() : nullptr;
}

bool saysThePhaseIsEnding(const Message& sentence) {
    return sentence.text == phrase("The phase is ending: resolve what is due, then move on.").text;
}

Telling tell(const Entry& entry, const Book& book, const Viewer& viewer) {
    auto item = logItemOf(entry, viewer);
    Telling told{.working = std::move(item.working), .house = item.house};
    std::vector<Message> aloud;
    std::vector<Message> secrets;
    for (const auto& line : entry.lines) {
        const bool isSentence = line.kind == Line::Kind::Result || line.kind == Line::Kind::Public;
        if (isSentence && line.isFor(Viewer::onlookers())) {
            aloud.push_back(withoutPositions(line.label));
        } else if (line.kind == Line::Kind::Result && line.isFor(viewer)) {
            const bool isNote = !entry.action.note.empty() && line.label == literal(entry.action.note);
            (isNote ? told.note : secrets.emplace_back()) = withoutPositions(line.label);
        }
    }
    for (auto& line : item.remarks) {
        if (const auto* secret = secretWithin(line.label)) {
            secrets.push_back(*secret);
        } else {
            told.remarks.push_back({.text = std::move(line.label),
                                    .warns = line.kind == Line::Kind::Warning,
                                    .secret = !line.audience.isEveryone(),
                                    .credits = line.step == stepOfHands});
        }
    }
    for (const auto& line : told.working) {
        if (auto shown = throwOnLine(line)) {
            told.throws.push_back(std::move(*shown));
        }
    }
    std::erase_if(secrets, [](const Message& each) { return each.empty(); });
    aloud = withLikeEditsJoined(aloud);
    told.headline = headlineAmong(aloud, entry, book);
    told.sentence = sentences(std::move(aloud));
    told.secret = sentences(withLikeEditsJoined(secrets));
    return told;
}

std::string headlineText(const Message& headline, const Speech& speech) {
    return splitAtDetails(headline, speech).first.toStdString();
}

AloudReading readingOf(const Telling& told, const Speech& speech) {
    const auto [headline, details] = splitAtDetails(told.headline, speech);
    QStringList rest{details};
    bool isHeadlinePast = false;
    for (const auto& sentence : told.sentence.parts) {
        if (sentence != told.headline || std::exchange(isHeadlinePast, true)) {
            rest << speech.text(sentence);
        }
    }
    rest.removeAll(QString());
    // Many results at once, as after Roll all, read better as a list.
    constexpr qsizetype mostInAParagraph = 4;
    return {headline.toStdString(), rest.join(rest.size() > mostInAParagraph ? '\n' : ' ').toStdString()};
}

} // namespace brevet
