#include "app/server/form_json.h"

#include "app/report/chances.h"
#include "app/report/json.h"
#include "app/table/form_briefs.h"
#include "app/table/form_pad.h"
#include "app/table/form_stages.h"
#include "app/table/observation.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"

namespace brevet {
namespace {

QJsonArray keysJson(const std::vector<Pad::Key>& keys, const Speech& speech) {
    return arrayOf(keys, [&](const Pad::Key& key) {
        return QJsonObject{
            {"label", speech.text(key.label)}, {"text", qt(key.text)}, {"appends", key.does == Pad::Key::Does::Append}};
    });
}

QString kindOfRow(const FormRow& row) {
    if (row.isRole() || row.type.base == Type::Base::Choice) {
        return row.type.isList ? "several" : "one";
    }
    if (row.type.is(Type::Base::Flag)) {
        return "tick";
    }
    // A phone's number pad has neither a minus nor a colon.
    const bool isPlain = row.type.measure == Type::Measure::Distance ||
                         (row.type.measure != Type::Measure::Time && row.least && *row.least >= 0);
    return row.type.is(Type::Base::Number) && isPlain ? "number" : "text";
}

struct FormWriter {
    const Scene& scene;
    const FormModel& form;
    const Viewer& viewer;
    const Speech& speech;
    Draft draft = scene.draft();
    Binding binding = orNothing([&] {
        auto probe = draft;
        return bindInputs(probe, *form.procedure, form.entries.inputs);
    });

    [[nodiscard]] bool isViewers(SubjectRef subject) const {
        return Audience::side(draft.sideOf(subject)).includes(viewer);
    }

    [[nodiscard]] bool mayFill(const FormRow& row, SubjectRef subject) const {
        const auto* role = findById(form.procedure->inputs, row.name);
        if (role == nullptr || std::ranges::count(split(row.value, ','), draft.idOf(subject)) > 0) {
            return true;
        }
        const auto lead = form.procedure->leadRole();
        const bool acts = lead && role == &form.procedure->inputs[*lead];
        const bool isOwnCounter =
            viewer.isSide() && isViewers(subject) && !includes(role->type.kinds, draft.kindOf(subject));
        return (!acts || isViewers(subject)) && !isOwnCounter && binding.procedure != nullptr &&
               orNothing([&] { return !objectionTo(draft.renewed(), *role, subject, binding.inputs); });
    }

    [[nodiscard]] QJsonArray candidatesJson(const FormRow& row) const {
        auto subjects = filtered(draft.everyOne(row.type.kinds), [&](SubjectRef each) { return mayFill(row, each); });
        // Whoever is picked after the actor is most often an enemy.
        const auto actors = binding.procedure != nullptr ? binding.lead().items() : Value::List();
        const auto actorsSide = actors.empty() ? viewer.sideId() : draft.sideOf(actors.front());
        std::ranges::stable_partition(subjects, [&](SubjectRef each) { return draft.sideOf(each) != actorsSide; });
        return arrayOf(subjects, [&](SubjectRef subject) {
            const auto number = draft.kindOf(subject) == Kind::Unit && isViewers(subject)
                                    ? labelNumberOf(draft, subject)
                                    : std::nullopt;
            const auto name = number ? sentences({plainNumber(*number), literal("·"), draft.nameOf(subject)})
                                     : withNamesakesApart(draft.nameOf(subject), draft);
            const auto& side = draft.stored(subject, slot::side);
            return QJsonObject{{"id", qt(draft.idOf(subject))},
                               {"label", speech.text(name)},
                               {"group", side.isSubject() ? speech.text(draft.nameOf(side.subject())) : QString()}};
        });
    }

    /// The desk sets a role's rows in its box. Here each must say whose it is.
    [[nodiscard]] Message labelOf(const FormRow& row) const {
        const bool isInBox = row.place == FormRow::Place::Box && row.name.find('.') != std::string::npos;
        const auto owner = isInBox ? bookPhrase(form.procedure->inputs[row.box].label) : row.owner;
        return owner.empty() ? row.label : labelled(owner, row.label);
    }

    [[nodiscard]] QJsonObject rowJson(const FormRow& row) const {
        const auto* role = findById(form.procedure->inputs, row.name);
        const bool isBlank = row.isGap && !row.isQuestion;
        QJsonObject object{{"name", qt(row.name)},
                           {"label", speech.text(labelOf(row))},
                           {"kind", kindOfRow(row)},
                           {"value", isBlank ? QString() : qt(row.value)},
                           {"words", speech.text(row.words)},
                           {"hint", row.isRole() ? QString() : speech.text(row.hint)},
                           {"essential", row.place == FormRow::Place::Essential},
                           {"optional", row.isRole() && (role == nullptr || !role->required)},
                           {"gap", row.isGap},
                           {"question", row.isQuestion},
                           {"fault", row.atFault && !form.isUnfinished},
                           {"more", !row.shown}};
        // A counter stands under its own id, whoever plays its part.
        if (row.isRole() && binding.typed.contains(row.name)) {
            object["value"] = qt(binding.typed.at(row.name));
        }
        object["choices"] =
            row.isRole() ? candidatesJson(row) : arrayOf(row.choices, [&](const FormRow::Choice& choice) {
                return QJsonObject{{"id", qt(choice.id)}, {"label", speech.text(choice.label)}, {"group", ""}};
            });
        // The phone's own keyboard has the digits.
        const auto isSign = [](const Pad::Key& key) { return key.text == "½" || key.text == "cm"; };
        object["keys"] =
            keysJson(row.type.is(Type::Base::Number) ? filtered(padFor(scene, form, row, speech).keys, isSign)
                                                     : std::vector<Pad::Key>(),
                     speech);
        return object;
    }

    [[nodiscard]] QJsonObject throwJson(const ThrowBox& box) const {
        auto pad = padFor(box);
        pad.list.insert(pad.list.end(), pad.keys.begin(), pad.keys.end());
        const auto& side = scene.book()->subjectIds.find(box.asked.side);
        const bool namesSide = viewer.isUmpire() && side != scene.book()->subjectIds.end();
        return {{"key", qt(box.asked.key)},
                {"dice", speech.text(namesSide ? labelled(draft.nameOf(side->second.ref), box.asked.diceName())
                                               : box.asked.diceName())},
                {"heading", speech.text(box.heading())},
                {"readBack", speech.text(box.readBack())},
                {"fault", !box.fault.empty()},
                {"open", box.isOpen()},
                {"fixed", box.call.rolled},
                {"keys", keysJson(pad.list, speech)}};
    }

    /// Those after an open throw are listed only on a guess.
    [[nodiscard]] QJsonArray throwsJson() const {
        QJsonArray boxes;
        for (const auto& box : filtered(form.throws, [](const ThrowBox& each) { return !each.isSpare; })) {
            boxes.append(throwJson(box));
            if (box.isOpen()) {
                break;
            }
        }
        return boxes;
    }
};

} // namespace

QString oddsText(const Message& title, const std::vector<OddsBar>& bars, const Speech& speech) {
    QStringList parts;
    for (const auto& bar : bars) {
        parts << speech.text(labelled(bar.label, literal(percentText(bar.chance))));
    }
    const auto odds = literal(parts.join(" · "));
    return speech.text(title.empty() || parts.isEmpty() ? odds : sentences({title, literal("—"), odds}));
}

QJsonObject formJson(const Scene& scene, FormModel form, const Viewer& viewer, const Speech& speech) {
    const auto outlook = form.toWeigh ? outlookOf(scene, *form.toWeigh, {}, {}, form.soundCalls) : Outlook();
    if (viewer.isUmpire()) {
        form.heed(outlook);
    }
    const auto bars = oddsInBrief(outlook.bars);
    const FormWriter writer{scene, form, viewer, speech};
    const auto rows = filtered(form.rows, [](const FormRow& row) { return row.applies && row.enabled; });
    const auto stages = stagesAround(*scene.book(), *form.procedure, form.skip.has_value());
    const auto named = filtered(form.parties, [](const Party& party) { return !party.name.empty(); });
    return {
        {"title", speech.bookText(form.procedure->label)},
        {"parties",
         textsJson(mapped(named, [](const Party& party) { return labelled(party.label, party.name); }), speech)},
        {"stages", textsJson(stages.names, speech)},
        {"stage", static_cast<int>(stages.current)},
        {"rows", arrayOf(rows, [&](const FormRow& row) { return writer.rowJson(row); })},
        {"rolls", form.procedure->rollsDice},
        {"throws", writer.throwsJson()},
        {"working", speech.text(linesOf({workingInBrief(form.working, true), workingInBrief(form.opposing, true)}))},
        {"odds", bars.size() > 1 ? oddsText(outlook.title, bars, speech) : QString()},
        {"caution", speech.text(form.caution)},
        {"refusal", form.refusal && !form.isUnfinished ? speech.text(form.refusal->reason) : QString()},
        {"overrulable", viewer.isUmpire() && form.refusal && form.refusal->overrulable},
        {"unfinished", form.isUnfinished || !form.question.empty()},
        {"due", form.skip.has_value()},
        {"skippable", form.skip && (viewer.isUmpire() || form.procedure->playersChoice)}};
}

} // namespace brevet
