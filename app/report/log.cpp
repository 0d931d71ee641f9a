#include "app/report/log.h"

#include "app/report/printout.h"
#include "app/text/speech.h"
#include "rules/core/quantities.h"

namespace brevet {
namespace {

/// A procedure's heading is resumed after each rule that it sets off, even one that showed no working.
void dropRepeatedHeadings(std::vector<Line>& working) {
    std::vector<Line> kept;
    std::optional<Line> heading;
    for (auto& line : working) {
        if (line.kind == Line::Kind::Heading) {
            if (heading && heading->label == line.label && heading->value == line.value) {
                continue;
            }
            heading = line;
        }
        kept.push_back(std::move(line));
    }
    working = std::move(kept);
}

/// A side reads a corrected entry once, in its first place and as it now stands. Entries that were merely played again
/// would tell it that something unseen had been corrected.
std::vector<LogItem> logOfSide(const Game& game, const Viewer& viewer, const JobProgress& progress) {
    std::map<int, int> firstPlace;
    std::map<int, LogItem> byPlace;
    for (int number = 1; number <= game.history().count(); ++number) {
        progress.reach(number, game.history().count());
        const auto record = game.record(number);
        const bool withdrawn = game.history()[number].withdrawn;
        const bool replaces = record.kind == Record::Kind::Action && record.target != 0;
        firstPlace[number] = replaces ? firstPlace[record.target] : number;
        if (record.kind == Record::Kind::Correction && !withdrawn) {
            for (const int replaced : record.withdraws) {
                byPlace.erase(firstPlace[replaced]);
            }
        }
        const bool ofUndoneCorrection = replaces && game.history()[game.history()[number].step].withdrawn;
        if (auto item = logItemOf(game, record, viewer); !item.summary.empty() && !ofUndoneCorrection) {
            byPlace[firstPlace[number]] = std::move(item);
        }
    }
    std::vector<LogItem> items;
    for (auto& [place, item] : byPlace) {
        item.number = static_cast<int>(items.size()) + 1;
        items.push_back(std::move(item));
    }
    return items;
}

} // namespace

LogItem logItemOf(const Entry& entry, const Viewer& viewer) {
    LogItem item{.turn = entry.turn, .summary = SideView(viewer).summaryOf(entry)};
    const auto lines = SideView(viewer).linesOf(entry);
    // Whether a hidden roll used a house value would tell that there was a roll.
    item.house =
        viewer.isUmpire() ? entry.restsOnHouseValue() : std::ranges::count(lines, Basis::House, &Line::basis) > 0;
    for (const auto& line : lines) {
        if (line.kind == Line::Kind::Warning || line.kind == Line::Kind::Reminder) {
            item.remarks.push_back(line);
        } else if (line.kind != Line::Kind::Result && line.kind != Line::Kind::Public) {
            item.working.push_back(line);
        }
    }
    // A heading with no working under it says nothing that the summary does not.
    for (auto index = item.working.size(); index-- > 0;) {
        const auto isHeading = [&](std::size_t at) {
            return at == item.working.size() || item.working[at].kind == Line::Kind::Heading;
        };
        if (isHeading(index) && isHeading(index + 1)) {
            item.working.erase(item.working.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    dropRepeatedHeadings(item.working);
    return item;
}

LogItem logItemOf(const Game& game, const Record& record, const Viewer& viewer) {
    auto item = logItemOf(record.entry, viewer);
    item.number = record.number;
    item.kind = record.kind;
    item.time = qt(clockText(timeOfTurn(*game.book(), item.turn)));
    item.undone = game.history()[record.number].withdrawn;
    if (record.kind == Record::Kind::Undo || record.kind == Record::Kind::Redo) {
        auto what = SideView(viewer).summaryOf(game.record(record.target).entry);
        if (!what.empty()) {
            item.summary = (record.kind == Record::Kind::Undo ? phrase("Undone: {what}") : phrase("Redone: {what}"))
                               .with("what", std::move(what));
        }
    } else if (record.kind == Record::Kind::Action && record.target != 0 && viewer.isUmpire()) {
        item.remarks.push_back({.kind = Line::Kind::Reminder,
                                .label = phrase("In place of entry {number}.").with("number", record.target)});
    }
    return item;
}

std::vector<LogItem> logOf(const Game& game, const Viewer& viewer, std::optional<int> turn) {
    return logOf(game, viewer, turn, {});
}

std::vector<LogItem> logOf(const Game& game, const Viewer& viewer, std::optional<int> turn,
                           const JobProgress& progress) {
    std::vector<LogItem> items;
    if (!viewer.isUmpire()) {
        items = logOfSide(game, viewer, progress);
        std::erase_if(items, [&](const LogItem& item) { return turn && item.turn != *turn; });
    }
    for (int number = 1; viewer.isUmpire() && number <= game.history().count(); ++number) {
        progress.reach(number, game.history().count());
        if (turn && game.history()[number].turn != *turn) {
            continue;
        }
        if (auto item = logItemOf(game, game.record(number), viewer); !item.summary.empty()) {
            items.push_back(std::move(item));
        }
    }
    std::ranges::stable_sort(items, {}, &LogItem::turn);
    return items;
}

Message turnHeading(const Book& book, int turn) {
    return turn == 0 ? phrase("Set-up")
                     : phrase("Turn {turn}, {time}").with("turn", turn).with("time", clockText(timeOfTurn(book, turn)));
}

QString basisMark(Basis basis) {
    return basis == Basis::House ? textOf(phrase("house")) : basis == Basis::Mine ? textOf(phrase("yours")) : QString();
}

Message houseNotice() {
    return phrase("A house value helped to decide this.");
}

QString workingText(const std::vector<Line>& lines, const QString& indent) {
    constexpr int labelWidth = 44;
    QString text;
    for (const auto& line : lines) {
        const auto label = textOf(line.label);
        auto value = textOf(line.value);
        if (line.kind == Line::Kind::Cancelled) {
            value = textOf(phrase("({value}, cancelled)").with("value", line.value));
        }
        const bool isPart =
            line.kind == Line::Kind::Base || line.kind == Line::Kind::Modifier || line.kind == Line::Kind::Cancelled;
        const auto row = line.kind == Line::Kind::Heading
                             ? label + (value.isEmpty() ? "" : ": " + value)
                             : QString((isPart ? "    " : "  ") + label).leftJustified(labelWidth) + ' ' + value;
        const auto mark = basisMark(line.basis);
        text += indent + QString('.' + row).trimmed().mid(1) + (mark.isEmpty() ? "" : "  [" + mark + ']') + '\n';
    }
    return text;
}

QString itemText(const LogItem& item, bool full, const QString& indent) {
    QString text = textOf(item.summary) + (item.undone ? " [" + textOf(phrase("undone")) + ']' : QString());
    text += item.house && !full ? " [" + basisMark(Basis::House) + "]\n" : QString('\n');
    for (const auto& remark : item.remarks) {
        text += indent + (remark.kind == Line::Kind::Warning ? "! " : "> ") + textOf(remark.label) + '\n';
    }
    if (full) {
        text += workingText(item.working, indent);
    }
    if (full && item.house) {
        text += indent + textOf(houseNotice()) + '\n';
    }
    return text;
}

QString logText(const Game& game, const std::vector<LogItem>& items, bool full) {
    QString text = bookText(game.book()->title().name) + '\n';
    int turn = -1;
    for (const auto& item : items) {
        if (std::exchange(turn, item.turn) != item.turn) {
            text += '\n' + textOf(turnHeading(*game.book(), turn)) + '\n';
        }
        text += QString::number(item.number).rightJustified(5) + "  " + itemText(item, full, "       ");
    }
    return text;
}

} // namespace brevet
