#include "app/report/sheets/sheets.h"

namespace brevet::paper {

Handout handoutFor(const Game& game, const PrintRequest& request) {
    const auto draft = game.draft();
    const auto own = sidesFor(draft, request.viewer);
    auto whose = request.viewer.isUmpire() ? phrase("Umpire’s copy")
                 : own.empty()             ? phrase("For all players")
                                           : phrase("{side} copy").with("side", draft.nameOf(own.front()));
    return {bookText(game.book()->title().name),
            textOf(printoutNamed(request.printout).name) + QStringLiteral(" · ") + textOf(whose)};
}

QString withBasis(const QString& words, Basis basis) {
    const auto mark = basisMark(basis);
    return mark.isEmpty() ? words : QString(words + " [" + mark + ']').trimmed();
}

QString basisFootnote() {
    return textOf(phrase("[house] rests on a house value, not a published one. [yours] is the umpire’s own."));
}

std::vector<SubjectRef> sidesFor(const Draft& draft, const Viewer& viewer) {
    std::vector<SubjectRef> sides;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        const auto subject = subjectAt(index);
        if (draft.kindOf(subject) == Kind::Side && Audience::side(draft.idOf(subject)).includes(viewer)) {
            sides.push_back(subject);
        }
    }
    return sides;
}

} // namespace brevet::paper
