// Cuts a run-on line into its statements.
#include "app/muster/statement.h"

#include <algorithm>

namespace brevet::muster {
namespace {

class RunOnCutter {
public:
    explicit RunOnCutter(const Passage& line) : line_(line) {}

    std::vector<std::size_t> cuts() {
        for (const auto& mark : line_.marks) {
            if (!counts_.empty() && mark.first > factsEnd_ + longestGap) {
                cut(factsEnd_);
            }
            see(mark);
        }
        if (!counts_.empty() && line_.words.size() > factsEnd_ + longestGap) {
            cut(factsEnd_);
        }
        return runsOn_ ? cuts_ : std::vector<std::size_t>();
    }

private:
    using Role = Meaning::Role;

    /// More unknown words than this end a unit's description.
    static constexpr std::size_t longestGap = 5;

    void see(const Mark& mark) {
        if (mark.is(Role::SideHeading) || mark.is(Role::OfficerHeading)) {
            cut(mark.first - (mark.is(Role::SideHeading) && mark.first > 0 ? 1 : 0));
            cut(mark.end);
        } else if (mark.is(Role::Rank)) {
            if (mark.first != rankEnd_ || !ranked_) {
                cut(mark.first);
            }
            ranked_ = true;
            rankEnd_ = mark.end;
        } else if (mark.is(Role::Echelon)) {
            commands_ = ranked_ && line_.words[mark.first].parting != 0;
        } else if (mark.amount && mark.meaning->rates.empty()) {
            seeCount(mark);
        } else if (mark.amount || (mark.is(Role::Setting) && !line_.words[mark.first].bracketed) ||
                   (mark.is(Role::Filler) && mark.first <= factsEnd_ + 2 && !line_.words[mark.first].bracketed)) {
            factsEnd_ = describesAUnit() ? mark.end : factsEnd_;
        }
    }

    [[nodiscard]] bool describesAUnit() const { return !counts_.empty() && counts_.front()->countsFor(Kind::Unit); }

    void seeCount(const Mark& mark) {
        const bool ofAUnit = mark.countsFor(Kind::Unit);
        const bool repeats = std::ranges::any_of(counts_, [&other = *mark.meaning](const Mark* earlier) {
            const auto& one = *earlier->meaning;
            return one.field == other.field || (one.field->strength && other.field->strength && one.sets != other.sets);
        });
        runsOn_ = runsOn_ || repeats || (ofAUnit && commands_);
        if (ofAUnit && ranked_ && (commands_ || counts_.empty() || !describesAUnit())) {
            cut(commands_ && counts_.empty() ? line_.endOfPart(lastEchelonBefore(mark)) : mark.first);
        } else if (repeats || (!counts_.empty() && ofAUnit != describesAUnit())) {
            // Unknown words between two units are the second's name, unless the units have no names.
            cut(ofAUnit && counts_.front()->first == start_ ? mark.first : factsEnd_);
        }
        counts_.push_back(&mark);
        factsEnd_ = mark.end;
    }

    [[nodiscard]] std::size_t lastEchelonBefore(const Mark& mark) const {
        const auto* earlier = &mark;
        while (!earlier->is(Role::Echelon)) {
            --earlier;
        }
        return earlier->first;
    }

    void cut(std::size_t word) {
        if (word > start_ && word < line_.words.size()) {
            cuts_.push_back(word);
            start_ = word;
        }
        counts_.clear();
        ranked_ = false;
        commands_ = false;
    }

    const Passage& line_;
    std::vector<std::size_t> cuts_;
    bool runsOn_ = false;

    // Of the present piece.
    std::size_t start_ = 0;
    std::vector<const Mark*> counts_;
    std::size_t factsEnd_ = 0;
    bool ranked_ = false;
    std::size_t rankEnd_ = 0;
    bool commands_ = false;
};

} // namespace

std::vector<std::size_t> runOnCuts(const Passage& line) {
    return RunOnCutter(line).cuts();
}

} // namespace brevet::muster
