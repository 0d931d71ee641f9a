#pragma once

#include <string_view>

namespace brevet {

/// A flag that verbs may declare. The parser and the help both work from this.
struct Flag {
    std::string_view name;
    /// What the help calls its value. Empty for a flag that takes none.
    std::string_view value;
    /// A letter that stands for it after one dash, if any.
    std::string_view letter;
};

namespace flags {

// Every verb takes these.
constexpr Flag json{"json"};
constexpr Flag centimetres{"cm"};
constexpr Flag language{"lang", "CODE"};
constexpr Flag help{"help", "", "h"};
constexpr Flag version{"version"};

constexpr Flag dice{"dice", "FACES"};
constexpr Flag totals{"totals", "TOTALS"};
constexpr Flag odds{"odds"};
constexpr Flag overrule{"overrule"};
constexpr Flag modifier{"modifier", "N:LABEL"};
constexpr Flag result{"result", "name=value"};
constexpr Flag note{"note", "TEXT"};
constexpr Flag roll{"roll"};
constexpr Flag skip{"skip"};
constexpr Flag wholeTurn{"turn"};
constexpr Flag preview{"preview"};
constexpr Flag keep{"keep", "N"};
constexpr Flag drop{"drop", "N"};

constexpr Flag side{"for", "SIDE"};
constexpr Flag turn{"turn", "N"};
constexpr Flag full{"full"};
constexpr Flag trail{"trail"};
constexpr Flag umpire{"umpire", "NAME"};
constexpr Flag date{"date", "YYYY-MM-DD"};
constexpr Flag paper{"paper", "a4|letter"};
constexpr Flag output{"output", "FILE", "o"};
constexpr Flag scale{"scale", "S"};
constexpr Flag time{"time", "HH:MM"};
constexpr Flag seed{"seed", "N"};
constexpr Flag rules{"rules", "ID"};
constexpr Flag survivors{"survivors"};
constexpr Flag survivorsOf{"survivors-of", "GAME"};
constexpr Flag returning{"returning", "PERCENT"};
constexpr Flag pair{"pair", "UNIT=EARLIER"};
constexpr Flag keepAs{"keep-as", "NAME"};
constexpr Flag verdict{"verdict"};
constexpr Flag column{"column"};
constexpr Flag when{"when", "FORMULA"};
constexpr Flag turns{"turns", "N"};
constexpr Flag trials{"trials", "N"};
constexpr Flag port{"port", "N"};
constexpr Flag lan{"lan"};
constexpr Flag revoke{"revoke", "SEAT"};

} // namespace flags
} // namespace brevet
