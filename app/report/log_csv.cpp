#include "app/report/log.h"
#include "rules/core/csv.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {

QString logCsv(const std::vector<LogItem>& items, bool full, const Speech& speech) {
    auto text =
        csvLine(split(std::string("entry,turn,time,summary,remarks,house,undone") + (full ? ",working" : ""), ','));
    for (const auto& item : items) {
        std::vector<Message> remarks;
        std::ranges::transform(item.remarks, std::back_inserter(remarks), &Line::label);
        std::vector<std::string> cells{std::to_string(item.number),
                                       std::to_string(item.turn),
                                       item.time,
                                       speech.text(item.summary).toStdString(),
                                       speech.text(linesOf(remarks)).toStdString(),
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
