#include "tests/support/app/cli.h"

#include "app/authoring/splice.h"
#include "app/library/packed_book.h"

namespace brevet::tests {

class SpliceTest : public QObject {
    Q_OBJECT

    static void forEachPath(const Node& node, const TomlPath& path,
                            const std::function<void(const Node&, const TomlPath&)>& visit) {
        for (std::size_t index = 0; index < node.children.size(); ++index) {
            const auto& child = node.children[index];
            const auto below = extended(path, node.form == Node::Form::Array ? std::to_string(index) : child.key);
            visit(child, below);
            forEachPath(child, below, visit);
        }
    }

    static Node parsed(const std::string& text) {
        Problems problems;
        return parseToml({.text = text}, problems).value();
    }

    static int valuesIn(const Node& node) {
        int count = node.form == Node::Form::Table || node.form == Node::Form::Array ? 0 : 1;
        for (const auto& child : node.children) {
            count += valuesIn(child);
        }
        return count;
    }

private Q_SLOTS:
    void dottedKeysTakeNoOtherLineWithThem() {
        const std::string first = "[[command]]\nleader.name = 'Hood'\nside = 'grey'\nleader.rank = 2\n";
        const std::string second = "[[command]]\nname = 'Second Brigade of the Left Wing'\n";
        QCOMPARE(without(first + second, {"command", "0"}), second);
        QCOMPARE(withValue(first, {"command", "0"}, "n", "1").substr(0, first.size()), first);
        QVERIFY_THROWS_EXCEPTION(Refusal, without(first, {"command", "0", "leader"}));
        QVERIFY_THROWS_EXCEPTION(Refusal, withValue(first, {"command", "0"}, "leader", "7"));
    }

    void replacesOnlyTheValue() {
        QCOMPARE(withValue("[a] # é\nb = { c = \"é’𝄞\", d = 1 } # keep\n", {"a", "b"}, "d", "22"),
                 "[a] # é\nb = { c = \"é’𝄞\", d = 22 } # keep\n");
        QCOMPARE(withValue("[a]\nb = \"\"\"\nlong\n\"\"\" # keep\nc = 1", {"a"}, "b", "2"), "[a]\nb = 2 # keep\nc = 1");
        QCOMPARE(withValue("[a]\nc = 1", {"a"}, "c", "true"), "[a]\nc = true");
    }

    void addsAKeyInLineWithTheOthers() {
        QCOMPARE(withValue("[[a]]\nlong = 1 # keep\n\n  [[a.b]]\n", {"a", "0"}, "c", "2"),
                 "[[a]]\nlong = 1 # keep\nc    = 2\n\n  [[a.b]]\n");
        QCOMPARE(withValue("a = { b = 1 }", {"a"}, "c", "2"), "a = { b = 1, c = 2 }");
    }

    void removesWithoutTakingComments() {
        QCOMPARE(without("[a]\nb = 1\nc = 2\n", {"a", "b"}), "[a]\nc = 2\n");
        QCOMPARE(without("a = { b = 1, c = 2 }", {"a", "c"}), "a = { b = 1 }");
        QCOMPARE(without("a = [\n  1,\n  2, # two\n]", {"a", "0"}), "a = [\n  2, # two\n]");
        QCOMPARE(without("[[a]]\nb = 1\n\n  [[a.c]]\n  d = 1\n\n# next\n[[a]]\n", {"a", "0"}), "# next\n[[a]]\n");
    }

    void addsItemsAndBlocks() {
        QCOMPARE(withItem("a = [\n  1 # one\n]", {"a"}, "2").value(), "a = [\n  1, # one\n  2,\n]");
        QCOMPARE(withItem("a = [1]", {"a"}, "2").value(), "a = [1, 2]");
        QVERIFY(!withItem("[[a]]", {"a"}, "{}"));
        QCOMPARE(withBlocks("x = 1\n# last\n[[a]]\n", "[[a]]\nb = 1\n", {"a", "0"}),
                 "x = 1\n[[a]]\nb = 1\n\n# last\n[[a]]\n");
    }

    void refusesWhatWouldBreakTheText() {
        VERIFY_CONTAINS(refusalOf([] { withValue("a = ", {}, "a", "1"); }), "valid TOML");
        VERIFY_CONTAINS(refusalOf([] { withValue("[a]\nb.c = 1\n", {"a", "b"}, "d", "1"); }), "in the text");
    }

    void everyPartOfAScenarioCanBeSetOrRemovedAlone() {
        const auto text = readFile(BREVET_SOURCE_DIR "/tests/fixtures/format-1/cold-ford.toml").toStdString();
        const auto root = parsed(text);
        const std::string awkward = "\"a\" \\ # {b}\n\x01 é";
        forEachPath(root, {}, [&](const Node& node, const TomlPath& path) {
            QCOMPARE(valuesIn(parsed(without(text, path))), valuesIn(root) - valuesIn(node));
            if (node.form == Node::Form::Table) {
                const auto edited = parsed(withValue(text, path, "name", tomlString(awkward)));
                QCOMPARE(nodeAt(edited, path)->textOf("name"), awkward);
                QCOMPARE(valuesIn(edited), valuesIn(root) + (node.find("name") == nullptr ? 1 : 0));
            }
        });
    }
};

BREVET_TEST(SpliceTest)

} // namespace brevet::tests

#include "splice_test.moc"
