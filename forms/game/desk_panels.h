#pragma once

#include "app/table/clerk.h"

#include <QObject>

namespace brevet {

class FormStack;

/// Opens the panels that stand in the work card's place, and takes what is entered on them to the Clerk. Each of its
/// functions may throw a Refusal.
class DeskPanels : public QObject {
    Q_OBJECT

public:
    /// Makes a request of the Clerk and shows the response, or throws the refusal on.
    using Asking = std::function<void(const std::function<Response()>&)>;

    DeskPanels(Game& game, Clerk& clerk, FormStack& forms, Asking ask, QObject* parent);

    void showOptions();
    [[nodiscard]] bool hasUnappliedOptions() const;
    /// With `addsUnit`, the form is for a new unit under that subject.
    void showSubject(SubjectRef subject, bool addsUnit = false);
    void showCorrection(const Correction& correction);
    void showMyBook(int entry);

Q_SIGNALS:
    /// The umpire has done with the panel.
    void closed();
    void subjectShown(brevet::SubjectRef subject);

private:
    Game& game_;
    Clerk& clerk_;
    FormStack& forms_;
    Asking ask_;
};

} // namespace brevet
