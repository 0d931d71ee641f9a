#include "tests/support/engine/table.h"

#include "rules/play/subjects.h"

namespace brevet::tests {
namespace {

QString plainText(const Value& value) {
    return value.isFlag() ? (value.flag() ? "yes" : "no")
                          : QString::fromStdString(value.isNumber() ? value.number().toString() : value.text());
}

} // namespace

BookTexts tinyBook(const std::string& more) {
    return {{Layer::Rules, "tiny.toml", R"(format = 1
rules = { id = "tiny", name = "Tiny", turn = "15 min" }
scenario = { id = "tiny", name = "Tiny", start = "09:00" }
phase = [{ id = "move" }, { id = "fire" }]
field = [{ id = "figures", type = "int", default = 6, min = 0, strength = true }]
side = [{ name = "Blue" }, { name = "Red" }]
command = [
  { name = "First Brigade", side = "blue", leader = { name = "Smith" }, units = [{ name = "A1" }, { name = "A2" }] },
  { name = "Second Brigade", side = "blue", units = [{ name = "A3" }] },
  { name = "Red Brigade", side = "red", units = [{ name = "B1" }, { name = "B2" }] },
])"},
            {Layer::Scenario, "more.toml", "format = 1" + std::string(more.starts_with('\n') ? "" : "\n") + more}};
}

QString problemsOf(const std::string& more) {
    return refusalOf([&] { loadBook(tinyBook(more)); });
}

Table::Table(const std::string& more, const Inputs& options)
    : book(loadBook(tinyBook(more))), state(stateBeforeStart(*book, "", options)) {
    act(act::Start{});
}

Entry Table::act(const Action& action, const std::vector<std::optional<int>>& faces) {
    auto entry = performOrRefuse(*book, state, action, {.typed = faces, .stream = stream});
    entry.changes.applyTo(state);
    stream.position = entry.streamPosition;
    return entry;
}

Entry Table::resolve(const std::string& procedure, const Inputs& inputs, const std::vector<std::optional<int>>& faces) {
    return act(act::Do{.procedure = procedure, .inputs = inputs}, faces);
}

Entry Table::set(const std::string& subject, const Inputs& fields) {
    return act(act::Set{subject, fields});
}

Entry Table::next(Owed owed) {
    return act(act::Next{.owed = owed});
}

Entry Table::nextTurn(Owed owed) {
    return act(act::Next{.owed = owed, .wholeTurn = true});
}

QString Table::ask(const std::string& formula) const {
    const Draft draft(*book, state);
    const auto compiled = Compiler(*book).formula(formula);
    return QString::fromStdString(typedText(draft, draft.evaluate(compiled), compiled.type));
}

QStringList Table::due() const {
    QStringList items;
    for (const auto& item : state.due) {
        items << QString::fromStdString(item.procedure + ":" + typedText(Draft(*book, state), item.subject, {}));
    }
    return items;
}

QMap<QString, QString> Table::odds(const std::string& procedure, const Inputs& inputs, const std::string& name) const {
    const auto all = oddsOf(*book, state, act::Do{.procedure = procedure, .inputs = inputs});
    QMap<QString, QString> chances;
    for (const auto& outcome : all.outcomes) {
        if (name.empty()) {
            chances[QString::fromStdString(outcome.id)] = QString::fromStdString(outcome.chance.toString());
        }
    }
    for (const auto& value : all.values) {
        if (value.id != name) {
            continue;
        }
        for (const auto& [each, chance] : value.chances) {
            chances[plainText(each)] = QString::fromStdString(chance.toString());
        }
    }
    return chances;
}

QString valueOf(const Entry& entry, const std::string& name) {
    for (const auto& [id, value] : entry.values) {
        if (id == name) {
            return plainText(value);
        }
    }
    return "no such value";
}

QString summaryOf(const Entry& entry, const std::string& side) {
    return QString::fromStdString(render(entry.summaryFor(side.empty() ? Viewer::umpire() : Viewer::side(side))));
}

} // namespace brevet::tests
