#include "app/report/sheets/authors_words.h"

#include "app/report/sheets/chart_tables.h"
#include "rules/core/spelling.h"
#include "rules/play/status.h"
#include "rules/play/transition.h"

namespace brevet::paper {
namespace {

State listedFor(const Draft& game, const Knowledge& known) {
    const auto& book = game.book();
    auto state = calculatorState(book, game.fact(Fact::Scale).text(), book.startTime);
    for (const auto& option : book.options) {
        if (known.sees(option) && option.type.base != Type::Base::Subject) {
            state.setup.options[option.id] = game.option(option.id);
        }
    }
    return state;
}

Basis basisOfFigure(const Formula& figure, const Draft& listed) {
    std::vector<const Cell*> cells;
    const auto draft = listed.renewed();
    Context context{.situation = draft, .cells = &cells};
    orNothing([&] { return figure.evaluate(context); });
    return cells.empty() ? Basis::Unstated : std::ranges::max(mapped(cells, &Cell::basis));
}

Message headingOfTopic(Advice::Topic topic) {
    if (topic == Advice::Topic::Situation) {
        return phrase("The situation");
    }
    return topic == Advice::Topic::Victory ? phrase("How the game is won") : phrase("Special rules");
}

/// In columns a heading runs into its paragraph. Across a whole page it stands beside it.
void addParagraph(Handout& handout, const QString& heading, const QString& words) {
    auto& blocks = handout.blocks;
    if (heading.isEmpty()) {
        blocks.emplace_back(Text{words});
    } else if (handout.mostPages > 0) {
        blocks.emplace_back(Text{heading, Style::Caption});
        blocks.emplace_back(Text{words});
    } else {
        if (!std::holds_alternative<Table>(blocks.back())) {
            blocks.emplace_back(Table{.columns = {{}, {.fit = Column::Fit::Rest}}});
        }
        std::get<Table>(blocks.back()).rows.push_back({{Box(heading, Style::Strong), words}});
    }
    const QString all = heading + words;
    if (all.contains(signOfBasis(Basis::House)) || all.contains(signOfBasis(Basis::Mine))) {
        handout.footnote = handout.speech.text(keyToSigns());
    }
}

} // namespace

AuthorsWords::AuthorsWords(const Draft& game, const Viewer& viewer, Speech speech)
    : known_(game, viewer), speech_(std::move(speech)), listedState_(listedFor(game, known_)),
      listed_(game.book(), listedState_) {}

QString AuthorsWords::of(const Wording& wording) const {
    known_.renew();
    auto message = wording ? orNothing([&] { return known_.say(wording); }) : Message();
    for (auto& part : message.parts) {
        const auto figure = std::ranges::find(wording.placeholders, part.fills, &Formula::source);
        const auto sign = signOfBasis(basisOfFigure(*figure, listed_));
        if (!sign.isEmpty()) {
            // The number stays, since plurals go by it.
            part = {
                .text = QString(speech_.text(part) + sign).toStdString(), .number = part.number, .fills = part.fills};
        }
    }
    return speech_.text(message);
}

Value AuthorsWords::valueOfDefinition(const std::string& id) const {
    const auto* definition = findById(known_.book().definitions, id);
    if (definition == nullptr || !definition->parameters.empty()) {
        return {};
    }
    known_.renew();
    return orNothing([&] { return known_.valueOf(definition->body).value_or(Value()); });
}

bool AuthorsWords::isForTheReader(const Advice& advice) const {
    known_.renew();
    return keepersOf(advice.secretTo, listed_.renewed()).includes(viewer()) &&
           (!advice.when || orNothing([&] { return known_.valueOf(advice.when); }) == Value(true));
}

bool AuthorsWords::addAdvice(Handout& handout, Advice::Topic topic) const {
    bool hasBegun = false;
    for (const auto& advice : listed_.book().advice) {
        const auto words = advice.topic == topic && isForTheReader(advice) ? of(advice.say) : QString();
        if (words.isEmpty()) {
            continue;
        }
        if (!std::exchange(hasBegun, true)) {
            handout.say(headingOfTopic(topic), Style::Section);
        }
        auto heading = bookPhrase(advice.label);
        // The umpire reads every side's, and must know what he may not read out.
        if (advice.secretTo && viewer().isUmpire()) {
            const auto keeper = phrase("{side} only").with("side", known_.describe(listed_.evaluate(advice.secretTo)));
            heading =
                advice.label.empty() ? keeper : literal(speech_.text(heading) + " (" + speech_.text(keeper) + ')');
        }
        addParagraph(handout, speech_.text(heading), words);
    }
    return hasBegun;
}

} // namespace brevet::paper
