#include "app/table/telling.h"

#include "app/table/chronicle.h"
#include "app/text/speech.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/knowledge.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

/// The dice are read from the line of working and not from the entry's list, because only lines have an audience.
/// Such a line begins with "[3 4] [2]", or with the total that was called.
ShownThrow throwOnLine(const Line& roll) {
    const auto* first = &roll.value;
    while (!first->parts.empty()) {
        first = &first->parts.front();
    }
    if (first->kind == Message::Kind::Number) {
        return {.calledTotal = static_cast<int>(first->number.floor())};
    }
    ShownThrow shown;
    for (const auto& word : qt(first->text).remove('[').remove(']').split(' ', Qt::SkipEmptyParts)) {
        shown.faces.push_back(word.toInt());
    }
    if (!first->text.starts_with('[') && !shown.faces.empty()) {
        return {.calledTotal = shown.faces.front()};
    }
    return shown;
}

/// What befell the unit behind a counter is stored as a reminder that says it is a secret.
const Message* secretWithin(const Line& line) {
    const bool isWrapped = line.label.text == phrase("Not to be read aloud: {secret}").text ||
                           line.label.text == phrase("Not to be read aloud: {what}").text;
    return isWrapped && !line.label.parts.empty() ? &line.label.parts.front() : nullptr;
}

/// The wording of the result that the entry's procedure came to, if it has one.
std::string outcomeWording(const Entry& entry, const Book& book) {
    const auto* deed = entry.action.as<act::Do>();
    const auto* procedure = deed != nullptr ? findById(book.procedures, deed->procedure) : nullptr;
    const auto* result = procedure != nullptr ? findById(procedure->results, entry.outcome) : nullptr;
    return result != nullptr ? result->effects.say.text : "";
}

Message headlineAmong(const std::vector<Message>& aloud, const Entry& entry, const Book& book) {
    if (aloud.empty()) {
        return {};
    }
    const auto wording =
        entry.action.is<act::Next>() ? phrase("Turn {turn}, {time}: {phase}.").text : outcomeWording(entry, book);
    const auto* outcome = firstWhere(aloud, [&](const Message& each) { return each.text == wording; });
    return outcome != nullptr ? *outcome : aloud.front();
}

} // namespace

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
        if (const auto* secret = secretWithin(line)) {
            secrets.push_back(*secret);
        } else {
            told.remarks.push_back({.text = std::move(line.label),
                                    .warns = line.kind == Line::Kind::Warning,
                                    .secret = !line.audience.isEveryone()});
        }
    }
    for (const auto& line : told.working) {
        if (auto shown = line.kind == Line::Kind::Roll ? throwOnLine(line) : ShownThrow(); shown != ShownThrow()) {
            told.throws.push_back(std::move(shown));
        }
    }
    std::erase_if(secrets, [](const Message& each) { return each.empty(); });
    told.headline = headlineAmong(aloud, entry, book);
    told.sentence = sentences(std::move(aloud));
    told.secret = sentences(std::move(secrets));
    return told;
}

std::string headlineText(const Message& headline, const Speech& speech) {
    constexpr int longestWhole = 34;
    const auto whole = speech.text(headline);
    // A colon in a name or a note is not the sentence's own, so the wording is searched with its blanks unfilled.
    const auto wording = speech.text(Message{.kind = headline.kind, .text = headline.text});
    const bool isSimple = headline.kind == Message::Kind::Phrase && whole.count(": ") == 1 && wording.contains(": ");
    const auto front = whole.section(": ", 0, 0).trimmed();
    const bool standsAlone = wording.section(": ", 0, 0).trimmed().contains(' ');
    return (isSimple && standsAlone && whole.size() > longestWhole ? front + '.' : whole).toStdString();
}

AloudReading readingOf(const Telling& told, const Speech& speech) {
    const auto headline = headlineText(told.headline, speech);
    QStringList rest;
    bool isHeadlinePast = false;
    for (const auto& sentence : told.sentence.parts) {
        const auto words = speech.text(sentence);
        if (sentence != told.headline || std::exchange(isHeadlinePast, true)) {
            rest << words;
        } else if (words != qt(headline)) {
            const auto details = words.section(": ", 1);
            rest.prepend(details.left(1).toUpper() + details.mid(1));
        }
    }
    // Many results at once, as after Roll all, read better as a list.
    constexpr qsizetype mostInAParagraph = 4;
    return {headline, rest.join(rest.size() > mostInAParagraph ? '\n' : ' ').toStdString()};
}

} // namespace brevet
