#include "tests/fuzz/targets.h"

#include "app/authoring/splice.h"

#include <QString>

#include <algorithm>
#include <set>

namespace brevet::tests {
namespace {

/// Every single value of a file, under its path. Positions in arrays are left out, since edits shift them.
using Leaves = std::multiset<std::string>;

void addLeaves(const Node& node, const std::string& path, Leaves& leaves) {
    if (node.form != Node::Form::Table && node.form != Node::Form::Array) {
        leaves.insert(path + '=' + node.text);
    }
    for (const auto& child : node.children) {
        addLeaves(child, node.form == Node::Form::Table ? path + '/' + child.key : path, leaves);
    }
}

class SpliceTrial {
public:
    explicit SpliceTrial(std::string text) : text_(std::move(text)) {}

    /// Tries each edit at each place. One may be refused, but none may change any other value.
    bool run() {
        Problems problems;
        if (const auto root = parseToml({.text = text_}, problems)) {
            addLeaves(*root, "", leaves_);
            check([&] { return withBlocks(text_, "[[added]]\nx = 7\n"); }, {}, "/added/x=7");
            visit(*root, {}, "");
        }
        return edits_ > 0;
    }

private:
    void visit(const Node& node, const TomlPath& path, const std::string& name) {
        constexpr int mostPlaces = 40;
        if (++places_ > mostPlaces) {
            return;
        }
        if (node.form == Node::Form::Table && node.find("added") == nullptr) {
            check([&] { return withValue(text_, path, "added", "7"); }, {}, name + "/added=7");
        }
        if (node.form == Node::Form::Array) {
            check([&] { return withItem(text_, path, "7"); }, {}, name + "=7");
        }
        for (std::size_t index = 0; index < node.children.size(); ++index) {
            const auto& child = node.children[index];
            const bool keyed = node.form == Node::Form::Table;
            const auto childPath = extended(path, keyed ? child.key : std::to_string(index));
            const auto childName = keyed ? name + '/' + child.key : name;
            Leaves own;
            addLeaves(child, childName, own);
            check([&] { return without(text_, childPath); }, own, "");
            if (keyed) {
                check([&] { return withValue(text_, path, child.key, "7"); }, own, childName + "=7");
            }
            visit(child, childPath, childName);
        }
    }

    void check(const std::function<std::optional<std::string>()>& edit, const Leaves& gone, const std::string& added) {
        std::optional<std::string> edited;
        if (!isAccepted([&] { edited = edit(); }) || !edited) {
            return;
        }
        ++edits_;
        Leaves wanted;
        std::ranges::set_difference(leaves_, gone, std::inserter(wanted, wanted.end()));
        if (!added.empty()) {
            wanted.insert(added);
        }
        Problems problems;
        Leaves found;
        addLeaves(parseToml({.text = *edited}, problems).value(), "", found);
        insist(found == wanted, "an edit changes only what it is meant to, but gave:\n" + *edited);
    }

    std::string text_;
    Leaves leaves_;
    int places_ = 0;
    int edits_ = 0;
};

} // namespace

bool fuzzSplice(std::string_view text) {
    // The editor hands the splicer UTF-8 with LF line ends.
    return SpliceTrial(QString::fromStdString(std::string(text)).remove('\r').toStdString()).run();
}

} // namespace brevet::tests
