#include "app/report/log.h"

#include "rules/core/csv.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace brevet {

Message basisMark(Basis basis) {
    if (basis == Basis::House) {
        return phrase("house");
    }
    return basis == Basis::Mine ? phrase("yours") : Message();
}

QString withBasis(const QString& words, Basis basis, const Speech& speech) {
    const auto mark = basisMark(basis);
    return mark.empty() ? words : QString(words + " [" + speech.text(mark) + ']').trimmed();
}

Message valueShown(const Line& line) {
    return line.kind == Line::Kind::Cancelled ? phrase("({value}, cancelled)").with("value", line.value) : line.value;
}

bool isPartOfTotal(const Line& line) {
    return line.kind == Line::Kind::Base || line.kind == Line::Kind::Modifier || line.kind == Line::Kind::Cancelled;
}

Message markedSummary(const LogItem& item) {
    return item.called ? sentences({item.summary, phrase("[called]")}) : item.summary;
}

Message houseNotice() {
    return phrase("A house value helped to decide this.");
}

QString workingText(const std::vector<Line>& lines, const Speech& speech, const QString& indent) {
    constexpr int labelWidth = 44;
    QString text;
    for (const auto& line : lines) {
        const auto label = speech.text(line.label);
        const auto value = speech.text(valueShown(line));
        const QString inset = isPartOfTotal(line) ? "    " : "  ";
        const QString heading = value.isEmpty() ? label : QString(label + ": " + value);
        const auto row = line.kind == Line::Kind::Heading
                             ? heading
                             : QString(QString(inset + label).leftJustified(labelWidth) + ' ' + value);
        const auto mark = speech.text(basisMark(line.basis));
        text += indent + QString('.' + row).trimmed().mid(1) + (mark.isEmpty() ? "" : "  [" + mark + ']') + '\n';
    }
    return text;
}

QString itemText(const LogItem& item, bool full, const Speech& speech, const QString& indent) {
    QString text = speech.text(full ? item.summary : markedSummary(item)) +
                   (item.undone ? " [" + speech.text(phrase("undone")) + ']' : QString());
    text += item.house && !full ? " [" + speech.text(basisMark(Basis::House)) + "]\n" : QString('\n');
    for (const auto& remark : item.remarks) {
        text += indent + (remark.kind == Line::Kind::Warning ? "! " : "> ") + speech.text(remark.label) + '\n';
    }
    if (full) {
        text += workingText(item.working, speech, indent);
    }
    if (full && item.house) {
        text += indent + speech.text(houseNotice()) + '\n';
    }
    return text;
}

QString logText(const Overview& overview, const std::vector<LoggedEntry>& items, bool full, const Speech& speech) {
    QString text = speech.text(overview.title) + '\n';
    int turn = -1;
    for (auto item : items) {
        if (std::exchange(turn, item.turn) != item.turn) {
            text += '\n' + speech.text(turnHeading(turn, item.time)) + '\n';
        }
        item.summary = bothSaid(std::move(item.summary), markedSecret(item.secret));
        const QString inset(item.follows ? 4 : 2, ' ');
        text += QString::number(item.number).rightJustified(5) + inset + itemText(item, full, speech, "     " + inset);
    }
    return text;
}

QString logCsv(const std::vector<LogItem>& items, bool full, const Speech& speech) {
    auto text =
        csvLine(split(std::string("entry,turn,time,summary,remarks,house,undone") + (full ? ",working" : ""), ','));
    for (const auto& item : items) {
        std::vector<std::string> cells{std::to_string(item.number),
                                       std::to_string(item.turn),
                                       item.time,
                                       speech.text(item.summary).toStdString(),
                                       speech.text(linesOf(mapped(item.remarks, &Line::label))).toStdString(),
                                       item.house ? "yes" : "no",
                                       item.undone ? "yes" : "no"};
        if (full) {
            cells.push_back(workingText(item.working, speech, "").trimmed().toStdString());
        }
        text += csvLine(cells);
    }
    return qt(text);
}

} // namespace brevet
