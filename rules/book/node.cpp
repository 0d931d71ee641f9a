#include "rules/book/node.h"

#include "rules/book/toml_text.h"
#include "rules/core/limits.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace brevet {
namespace {

std::string scalarText(const toml::node& value) {
    if (const auto* text = value.as_string()) {
        return text->get();
    }
    if (const auto* whole = value.as_integer()) {
        return std::to_string(whole->get());
    }
    if (const auto* flag = value.as_boolean()) {
        return flag->get() ? "yes" : "no";
    }
    if (const auto* real = value.as_floating_point()) {
        return fmt::format("{}", real->get());
    }
    if (const auto* time = value.as_time()) {
        return fmt::format("{:02}:{:02}", time->get().hour, time->get().minute);
    }
    const auto date = value.is_date() ? value.as_date()->get() : value.as_date_time()->get().date;
    return fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
}

Node nodeFrom(const toml::node& value, const std::string& file) {
    Node node{.file = file, .line = static_cast<int>(value.source().begin.line)};
    if (const auto* table = value.as_table()) {
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, child] : *table) {
            entries.emplace_back(&key, &child);
        }
        std::ranges::sort(entries, [](const auto& left, const auto& right) {
            return left.first->source().begin < right.first->source().begin;
        });
        node.children.reserve(entries.size());
        for (const auto& [key, child] : entries) {
            node.children.push_back(nodeFrom(*child, file));
            node.children.back().key = key->str();
        }
    } else if (const auto* array = value.as_array()) {
        node.form = Node::Form::Array;
        node.children = mapped(*array, [&](const toml::node& child) { return nodeFrom(child, file); });
    } else {
        const auto form = value.is_number() ? Node::Form::Number : Node::Form::Text;
        node.form = value.is_boolean() ? Node::Form::Flag : form;
        node.text = scalarText(value);
    }
    return node;
}

Problem plainProblem(const toml::parse_error& error, const std::string& file, std::string_view text) {
    const auto here = [&](Message cause, Problem::Kind kind = Problem::Kind::Other) {
        return Problem{file, static_cast<int>(error.source().begin.line), std::move(cause), kind};
    };
    const auto lines = split(text, '\n');
    const auto& line = lines[std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1];
    const auto equals = line.find('=');
    const auto value = equals == std::string::npos ? "" : std::string(trimmed(line.substr(equals + 1)));
    const auto typed = plainPunctuation(value);
    if (!value.starts_with('"') && std::ranges::count(typed, '"') > std::ranges::count(value, '"')) {
        return here(phrase("This line has curly quotes. Use straight ones: \"like this\"."));
    }
    if (error.description().find("redefine") != std::string_view::npos) {
        return here(phrase("This is set twice. A second block of the same kind needs its own [[heading]]."));
    }
    if (!value.empty() && value.find_first_of("\"'[{") == std::string::npos) {
        return here(phrase("Put this value in straight quotes: \"{value}\".").with("value", value),
                    Problem::Kind::UnquotedText);
    }
    return here(phrase("This is not valid TOML. Check its quotes, commas and brackets. ({detail})")
                    .with("detail", error.description()));
}

} // namespace

Message Problem::message() const {
    return sentences({literal(line > 0 ? fmt::format("{}:{}:", file, line) : file + ":"), cause});
}

const Node* Node::find(std::string_view childKey) const {
    return firstWhere(children, [&](const Node& child) { return child.key == childKey; });
}

Node* Node::find(std::string_view childKey) {
    return firstWhere(children, [&](const Node& child) { return child.key == childKey; });
}

std::string Node::textOf(std::string_view childKey) const {
    const auto* child = find(childKey);
    return child != nullptr ? child->text : "";
}

std::optional<Node> parseToml(const SourceFile& file, Problems& problems) {
    const auto& text = file.text;
    try {
        if (text.size() > limits::bookBytes) {
            throw Refusal(phrase("The file is larger than 2 MB."));
        }
        checkIsText(text);
        if (auto excess = excessIn(file.name, text)) {
            problems.push_back(std::move(*excess));
            return std::nullopt;
        }
        return nodeFrom(toml::parse(withPlainSpaces(text)), file.name);
    } catch (const Refusal& refusal) {
        problems.push_back({file.name, 0, refusal.reason});
    } catch (const toml::parse_error& error) {
        problems.push_back(plainProblem(error, file.name, withPlainSpaces(text)));
    }
    return std::nullopt;
}

std::string tomlString(std::string_view text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

} // namespace brevet
