#pragma once

#include "app/server/declaration.h"
#include "app/table/form_model.h"
#include "app/text/speech.h"

namespace brevet {

/// What one side may declare and throw for. It is given only the state that the side knows, so no answer and no
/// refusal of its can rest on a secret.
class SideRights {
public:
    SideRights(const Game& game, Viewer side);

    [[nodiscard]] const Scene& scene() const { return known_; }
    [[nodiscard]] const Viewer& viewer() const { return side_; }
    /// The procedures that one of its own could begin now.
    [[nodiscard]] std::vector<const Procedure*> offered() const;
    /// Whether a due item is this side's to answer: it has the first throw or, failing one, the first role.
    [[nodiscard]] bool answers(const DueItem& item) const;
    /// Whether an accepted declaration, whoever made it, waits for a throw of this side's that it may be told of.
    [[nodiscard]] bool throwsNextIn(const Declaration& declaration) const;

    /// A line as quick entry reads it. Refuses all that only the umpire may say.
    [[nodiscard]] TypedThrow hear(const std::string& line, const Speech& speech) const;
    /// The form as the side may see it. Refuses a procedure, an actor, a field or a throw that is not the side's.
    [[nodiscard]] FormModel formFor(const TypedThrow& typed) const;
    /// A form that was made in its scene, with only what it may see. `calls` are those that it has made itself.
    [[nodiscard]] FormModel censored(FormModel form, const Called& calls) const;
    /// What such a form declares. Refuses one that is at fault.
    [[nodiscard]] Declaration declarationOf(const FormModel& form) const;
    /// The same for passing up a choice that is due.
    [[nodiscard]] Declaration skippingOf(const FormModel& form) const;
    /// Puts the form's calls for these throws into the declaration. Refuses one that cannot be taken.
    void enterCalls(const FormModel& form, const Called& calls, Declaration& declaration) const;

private:
    [[nodiscard]] bool owns(const Value& subject) const;
    [[nodiscard]] bool mayBegin(const Procedure& procedure) const;
    [[nodiscard]] bool isOpen(const Procedure& procedure) const;
    void checkActor(const act::Do& deed) const;
    void checkInputs(const act::Do& deed) const;

    Viewer side_;
    Scene known_;
};

} // namespace brevet
