#include "app/muster/marks.h"

#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet::muster {
namespace {

class Marker {
public:
    Marker(const Passage& passage, const Lexicon& lexicon)
        : text_(passage.text), words_(passage.words), lexicon_(lexicon) {}

    std::vector<Mark> marks(Passage::Slips slips) {
        std::vector<std::optional<Mark>> exact;
        std::vector<bool> nearAField(words_.size(), slips == Passage::Slips::Anywhere && words_.size() <= slipReach);
        for (std::size_t at = 0; at < words_.size(); ++at) {
            exact.push_back(exactAt(at));
            if (exact.back() && (exact.back()->is(Role::Setting) || exact.back()->is(Role::Label))) {
                std::fill(nearAField.begin() + static_cast<std::ptrdiff_t>(at - std::min(at, slipReach)),
                          nearAField.begin() + static_cast<std::ptrdiff_t>(std::min(words_.size(), at + slipReach)),
                          true);
            }
        }
        std::vector<Mark> found;
        for (std::size_t at = 0; at < words_.size();) {
            const auto nearly = nearAField[at] ? nearlyAt(at, exact) : std::nullopt;
            const auto& mark = nearly ? nearly : exact[at];
            at = mark ? mark->end : at + 1;
            if (mark) {
                found.push_back(*mark);
            }
        }
        return withAmounts(std::move(found));
    }

private:
    using Role = Meaning::Role;

    /// Slips are looked for only among a roster's words, not in the prose around it.
    static constexpr std::size_t slipReach = 6;

    [[nodiscard]] std::size_t reachFrom(std::size_t first) const {
        auto end = first + 1;
        while (end < words_.size() && end - first < lexicon_.longest &&
               (words_[end].parting == 0 || (words_[end].parting == ',' && words_[end].bracketed))) {
            ++end;
        }
        return end;
    }

    [[nodiscard]] std::string keyAt(std::size_t first, std::size_t end) const {
        return keyOf(std::span(words_).subspan(first, end - first));
    }

    [[nodiscard]] std::optional<Mark> exactAt(std::size_t first) const {
        for (auto end = reachFrom(first); end > first; --end) {
            if (const auto* meaning = lexicon_.find(keyAt(first, end))) {
                return Mark{first, end, meaning};
            }
        }
        return std::nullopt;
    }

    /// The nearest spelling of a phrase that starts here and has an unknown word in it.
    [[nodiscard]] std::optional<Mark> nearlyAt(std::size_t first, const std::vector<std::optional<Mark>>& exact) const {
        std::optional<Mark> best;
        std::size_t fewest = 0;
        const auto unknown = exact[first] ? exact[first]->end : first;
        for (auto end = reachFrom(first); end > unknown && !exact[unknown]; --end) {
            const auto key = keyAt(first, end);
            for (const auto& [known, meaning] : lexicon_.meanings) {
                const auto slips = meaning.role == Role::Rank || meaning.role == Role::Echelon
                                       ? std::nullopt
                                       : slipsBetween(key, known);
                if (slips && (!best || *slips < fewest) && !swallowsAWord(known, first, end)) {
                    best = Mark{first, end, &meaning, {}, true};
                    fewest = *slips;
                }
            }
        }
        return best;
    }

    /// In "Co A veteran" the A is no slip.
    [[nodiscard]] bool swallowsAWord(const std::string& known, std::size_t first, std::size_t end) const {
        return known == keyAt(first + 1, end) || known == keyAt(first, end - 1);
    }

    [[nodiscard]] std::vector<Mark> withAmounts(std::vector<Mark> phrases) const {
        std::vector<Mark> found;
        for (std::size_t index = 0; index < phrases.size(); ++index) {
            auto mark = std::move(phrases[index]);
            if (mark.meaning->counts()) {
                const auto after =
                    numberAfter(mark, index + 1 < phrases.size() ? phrases[index + 1].first : words_.size());
                const bool announced = after && (words_[*after].parting == ':' || words_[*after].parting == '=');
                if ((announced || !takeNumberBefore(mark, found)) && after) {
                    const auto& number = words_[*after];
                    const bool negative = text_.substr(0, number.begin).ends_with(" -");
                    mark.amount = negative ? -*number.number : *number.number;
                    mark.slip = mark.slip || number.slip;
                    mark.end = *after + 1;
                }
            }
            const bool isInner = !found.empty() && mark.first < found.back().end;
            (isInner ? found.back().inner : found).push_back(std::move(mark));
        }
        return found;
    }

    /// A remark in brackets may come between.
    [[nodiscard]] std::optional<std::size_t> numberAfter(const Mark& label, std::size_t nextMark) const {
        auto at = label.end;
        while (at < words_.size() && words_[at].bracketed && !words_[label.first].bracketed && !words_[at].number) {
            ++at;
        }
        const bool follows = at < words_.size() && at != nextMark && words_[at].number && words_[at].parting != ',' &&
                             words_[at].parting != ';';
        return follows ? std::optional(at) : std::nullopt;
    }

    bool takeNumberBefore(Mark& label, std::vector<Mark>& earlier) const {
        auto kept = earlier.size();
        auto first = label.first;
        while (kept > 0 && earlier[kept - 1].end == first && earlier[kept - 1].is(Role::Setting) &&
               words_[first].parting == 0) {
            first = earlier[--kept].first;
        }
        if (first == 0 || !words_[first - 1].number || words_[first].parting != 0 ||
            (kept > 0 && earlier[kept - 1].end >= first)) {
            return false;
        }
        label.inner.assign(earlier.begin() + static_cast<std::ptrdiff_t>(kept), earlier.end());
        earlier.resize(kept);
        label.first = first - 1;
        label.amount = words_[label.first].number;
        label.slip = label.slip || words_[label.first].slip;
        return true;
    }

    std::string_view text_;
    const std::vector<Word>& words_;
    const Lexicon& lexicon_;
};

} // namespace

Passage::Passage(std::string plainText, const Lexicon& lexicon, Slips slips)
    : text(std::move(plainText)), words(wordsOf(text)) {
    marks = Marker(*this, lexicon).marks(slips);
}

std::string Passage::textOf(std::size_t first, std::size_t end) const {
    if (first >= end) {
        return "";
    }
    auto written = text.substr(words[first].begin, words[end - 1].end - words[first].begin);
    // The stop of an abbreviation, and whatever closes a bracket or quotation, belong to it.
    for (auto at = words[end - 1].end; at < text.size(); ++at) {
        const bool closes = (text[at] == '.' && words[end - 1].key.size() < 5) ||
                            (text[at] == ')' && std::ranges::count(written, '(') > std::ranges::count(written, ')')) ||
                            (text[at] == '"' && written.find(" \"") != std::string::npos);
        if (!closes) {
            break;
        }
        written += text[at];
    }
    return written;
}

const Mark* Passage::markAt(std::size_t word) const {
    const auto found = std::ranges::upper_bound(marks, word, {}, &Mark::end);
    return found != marks.end() && found->first <= word ? &*found : nullptr;
}

std::size_t Passage::endOfPart(std::size_t word) const {
    do {
        const auto* mark = markAt(word);
        word = mark != nullptr ? mark->end : word + 1;
    } while (word < words.size() && words[word].parting == 0);
    return word;
}

bool Facts::take(const Mark& mark, const Passage& passage, const Book& book, Kind kind) {
    const auto& meaning = *mark.meaning;
    const auto fits = [&](const auto& setting) {
        const auto earlier = stated.find(setting.first);
        return includes(findById(book.fields, setting.first)->kinds, kind) &&
               (earlier == stated.end() || earlier->second == setting.second);
    };
    if (mark.is(Meaning::Role::Setting) && std::ranges::all_of(meaning.sets, fits)) {
        stated.insert(meaning.sets.begin(), meaning.sets.end());
    } else if (mark.countsFor(kind) && (!meaning.rates.empty() || fits(std::pair(meaning.field->id, *mark.amount)))) {
        count(meaning, *mark.amount);
        for (const auto& inner : mark.inner) {
            take(inner, passage, book, kind);
        }
    } else if (mark.is(Meaning::Role::Label) && !meaning.counts() && includes(meaning.field->kinds, kind)) {
        const auto next = mark.end < passage.words.size() ? passage.words[mark.end].key : "";
        if (meaning.field->type.is(Type::Base::Flag)) {
            stated.try_emplace(meaning.field->id, next != "no");
        }
    } else if (!mark.is(Meaning::Role::Filler)) {
        return false;
    }
    if (mark.slip) {
        doubts.push_back(phrase("“{text}” was read as “{reading}”.")
                             .with("text", passage.textOf(mark.first, mark.end))
                             .with("reading", (mark.amount ? mark.amount->toString() + " " : "") + meaning.spelling));
    }
    return true;
}

void Facts::count(const Meaning& label, Number amount) {
    if (label.rates.empty()) {
        stated[label.field->id] = amount;
    } else {
        tallies.emplace_back(&label, amount);
    }
    if (amount != 0) {
        implied.insert(label.sets.begin(), label.sets.end());
    }
}

} // namespace brevet::muster
