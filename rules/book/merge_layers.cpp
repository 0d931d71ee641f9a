#include "rules/book/loaders.h"

#include "rules/book/stages.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

namespace brevet {

void checkFormat(const Block& file) {
    constexpr std::string_view newestFormat = "1";
    if (!file.has("format")) {
        file.report("format", phrase("The file must begin with the line: format = 1"));
    } else if (file.text("format") != newestFormat) {
        file.report("format",
                    phrase("This file has format {format}, and this Brevet reads format 1. It may need a newer Brevet.")
                        .with("format", file.text("format")));
    }
}

namespace {

std::size_t valuesIn(const Node& node) {
    auto count = node.children.size();
    for (const auto& child : node.children) {
        count += valuesIn(child);
    }
    return count;
}

class Merger {
public:
    explicit Merger(Loading loading) : loading_(loading) {}

    void add(Node document, Layer layer) {
        if (layer != layer_) {
            finishLayer();
            layer_ = layer;
        }
        for (auto& entry : document.children) {
            const bool isHeading = entry.key == "rules" || entry.key == "scenario";
            if (entry.key == "format") {
                continue;
            }
            // So many keys are mostly unknown ones, and looking each up would take quadratic time.
            if (root.children.size() > limits::problems) {
                return;
            }
            if (isHeading && root.find(entry.key) != nullptr) {
                loading_.report(entry, phrase("There is already a [{key}] heading.").with("key", entry.key));
            } else if (isHeading || (entry.form != Node::Form::Array && entry.form != Node::Form::Table)) {
                root.children.push_back(std::move(entry));
            } else {
                addBlocks(std::move(entry), layer);
            }
        }
    }

    /// Stages inherit layer by layer, so that a rule set's still load under a scenario that replaces what they follow.
    void finishLayer() {
        auto* procedures = root.find("procedure");
        for (const auto& [name, place] : places_) {
            if (procedures == nullptr || place.layer != layer_ || !name.starts_with("procedure/")) {
                continue;
            }
            auto& block = procedures->children[place.index];
            if (block.find("stage_of") != nullptr) {
                inheritInputs(block, procedures->children, loading_);
            } else if (place.stageOf) {
                block.children.push_back(*place.stageOf);
            }
        }
    }

    Node root;

private:
    struct Place {
        std::size_t index;
        Layer layer;
        /// Of the block that was replaced here. What replaces a stage is still handed the inputs that it declares.
        std::optional<Node> stageOf;
    };

    void addBlocks(Node entry, Layer layer) {
        if (root.find(entry.key) == nullptr) {
            root.children.push_back(
                {.form = Node::Form::Array, .key = entry.key, .file = entry.file, .line = entry.line});
        }
        auto& blocks = root.find(entry.key)->children;
        const auto kind = entry.key;
        for (auto& block : entry.form == Node::Form::Array ? std::move(entry.children) : std::vector{entry}) {
            // Choices with one id add up instead, and two totals may each have a modifier of the same name.
            const auto id = kind == "choice" ? "" : block.textOf("id");
            const auto [known, isNew] =
                places_.try_emplace(join({kind, id, block.textOf("to")}, "/"), Place{blocks.size(), layer});
            if (isNew || id.empty()) {
                blocks.push_back(std::move(block));
            } else if (known->second.layer == layer) {
                Block(block, loading_).reportUsedTwice("", id);
            } else {
                known->second.layer = layer;
                if (const auto* stageOf = blocks[known->second.index].find("stage_of")) {
                    known->second.stageOf = *stageOf;
                }
                blocks[known->second.index] = std::move(block);
            }
        }
    }

    Loading loading_;
    Layer layer_ = Layer::Rules;
    std::map<std::string, Place> places_;
};

} // namespace

Node mergeLayers(const BookTexts& texts, Loading loading) {
    Merger merger(loading);
    std::size_t bytes = 0;
    std::size_t files = 0;
    for (const auto& file : texts) {
        if (file.layer != Layer::Overlay) {
            merger.root.file = file.name;
            bytes += file.text.size();
            ++files;
        }
    }
    if (bytes > limits::bookBytes || files > limits::bookFiles) {
        loading.report(merger.root,
                       phrase("A rule set and its scenario can have at most 100 files and 2 MB together."));
        return merger.root;
    }
    std::size_t values = 0;
    for (const auto& file : texts) {
        if (file.layer == Layer::Overlay || file.name.find('/') != std::string::npos) {
            continue;
        }
        if (auto document = parseToml(file, loading.problems)) {
            values += valuesIn(*document);
            if (values > limits::bookValues) {
                loading.report(*document, phrase("A rule set and its scenario can have at most {most} values.")
                                              .with("most", std::int64_t{limits::bookValues}));
                break;
            }
            checkFormat({*document, loading});
            merger.add(std::move(*document), file.layer);
        }
    }
    merger.finishLayer();
    return std::move(merger.root);
}

} // namespace brevet
