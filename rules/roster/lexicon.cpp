#include "rules/roster/lexicon.h"

#include "rules/book/loaders.h"
#include "rules/book/reading.h"
#include "rules/core/spelling.h"
#include "rules/roster/words.h"

#include <algorithm>

namespace brevet::muster {
namespace {

class LexiconLoader {
public:
    explicit LexiconLoader(const Book& book) : book_(book) {}

    /// The first meaning that a spelling is given holds, so the tables come before the book's own labels.
    Lexicon load(const Block& root) {
        const auto tables = root.blocks("roster");
        for (const auto& table : tables) {
            table.eachItem("same", [&](const Node& group) { alike_.push_back(spellingsIn(group)); });
        }
        for (const auto& table : tables) {
            loadTable(table);
        }
        for (const bool described : {true, false}) {
            for (const auto& field : book_.fields) {
                if (field.slot >= slot::builtinCount && belongsInRoster(field) &&
                    lexicon_.described.contains(field.id) == described) {
                    addField(field);
                }
            }
        }
        return std::move(lexicon_);
    }

    /// Loads only the tables, as this is part of opening every game.
    void check(const Block& root) {
        for (const auto& table : root.blocks("roster")) {
            table.eachItem("same", spellingsIn);
            loadTable(table);
        }
    }

private:
    using Role = Meaning::Role;

    static std::vector<std::string> spellingsIn(const Node& group) {
        std::vector<std::string> spellings;
        for (const auto& item : group.children.empty() ? std::span(&group, 1) : std::span(group.children)) {
            spellings.push_back(Block::singleText(item));
        }
        return spellings;
    }

    void loadTable(const Block& table) {
        table.allowOnly({"describe", "from_name", "ranks", "commands", "units", "fillers", "side_headings",
                         "officer_headings", "same", "word", "count"});
        table.eachItem("describe", [&](const Node& id) { lexicon_.described.insert(fieldNamed(id.text).id); });
        table.eachItem("from_name", [&](const Node& id) { lexicon_.fromName.insert(fieldNamed(id.text).id); });
        for (const auto& word : table.blocks("word")) {
            loadWord(word);
        }
        for (const auto& count : table.blocks("count")) {
            loadCount(count);
        }
        table.eachItem("commands", [&](const Node& group) {
            const auto spellings = spellingsIn(group);
            add(spellings, {.role = Role::Echelon, .level = lexicon_.echelons.size()});
            lexicon_.echelons.push_back(spellings.front());
        });
        for (const auto& heading : table.texts("units")) {
            lexicon_.nameColumns.insert(keyOf(heading));
        }
        add(table.texts("ranks"), {.role = Role::Rank});
        add(table.texts("fillers"), {.role = Role::Filler});
        add(table.texts("side_headings"), {.role = Role::SideHeading});
        add(table.texts("officer_headings"), {.role = Role::OfficerHeading});
    }

    void loadWord(const Block& word) {
        word.allowOnly({"words", "field", "set"});
        word.require("words");
        if (!word.has("field")) {
            word.require("set");
        }
        Meaning meaning{.role = Role::Setting, .sets = settings(word, "set")};
        word.guarded("field", [&](const Node& id) {
            meaning.field = &fieldNamed(id.text);
            meaning.role = Role::Label;
        });
        add(word.texts("words"), meaning);
    }

    void loadCount(const Block& count) {
        count.allowOnly({"words", "field", "per", "when", "set"});
        for (const auto* key : {"words", "field", "per"}) {
            count.require(key);
        }
        const Rate rate{count.number("per").value_or(1), settings(count, "when")};
        if (rate.per <= 0) {
            return count.report("per", phrase("“per” must be more than 0."));
        }
        count.guarded("field", [&](const Node& id) {
            const auto& field = fieldNamed(id.text);
            if (!field.type.is(Type::Base::Number)) {
                throw Refusal(phrase("A strength must be a number."));
            }
            const auto words = count.texts("words");
            for (auto* meaning : add(words, {.role = Role::Label, .field = &field, .sets = settings(count, "set")})) {
                meaning->spelling = words.front();
                meaning->rates.insert(rate.when.empty() ? meaning->rates.end() : meaning->rates.begin(), rate);
            }
        });
    }

    [[nodiscard]] const Field& fieldNamed(const std::string& id) const {
        const auto* field = findById(book_.fields, id);
        if (field == nullptr || !belongsInRoster(*field)) {
            throw unknownWord(phrase("A roster has no field “{id}”.").with("id", id), id, idsOf(book_.fields));
        }
        return *field;
    }

    [[nodiscard]] RosterFields settings(const Block& block, std::string_view key) const {
        RosterFields values;
        for (const auto& table : block.blocks(key)) {
            for (const auto& setting : table.node().children) {
                table.guarded(setting.key, [&](const Node& node) {
                    const auto& field = fieldNamed(node.key);
                    auto value = readValue(Block::singleText(node), field.type, field.id, {});
                    checkBounds(value, field.least, field.most, field.id);
                    values[field.id] = std::move(value);
                });
            }
        }
        return values;
    }

    void addField(const Field& field) {
        auto labels = field.aliases;
        labels.insert(labels.begin(), {field.label, field.id});
        add(labels, {.role = Role::Label, .field = &field});
        if (!field.type.is(Type::Base::Choice)) {
            return;
        }
        for (const auto& option : field.type.choice->options) {
            auto spellings = option.aliases;
            spellings.insert(spellings.begin(), {option.label, option.id});
            add(spellings, {.role = Role::Setting, .sets = {{field.id, option.id}}});
        }
    }

    std::vector<Meaning*> add(const std::vector<std::string>& spellings, Meaning meaning) {
        std::vector<Meaning*> added;
        for (const auto& spelling : spellings) {
            meaning.spelling = spelling;
            const auto words = wordsOf(plainLine(spelling));
            lexicon_.longest = std::clamp(words.size() + 1, lexicon_.longest, mostWords);
            for (const auto& key : keysOf(words)) {
                added.push_back(&lexicon_.meanings.try_emplace(key, meaning).first->second);
            }
        }
        return added;
    }

    /// A phrase's own key, and those with one word written in another of its ways.
    [[nodiscard]] std::set<std::string> keysOf(std::vector<Word> words) const {
        std::set<std::string> keys{keyOf(words)};
        const auto measureKey = [](const std::string& text) { return keyOf("1" + text).substr(1); };
        for (auto& word : words) {
            const auto own = word.key;
            for (const auto& group : alike_) {
                if (words.size() > 1 && std::ranges::count(group, own, measureKey) > 0) {
                    for (const auto& other : group) {
                        word.key = measureKey(other);
                        keys.insert(keyOf(words));
                    }
                }
            }
            word.key = own;
        }
        keys.erase("");
        return keys;
    }

    static constexpr std::size_t mostWords = 8;

    const Book& book_;
    std::vector<std::vector<std::string>> alike_;
    Lexicon lexicon_;
};

} // namespace

const Meaning* Lexicon::find(std::string_view key) const {
    const auto found = meanings.find(key);
    return found == meanings.end() ? nullptr : &found->second;
}

bool Lexicon::expects(const Field& field) const {
    return described.empty() ? field.slot >= slot::builtinCount && field.type.is(Type::Base::Choice)
                             : described.contains(field.id);
}

bool Lexicon::fitsInAName(const Meaning& meaning) const {
    return meaning.role == Meaning::Role::Setting &&
           std::ranges::all_of(meaning.sets, [&](const auto& setting) { return fromName.contains(setting.first); });
}

Lexicon lexiconOf(const Book& book) {
    Book unused;
    Problems foundOnLoading;
    const Loading loading{unused, foundOnLoading};
    const auto merged = mergeLayers(book.texts, loading);
    return LexiconLoader(book).load({merged, loading});
}

} // namespace brevet::muster

void brevet::checkRosterWords(const Block& root) {
    muster::LexiconLoader(root.book()).check(root);
}
