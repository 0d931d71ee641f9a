#include "app/report/log.h"

namespace brevet {
namespace {

QString logCsvCell(QString text) {
    const auto start = QStringView(text).trimmed().left(1);
    if ((!start.isEmpty() && QStringView(u"=+-@").contains(start)) || text.startsWith('\t') || text.startsWith('\r')) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QString logCsv(const std::vector<LogItem>& items, bool full, const Speech& speech) {
    QString text = QString("entry,turn,time,summary,remarks,house,undone") + (full ? ",working\r\n" : "\r\n");
    for (const auto& item : items) {
        QStringList remarks;
        for (const auto& remark : item.remarks) {
            remarks << speech.text(remark.label);
        }
        QStringList cells{QString::number(item.number),
                          QString::number(item.turn),
                          qt(item.time),
                          logCsvCell(speech.text(item.summary)),
                          logCsvCell(remarks.join('\n')),
                          item.house ? "yes" : "no",
                          item.undone ? "yes" : "no"};
        if (full) {
            cells << logCsvCell(workingText(item.working, speech, "").trimmed());
        }
        text += cells.join(',') + "\r\n";
    }
    return text;
}

} // namespace brevet
