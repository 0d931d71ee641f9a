#include "app/table/honours.h"

#include "rules/core/spelling.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"

#include <algorithm>
#include <tuple>

namespace brevet {
namespace {

/// In the order of its roles. None where the viewer was not told who took part.
std::vector<SubjectRef> unitsTakingPart(const Passing& action, const std::map<std::string, SubjectRef>& byId) {
    const auto& entry = action.entry;
    const auto* deed = entry.action.as<act::Do>();
    const auto* procedure = deed != nullptr ? findById(action.after.book().procedures, deed->procedure) : nullptr;
    const auto isItsHeading = [&](const Line& line) {
        return line.kind == Line::Kind::Heading && line.step == procedure->id && line.isFor(action.known.viewer());
    };
    if (procedure == nullptr || std::ranges::none_of(entry.lines, isItsHeading)) {
        return {};
    }
    std::vector<SubjectRef> units;
    for (const auto& input : procedure->inputs) {
        const auto given = deed->inputs.find(input.id);
        if (!input.isRole() || given == deed->inputs.end()) {
            continue;
        }
        const auto first = given->second.substr(0, given->second.find(','));
        if (const auto known = byId.find(first); known != byId.end()) {
            if (action.after.kindOf(known->second) == Kind::Unit) {
                units.push_back(known->second);
            }
        } else if (const auto unit =
                       orNothing([&] { return std::optional(findSubject(action.before, first, only(Kind::Unit))); })) {
            units.push_back(*unit);
        }
    }
    return units;
}

bool isARegiment(const Passing& action, SubjectRef unit) {
    const auto& fields = action.after.book().fields;
    return strengthOf(action, unit, *std::ranges::find_if(fields, &Field::strength), Reckoning::Points).has_value();
}

Message reasonForHonour(const Book& book, std::size_t measure, Number dealt, Number suffered) {
    if (measure != measureOfMen) {
        return phrase("{what} that it cost the enemy: {dealt}.")
            .with("what", nameOfMeasure(book, measure))
            .with("dealt", dealt);
    }
    auto reason = suffered > 0
                      ? phrase("It cost the enemy {dealt} {dealt|man|men}, and lost {own}.").with("own", suffered)
                      : phrase("It cost the enemy {dealt} {dealt|man|men}, and lost none.");
    return std::move(reason).with("dealt", dealt);
}

} // namespace

void HonourRoll::add(const Passing& action, const std::vector<Loss>& losses) {
    if (byId_.empty()) {
        for (std::size_t index = 0; index < action.after.subjectCount(); ++index) {
            byId_.emplace(action.after.idOf(subjectAt(index)), subjectAt(index));
        }
    }
    const auto cast = losses.empty() ? std::vector<SubjectRef>() : unitsTakingPart(action, byId_);
    for (const auto& loss : losses) {
        auto& suffered = suffered_[{loss.subject, loss.measure}];
        suffered = suffered + loss.lost;
        const auto sideOf = [&](SubjectRef unit) { return action.after.stored(unit, slot::side); };
        const auto foe = std::ranges::find_if(
            cast, [&](SubjectRef unit) { return sideOf(unit).isSubject() && sideOf(unit) != sideOf(loss.subject); });
        if (loss.lost <= 0 || foe == cast.end() || !action.known.sees(*foe)) {
            continue;
        }
        const Service fresh{action.known.describe(*foe), sideOf(*foe).subject(), isARegiment(action, *foe)};
        auto& dealt = services_.try_emplace(*foe, fresh).first->second.dealt[loss.measure];
        dealt = dealt + loss.lost;
    }
}

std::optional<Honour> HonourRoll::finestOf(SubjectRef side, const Book& book) const {
    std::optional<Honour> finest;
    std::tuple<bool, std::int64_t, Number, Number> best;
    for (const auto& [unit, service] : services_) {
        const auto& [measure, dealt] = *service.dealt.begin();
        const auto own = suffered_.contains({unit, measure}) ? suffered_.at({unit, measure}) : Number();
        const std::tuple merit(service.isRegiment, -static_cast<std::int64_t>(measure), dealt, -own);
        if (service.side == side && dealt >= own && (!finest || merit > best)) {
            best = merit;
            finest = {service.isRegiment ? phrase("Finest regiment") : phrase("Finest unit"), service.name,
                      reasonForHonour(book, measure, dealt, own)};
        }
    }
    return finest;
}

} // namespace brevet
