#include "app/muster/statement.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet::muster {
namespace {

class StatementReader {
public:
    StatementReader(const Passage& passage, const Book& book, const Lexicon& lexicon, bool amidProse)
        : passage_(passage), words_(passage.words), marks_(passage.marks), book_(book), lexicon_(lexicon),
          amidProse_(amidProse), used_(words_.size()) {}

    Statement read() {
        if (words_.empty() || words_.size() > longestStatement) {
            return {};
        }
        if (first(Role::OfficerHeading) != nullptr && marks_.front().end - marks_.front().first == words_.size()) {
            return {amidProse_ && words_.size() == 1 ? Form::Unread : Form::OfficerList};
        }
        if (const auto* heading = first(Role::SideHeading); heading != nullptr && words_.size() <= longestHeading) {
            return side(*heading);
        }
        const bool hasStrength = std::ranges::any_of(
            marks_, [](const Mark& mark) { return mark.countsFor(Kind::Unit) && mark.meaning->rates.empty(); });
        const bool hasOfficer = first(Role::Rank) != nullptr || std::ranges::any_of(marks_, isOfALeader);
        const bool hasSetting = std::ranges::any_of(marks_, [&](const Mark& mark) { return describesAUnit(mark); });
        // "Colonel Green (1 LB)" is a leader and "Hood's Brigade, 1,200 men" a command, whatever else they could be.
        const bool likelyAHeading = !hasStrength && (hasOfficer || (first(Role::Echelon) != nullptr && !hasSetting &&
                                                                    !isSmallestEchelon(*first(Role::Echelon))));
        for (const bool asHeading : {likelyAHeading, !likelyAHeading}) {
            used_.assign(words_.size(), false);
            if (auto statement = asHeading ? heading() : unit(); statement.form != Form::Unread) {
                return statement;
            }
        }
        return {};
    }

private:
    using Role = Meaning::Role;
    using Form = Statement::Form;

    // In words. Anything longer is taken for prose.
    static constexpr std::size_t longestStatement = 60;
    static constexpr std::size_t longestUnitName = 12;
    static constexpr std::size_t longestHeading = 8;
    static constexpr std::size_t longestLeaderName = 5;
    static constexpr std::size_t longestRemark = 24;
    static constexpr std::size_t shortRemark = 3;

    static bool isOfALeader(const Mark& mark) { return mark.countsFor(Kind::Leader) && !mark.countsFor(Kind::Unit); }

    [[nodiscard]] bool isSmallestEchelon(const Mark& mark) const {
        return mark.meaning->level + 1 == lexicon_.echelons.size();
    }

    [[nodiscard]] bool describesAUnit(const Mark& mark) const {
        return mark.is(Role::Setting) && !mark.slip && !lexicon_.fitsInAName(*mark.meaning);
    }

    [[nodiscard]] const Mark* first(Role role) const {
        return firstWhere(marks_, [&](const Mark& mark) { return mark.is(role); });
    }

    void use(std::size_t from, std::size_t end) {
        for (; from < end; ++from) {
            used_[from] = true;
        }
    }

    [[nodiscard]] std::size_t unusedWords() const {
        std::size_t count = 0;
        for (std::size_t at = 0; at < words_.size(); ++at) {
            count += !used_[at] && !words_[at].bracketed ? 1 : 0;
        }
        return count;
    }

    void takeFacts(Facts& facts, Kind kind) {
        for (const auto& mark : marks_) {
            if (!used_[mark.first] && !mark.is(Role::Filler) && facts.take(mark, passage_, book_, kind)) {
                use(mark.first, mark.end);
            }
        }
        // A filler inside a remark stays part of the remark.
        for (const auto& mark : marks_) {
            const bool besideAFact = (mark.first > 0 && used_[mark.first - 1] && words_[mark.first].parting == 0) ||
                                     mark.end == words_.size() || used_[mark.end] || words_[mark.end].parting != 0;
            if (!used_[mark.first] && mark.is(Role::Filler) && besideAFact) {
                facts.take(mark, passage_, book_, kind);
                use(mark.first, mark.end);
            }
        }
    }

    void doubtTheRest(Facts& facts) const {
        for (std::size_t from = 0, end = 1; from < words_.size(); from = end++) {
            while (end < words_.size() && used_[end] == used_[from]) {
                ++end;
            }
            if (!used_[from]) {
                facts.doubts.push_back(phrase("“{text}” was not read.").with("text", passage_.textOf(from, end)));
            }
        }
    }

    [[nodiscard]] Statement side(const Mark& heading) const {
        const bool namedFirst = heading.first > 0;
        if (!namedFirst && (heading.end == words_.size() || words_[heading.end].parting == 0)) {
            return {};
        }
        return {Form::Side,
                namedFirst ? passage_.textOf(0, heading.first) : passage_.textOf(heading.end, words_.size())};
    }

    /// Whether the marks from this one on give one of its fields again, as in "Bowling Green 20 figs Elite".
    [[nodiscard]] bool isOverruled(const Mark& mark) const {
        return std::ranges::any_of(marks_, [&](const Mark& later) {
            return later.first > mark.first && later.is(Role::Setting) &&
                   std::ranges::any_of(mark.meaning->sets,
                                       [&](const auto& set) { return later.meaning->sets.contains(set.first); });
        });
    }

    /// Where the facts at the end of a part begin.
    [[nodiscard]] std::size_t startOfFacts(std::size_t from, std::size_t end) const {
        auto start = end;
        for (const auto& mark : marks_) {
            if (mark.first >= from && mark.first < start && mark.countsFor(Kind::Unit)) {
                start = mark.first;
            }
        }
        const bool mayEndInFacts = start < end || (from == 0 && end == words_.size());
        auto known = start;
        while (known > from) {
            const auto* mark = passage_.markAt(known - 1);
            const bool isAFact = mark != nullptr && (mark->is(Role::Filler) || mark->is(Role::Label) ||
                                                     (describesAUnit(*mark) && !isOverruled(*mark)));
            if (!isAFact) {
                break;
            }
            known = mark->first;
        }
        return known == from || mayEndInFacts ? known : end;
    }

    [[nodiscard]] bool isAllMarked(std::size_t from, std::size_t end) const {
        for (; from < end; ++from) {
            if (const auto* mark = passage_.markAt(from); mark == nullptr || mark->is(Role::Echelon)) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool isBareNumber(std::size_t word) const {
        return words_[word].number && passage_.markAt(word) == nullptr && !words_[word].bracketed &&
               (word == 0 || words_[word].parting != 0) && passage_.endOfPart(word) == word + 1;
    }

    [[nodiscard]] std::pair<std::size_t, std::size_t> unitName() const {
        for (std::size_t from = 0, end = 0; from < words_.size(); from = end) {
            end = passage_.endOfPart(from);
            auto nameEnd = startOfFacts(from, end);
            const bool isLate = from > 0 && std::ranges::any_of(marks_, [&](const Mark& mark) {
                                    return mark.first >= from && mark.first < end && mark.is(Role::Filler);
                                });
            if (nameEnd == from || isBareNumber(from) || words_[from].bracketed || isLate ||
                (from > 0 && isAllMarked(from, end))) {
                continue;
            }
            // "Pine Hollow Rifles, Co. B" is one name.
            while (nameEnd == end && end < words_.size() && words_[end].parting == ',' && !isBareNumber(end)) {
                const auto further = passage_.endOfPart(end);
                if (isAllMarked(end, further) || further - end > longestLeaderName) {
                    break;
                }
                nameEnd = startOfFacts(end, further);
                end = further;
            }
            return {from, nameEnd};
        }
        return {};
    }

    /// Tells a unit from a sentence that happens to hold some of the lexicon's words.
    [[nodiscard]] bool isAUnit(std::size_t nameWords, bool counted, bool hasBareNumber, std::ptrdiff_t settings) const {
        const bool inOnePart = passage_.endOfPart(0) == words_.size();
        const bool isSentence = passage_.text.ends_with('.') && nameWords > 2 && inOnePart;
        if (nameWords > longestUnitName) {
            return false;
        }
        if (counted && settings > 0) {
            return unusedWords() <= longestRemark;
        }
        if (amidProse_ || isSentence) {
            return false;
        }
        if (counted) {
            return unusedWords() <= (nameWords > 0 ? shortRemark : 0);
        }
        // One word of the lexicon at the end of a name, as in "Bowling Green", makes no unit.
        return nameWords > 0 && unusedWords() <= (settings > 1 ? shortRemark : 0) &&
               (hasBareNumber || settings > (inOnePart ? 1 : 0));
    }

    /// The name in "20 figs 4th Texas elite".
    std::string takeLateName() {
        const auto from = static_cast<std::size_t>(std::find(used_.begin(), used_.end(), false) - used_.begin());
        auto end = from;
        while (end < words_.size() && !used_[end] && (end == from || words_[end].parting == 0)) {
            ++end;
        }
        if (amidProse_ || end - from < 2 || words_[from].number || words_[from].bracketed) {
            return "";
        }
        use(from, end);
        return passage_.textOf(from, end);
    }

    Statement unit() {
        const auto [from, end] = unitName();
        Statement statement{Form::Unit, passage_.textOf(from, end)};
        auto& facts = statement.facts;
        use(from, end);
        takeFacts(facts, Kind::Unit);
        const auto isRead = [&, from = from, end = end](const Mark& mark) {
            return used_[mark.first] && (mark.first < from || mark.first >= end);
        };
        const auto settings = std::ranges::count_if(marks_, [&](const Mark& mark) {
            return isRead(mark) && (describesAUnit(mark) || (mark.slip && mark.is(Role::Setting)));
        });
        const bool counted =
            std::ranges::any_of(marks_, [&](const Mark& mark) { return isRead(mark) && mark.countsFor(Kind::Unit); });
        for (std::size_t at = end; at < words_.size() && !counted && !facts.bare; ++at) {
            if (isBareNumber(at) || (settings > 0 && !used_[at] && words_[at].number && !words_[at].bracketed)) {
                facts.bare = words_[at].number;
                used_[at] = true;
            }
        }
        if (!isAUnit(end - from, counted, facts.bare.has_value(), settings)) {
            return {};
        }
        if (statement.name.empty()) {
            statement.name = takeLateName();
        }
        doubtTheRest(facts);
        return statement;
    }

    /// A person's name runs to the next comma, number or full stop that is no initial's.
    [[nodiscard]] std::size_t endOfPerson(std::size_t from) const {
        auto end = from;
        for (; end < words_.size(); ++end) {
            const auto* mark = passage_.markAt(end);
            const bool stopped = end > from && words_[end].afterStop && words_[end - 1].key.size() > 4;
            if ((end > from && words_[end].parting != 0) || stopped || (mark != nullptr && mark->amount)) {
                break;
            }
        }
        return end;
    }

    /// Finds the leader by his rank, or else by a leader's field. Returns where he stands.
    std::pair<std::size_t, std::size_t> takeLeader(Statement& statement) {
        std::size_t from = 0;
        std::size_t name = 0;
        if (const auto* rank = first(Role::Rank)) {
            from = rank->first;
            for (; rank != nullptr && rank->is(Role::Rank) && rank->end < words_.size(); rank = passage_.markAt(name)) {
                name = rank->end;
            }
            statement.ranked = name > from;
            if (!statement.ranked) {
                return {};
            }
        } else if (std::ranges::any_of(marks_, isOfALeader)) {
            const auto* echelon = first(Role::Echelon);
            from = name = echelon != nullptr && echelon->first < passage_.endOfPart(0) ? passage_.endOfPart(0) : 0;
        } else {
            return {};
        }
        const auto end = endOfPerson(name);
        if (end == name || end - name > longestLeaderName) {
            return {};
        }
        statement.leader = passage_.textOf(from, end);
        use(from, end);
        return {from, end};
    }

    Statement heading() {
        Statement statement{Form::Heading};
        const auto [leaderFrom, leaderEnd] = takeLeader(statement);
        const bool led = leaderEnd > leaderFrom;
        const auto* echelon = first(Role::Echelon);
        if (echelon != nullptr) {
            statement.level = echelon->meaning->level;
        }
        std::size_t from = 0;
        auto end = led ? std::min(leaderFrom, passage_.endOfPart(0)) : passage_.endOfPart(0);
        if (led && leaderFrom == 0 && echelon != nullptr && echelon->first >= leaderEnd) {
            from = leaderEnd;
            end = passage_.endOfPart(from);
        }
        use(from, end);
        // A bare "(Brig)" gives the level but no name.
        if (!led || echelon == nullptr || echelon->first != from || echelon->end != end) {
            statement.name = passage_.textOf(from, end);
        }
        if (led && echelon != nullptr && echelon->end == leaderEnd) {
            // "Col. Smith's Brigade"
            statement.name = statement.leader;
            statement.leader = passage_.textOf(leaderFrom, echelon->first);
            statement.leader.resize(statement.leader.size() - (statement.leader.ends_with("'s") ? 2 : 0));
        }
        if (led) {
            takeFacts(statement.facts, Kind::Leader);
        }
        if (end - from > longestHeading || !(led ? isAPerson(statement) : isATitle(statement))) {
            return {};
        }
        doubtTheRest(statement.facts);
        return statement;
    }

    [[nodiscard]] bool isAPerson(const Statement& statement) const {
        const auto surname = surnameOf(statement.leader);
        const bool capitalised = lowerCase(surname) != surname || lowerCase(passage_.text) == passage_.text;
        const bool sure = statement.ranked && !statement.facts.stated.empty() && !amidProse_;
        const std::size_t unsure = amidProse_ || passage_.text.ends_with('.') ? 0 : shortRemark;
        return (capitalised || !amidProse_) && unusedWords() <= (sure ? longestRemark : unsure);
    }

    [[nodiscard]] bool isATitle(const Statement& statement) const {
        const bool isSentence =
            words_.size() > 3 && std::string_view(".!?").find(passage_.text.back()) != std::string_view::npos;
        return !amidProse_ && !isSentence && unusedWords() <= (statement.level ? shortRemark : 0);
    }

    const Passage& passage_;
    const std::vector<Word>& words_;
    const std::vector<Mark>& marks_;
    const Book& book_;
    const Lexicon& lexicon_;
    bool amidProse_;
    std::vector<bool> used_;
};

} // namespace

Statement statementOf(const Passage& passage, const Book& book, const Lexicon& lexicon, bool amidProse) {
    return StatementReader(passage, book, lexicon, amidProse).read();
}

} // namespace brevet::muster
