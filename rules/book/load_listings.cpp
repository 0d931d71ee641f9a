// The orders of battle and the objectives.
#include "rules/book/loaders.h"

#include "rules/book/reading.h"
#include "rules/core/limits.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

struct Listed {
    Block block;
    Kind kind;
    /// The position of the command inside whose block it is written.
    std::optional<std::size_t> within;
};

/// Every subject in the order of its position: sides first, and each command followed by what is written inside it.
std::vector<Listed> listedSubjects(const Block& root) {
    std::vector<Listed> found;
    for (const auto id : kindIds) {
        const auto kind = *kindNamed(id);
        for (const auto& block : root.blocks(id)) {
            const auto position = found.size();
            found.push_back({block, kind, {}});
            if (kind != Kind::Command) {
                continue;
            }
            for (const auto& leader : block.blocks("leader")) {
                found.push_back({leader, Kind::Leader, position});
            }
            for (const auto& unit : block.blocks("units")) {
                found.push_back({unit, Kind::Unit, position});
            }
        }
    }
    if (found.size() > limits::subjects) {
        found.back().block.report("name", tooManySubjects());
        found.clear();
    }
    return found;
}

void readFields(const Block& block, std::vector<std::string> otherKeys, Listing& listing) {
    for (const auto& field : block.book().fields) {
        if (!includes(field.kinds, listing.kind) || !field.lasting) {
            continue;
        }
        otherKeys.push_back(field.id);
        block.guarded(field.id, [&](const Node& node) {
            auto value = block.valueOf(node, field.type);
            checkBounds(value, field.least, field.most, field.id);
            listing.fields[field.slot] = std::move(value);
        });
    }
    block.allowOnly(otherKeys);
}

std::uint32_t sideColourOf(const Block& block, std::size_t position) {
    static constexpr std::array<std::pair<std::string_view, std::uint32_t>, 8> named{{{"blue", 0x24508F},
                                                                                      {"grey", 0x6B6357},
                                                                                      {"red", 0xA3342B},
                                                                                      {"green", 0x2F6B45},
                                                                                      {"purple", 0x6A3F8F},
                                                                                      {"brown", 0x8A5A1C},
                                                                                      {"teal", 0x1D6B73},
                                                                                      {"black", 0x2E3136}}};
    // A book may have a field of that name, and then the key is the field's.
    const auto* field = findById(block.book().fields, "colour");
    if (!block.has("colour") || (field != nullptr && includes(field->kinds, Kind::Side))) {
        return named.at(position % named.size()).second;
    }
    return named.at(block.oneOf("colour", mapped(named, [](const auto& each) { return std::string(each.first); })))
        .second;
}

/// Side and presence pass down the chain of command wherever a member does not state its own.
void inherit(Book& book, const std::vector<Listed>& listed, std::size_t position) {
    auto& fields = book.listings[position].fields;
    auto superior = position;
    bool sideIsWritten = false;
    for (int level = 0; book.listings[superior].fields[slot::parent].isSubject(); ++level) {
        if (level == limits::nesting) {
            return listed[position].block.report("parent", phrase("A command cannot be under itself."));
        }
        superior = indexOf(book.listings[superior].fields[slot::parent].subject());
        sideIsWritten = sideIsWritten || listed[superior].block.has("side");
        const auto& above = book.listings[superior].fields;
        for (const std::size_t inherited : {slot::side, slot::presence}) {
            if (above.contains(inherited)) {
                fields.try_emplace(inherited, above.at(inherited));
            }
        }
    }
    const auto kind = listed[position].kind;
    if (kind == Kind::Side) {
        fields[slot::side] = subjectAt(position);
    }
    if (!fields.contains(slot::side) && !sideIsWritten && kind != Kind::Objective && kind != Kind::Marker) {
        listed[position].block.require("side");
    }
}

void numberTheUnits(Book& book, const std::vector<Listed>& listed) {
    std::set<Number> taken;
    for (std::size_t position = 0; position < listed.size(); ++position) {
        const auto& fields = book.listings[position].fields;
        if (fields.contains(slot::number) && !taken.insert(fields.at(slot::number).number()).second) {
            listed[position].block.report(
                "number",
                phrase("The label number {number} is already taken.").with("number", fields.at(slot::number).number()));
        }
    }
    std::vector<Listing*> unnumbered;
    for (auto& listing : book.listings) {
        if (listing.kind == Kind::Unit && !listing.fields.contains(slot::number)) {
            unnumbered.push_back(&listing);
        }
    }
    const auto sideOf = [](const Listing* unit) {
        const auto side = unit->fields.find(slot::side);
        return side != unit->fields.end() && side->second.isSubject() ? indexOf(side->second.subject()) : 0;
    };
    std::ranges::stable_sort(unnumbered, {}, sideOf);
    Number last = 0;
    for (std::size_t position = 0; position < unnumbered.size(); ++position) {
        const bool newSide = position > 0 && sideOf(unnumbered[position]) != sideOf(unnumbered[position - 1]);
        last = newSide ? firstLabelOfNextSide(last) : last + 1;
        while (!taken.insert(last).second) {
            last = last + 1;
        }
        unnumbered[position]->fields[slot::number] = last;
    }
}

} // namespace

Message tooManySubjects() {
    return phrase("A game can have at most {most} units, leaders and markers.")
        .with("most", std::int64_t{limits::subjects});
}

Number firstLabelOfNextSide(Number highest) {
    constexpr int block = 50;
    return Number((highest / block).ceil()) * block + 1;
}

void declareSubjects(const Block& root) {
    auto& book = root.book();
    for (const auto& [block, kind, within] : listedSubjects(root)) {
        block.require("name");
        const auto id = block.has("id") ? block.id() : slug(block.text("name"));
        if (id.empty() && block.has("name")) {
            block.require("id");
        }
        if (!book.subjectIds.try_emplace(id, Vocabulary::KnownSubject{subjectAt(book.listings.size()), kind}).second) {
            block.reportUsedTwice("id", id);
        }
        book.listings.push_back({id, kind, block.texts("aliases"), block.words("briefing")});
    }
}

void loadListings(const Block& root) {
    auto& book = root.book();
    const auto listed = listedSubjects(root);
    for (std::size_t position = 0; position < listed.size(); ++position) {
        const auto& [block, kind, within] = listed[position];
        auto& listing = book.listings[position];
        if (within) {
            listing.fields[slot::parent] = subjectAt(*within);
            for (const auto& shared : listed[*within].block.blocks("each")) {
                if (kind == Kind::Unit) {
                    readFields(shared, {}, listing);
                }
            }
        }
        std::vector<std::string> otherKeys{"id", "aliases"};
        if (kind == Kind::Side) {
            otherKeys.insert(otherKeys.end(), {"briefing", "colour"});
            listing.colour = sideColourOf(block, position);
        }
        if (kind == Kind::Command) {
            otherKeys.insert(otherKeys.end(), {"leader", "units", "each"});
        }
        readFields(block, otherKeys, listing);
    }
    for (std::size_t position = 0; position < listed.size(); ++position) {
        inherit(book, listed, position);
    }
    numberTheUnits(book, listed);
}

} // namespace brevet
