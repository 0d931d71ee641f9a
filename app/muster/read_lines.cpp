#include "app/muster/outline.h"
#include "app/muster/roll.h"
#include "rules/core/spelling.h"

namespace brevet::muster {
namespace {

/// Takes the margin and any bullet off a line, and returns how far in its text stands.
std::size_t takeIndent(std::string& line) {
    constexpr std::size_t tabWidth = 8;
    std::size_t indent = 0;
    std::size_t at = 0;
    for (; at < line.size() && std::string_view(" \t-*+>").find(line[at]) != std::string_view::npos; ++at) {
        indent += line[at] == '\t' ? tabWidth : 1;
    }
    line = trimmed(line.substr(at));
    // The "3)" of a numbered list, and its "3." where a unit's own number follows.
    const auto mark = line.find_first_not_of("0123456789");
    if (mark > 0 && mark < 4 && mark + 2 < line.size() && line[mark + 1] == ' ' &&
        (line[mark] == ')' || (line[mark] == '.' && line[mark + 2] >= '0' && line[mark + 2] <= '9'))) {
        line.erase(0, mark + 2);
        ++indent;
    }
    return indent;
}

bool holdsProse(const Passage& line) {
    constexpr std::size_t longestName = 10;
    std::size_t known = 0;
    for (const auto& mark : line.marks) {
        if (mark.first > known + longestName) {
            return true;
        }
        known = mark.is(Meaning::Role::Filler) ? known : mark.end;
    }
    return line.words.size() > known + longestName;
}

class LineReader {
public:
    explicit LineReader(Roll& roll) : roll_(roll), outline_(roll) {}

    void read(int number, const std::string& written) {
        auto plain = plainLine(written);
        place_ = {number, takeIndent(plain), std::string(trimmed(written))};
        const Passage line(std::move(plain), roll_.lexicon);
        if (place_.text.empty()) {
            return;
        }
        if (const auto cuts = runOnCuts(line); !cuts.empty() && readPieces(line, cuts)) {
            return;
        }
        auto statement = statementOf(line, roll_.book, roll_.lexicon, false);
        if (statement.form != Statement::Form::Unread || !readClosingHeading(line)) {
            outline_.add(std::move(statement), place_);
        }
    }

    void finish() { outline_.finish(); }

private:
    [[nodiscard]] Statement statementIn(const std::string& piece, bool amidProse) const {
        return statementOf({piece, roll_.lexicon}, roll_.book, roll_.lexicon, amidProse);
    }

    /// False, with nothing added, if no piece can be read.
    bool readPieces(const Passage& line, std::vector<std::size_t> cuts) {
        const bool amidProse = holdsProse(line);
        cuts.push_back(line.words.size());
        auto place = place_;
        std::size_t begin = 0;
        std::size_t unreadFrom = 0;
        const auto leaveUnread = [&](std::size_t end) {
            roll_.leaveUnread(place.line, trimmed(std::string_view(line.text).substr(unreadFrom, end - unreadFrom)));
        };
        for (const auto cut : cuts) {
            const auto end = cut < line.words.size() ? line.words[cut].begin : line.text.size();
            place.text = trimmed(line.text.substr(begin, end - begin));
            if (auto statement = statementIn(place.text, amidProse); statement.form != Statement::Form::Unread) {
                leaveUnread(begin);
                outline_.add(std::move(statement), place);
                unreadFrom = end;
            }
            begin = end;
        }
        if (unreadFrom > 0) {
            leaveUnread(line.text.size());
        }
        return unreadFrom > 0;
    }

    /// A heading that has been run on to the end of a paragraph.
    bool readClosingHeading(const Passage& line) {
        constexpr std::size_t reach = 20;
        for (auto at = line.words.size() - std::min(reach, line.words.size()); at < line.words.size(); ++at) {
            if (at == 0 || !line.words[at].afterStop) {
                continue;
            }
            auto place = place_;
            place.text = line.text.substr(line.words[at].begin);
            auto statement = statementIn(place.text, true);
            if (statement.form == Statement::Form::Heading && statement.ranked && statement.level) {
                roll_.leaveUnread(place.line, trimmed(std::string_view(line.text).substr(0, line.words[at].begin)));
                outline_.add(std::move(statement), place);
                return true;
            }
        }
        return false;
    }

    Roll& roll_;
    Outline outline_;
    Place place_;
};

} // namespace

void readLines(std::string_view text, Roll& roll) {
    LineReader reader(roll);
    for (int number = 0; const auto& line : split(text, '\n')) {
        reader.read(++number, line);
    }
    reader.finish();
}

} // namespace brevet::muster
