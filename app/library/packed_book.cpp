#include "app/library/packed_book.h"

#include "rules/book/modules.h"
#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

bool isControlLetter(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
}

/// Between triple quotes a packed file stays readable, and can be mended in any text editor.
std::string verbatimString(const std::string& text) {
    const bool fits =
        text.find("'''") == std::string::npos && !text.ends_with('\'') && std::ranges::none_of(text, [](char letter) {
            return isControlLetter(letter) && letter != '\n' && letter != '\t';
        });
    return fits ? "'''\n" + text + "'''" : tomlString(text);
}

/// One string, or a list of them where the loader would find one too long.
std::string packedText(const std::string& text) {
    if (auto whole = verbatimString(text); whole.size() <= limits::textBytes) {
        return whole;
    }
    // An escape takes up to six bytes for one.
    constexpr std::size_t pieceBytes = limits::textBytes / 8;
    std::string list = "[";
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        end = std::min(begin + pieceBytes, text.size());
        while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
            ++end;
        }
        list += verbatimString(text.substr(begin, end - begin)) + ',';
    }
    return list + ']';
}

/// The editor saves these files under their names, so a name must not lead out of the folder.
bool isPackableName(const SourceFile& file) {
    if (const auto module = moduleOf(file); module != slug(module)) {
        return false;
    }
    auto name = nameInItsFolder(file);
    if (name.starts_with("texts/")) {
        name.remove_prefix(name.find('/') + 1);
    }
    return lowerCase(name).ends_with(".toml") && !name.starts_with('.') &&
           name.find_first_of("/\\:") == std::string_view::npos && std::ranges::none_of(name, isControlLetter);
}

} // namespace

std::string packed(const BookTexts& files) {
    std::string text = "# A scenario for Brevet, packed as one file.\nformat = 1\n";
    for (const auto& file : files) {
        const auto folder = file.name.substr(0, file.name.size() - nameInItsFolder(file).size());
        const auto name = isPackableName(file) ? file.name : folder + slug(nameInItsFolder(file)) + ".toml";
        text += fmt::format("\n[[packed]]\nlayer = \"{}\"\nname  = {}\ntext  = {}\n",
                            file.layer == Layer::Rules ? "rules" : "scenario", tomlString(name), packedText(file.text));
    }
    return text;
}

BookTexts unpacked(SourceFile file) {
    Problems reportedOnLoading;
    const auto document = parseToml(file, reportedOnLoading);
    const auto* parts = document && document->textOf("format") == "1" ? document->find("packed") : nullptr;
    if (parts == nullptr) {
        return {std::move(file)};
    }
    const auto refuse = [&](const Node& where, Message cause) {
        throw Refusal(Problem{file.name, where.line, std::move(cause)}.message());
    };
    if (parts->children.empty() || parts->children.size() > limits::bookFiles || document->children.size() != 2) {
        refuse(*parts, phrase("A packed file holds 1 to 100 [[packed]] blocks and nothing else."));
    }
    BookTexts files;
    for (const auto& part : parts->children) {
        const auto layer = part.textOf("layer");
        SourceFile inner{layer == "rules" ? Layer::Rules : Layer::Scenario, part.textOf("name"), part.textOf("text")};
        const auto same = [&](const SourceFile& other) {
            return other.layer == inner.layer && lowerCase(other.name) == lowerCase(inner.name);
        };
        if ((layer != "rules" && layer != "scenario") || !isPackableName(inner) || part.find("text") == nullptr ||
            std::ranges::any_of(files, same)) {
            refuse(
                part,
                phrase(
                    "This packed file is damaged. Each part needs a layer, a text and a plain file name of its own."));
        }
        for (const auto& piece : part.find("text")->children) {
            inner.text += piece.text;
        }
        files.push_back(std::move(inner));
    }
    return files;
}

} // namespace brevet
