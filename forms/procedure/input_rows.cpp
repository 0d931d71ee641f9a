#include "forms/procedure/input_rows.h"

#include "forms/look/flow_layout.h"
#include "forms/look/look.h"
#include "forms/procedure/fitted_boxes.h"
#include "forms/procedure/input_cell.h"
#include "forms/procedure/party_view.h"
#include "rules/core/lists.h"

#include <QBoxLayout>

namespace brevet {
namespace {

QString effectText(double effect) {
    const int percent = qRound(effect * 100);
    const QString sign = percent > 0 ? "+" : "−";
    return percent == 0 ? QString() : sign + QString::number(std::abs(percent)) + '%';
}

} // namespace

InputRows::InputRows(QWidget* parent)
    : QWidget(parent), columns_(new QHBoxLayout), common_(new FlowLayout), own_(new FlowLayout) {
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->setSpacing(gap::corner);
    columns_->setSpacing(gap::wide);
    lines->addLayout(columns_);
    for (auto* flow : {common_, own_}) {
        flow->setGaps(gap::usual, 3);
        lines->addLayout(flow);
    }
}

void InputRows::endWith(const QList<QWidget*>& switches) {
    switches_ = switches;
    for (auto* each : switches_) {
        common_->removeWidget(each);
        common_->addWidget(each);
    }
}

bool InputRows::showParties(const FormModel& form) {
    const auto known = parties_.size();
    for (std::size_t index = 0; const auto& party : form.parties) {
        const auto* row = firstWhere(form.rows, [&](const FormRow& each) { return each.name == party.role; });
        if (index == parties_.size()) {
            auto* view = parties_.emplace_back(new PartyView(this));
            columns_->addWidget(view, 1);
            connect(view, &PartyView::edited, this,
                    [this, role = party.role](const std::string& text) { Q_EMIT edited(role, text); });
        }
        auto* view = parties_[index++];
        view->showParty(party, row, form.parties.size() == 1);
        // The calculator has nobody to name, so a party with nothing to describe would be an empty heading.
        const auto isOwn = [&](const FormRow& each) { return partyOf(each, form) == view; };
        view->setVisible(!withEffects_ || std::ranges::any_of(form.rows, isOwn));
        if (row != nullptr) {
            controls_[party.role] = view->box();
        }
    }
    return parties_.size() > known;
}

PartyView* InputRows::partyOf(const FormRow& row, const FormModel& form) const {
    for (std::size_t index = 0; index < std::min(parties_.size(), form.parties.size()); ++index) {
        if (row.place == FormRow::Place::Box && row.box == form.parties[index].slot) {
            return parties_[index];
        }
    }
    return nullptr;
}

bool InputRows::showRows(const FormModel& form) {
    const bool hasNewParty = showParties(form);
    const auto known = cells_.size();
    // Controls are made when they are first seen, since most forms never show half of theirs.
    const auto isInView = [](const FormRow& row) { return row.shown && row.enabled; };
    for (const auto& row : form.rows) {
        if (isInView(row) && !controls_.contains(row.name)) {
            auto* party = partyOf(row, form);
            auto* cell = cells_[row.name] =
                new InputCell(row, withEffects_, party != nullptr ? party : static_cast<QWidget*>(this));
            controls_[row.name] = cell->control();
            connect(cell, &InputCell::edited, this,
                    [this, name = row.name](const std::string& text) { Q_EMIT edited(name, text); });
        }
    }
    const bool hasNewCell = cells_.size() > known;
    for (const auto& row : form.rows) {
        if (!cells_.contains(row.name)) {
            continue;
        }
        auto* cell = cells_.at(row.name);
        const auto* party = partyOf(row, form);
        if (isInView(row)) {
            cell->showRow(row, party != nullptr ? party->side() : QColor());
        }
        if (hasNewCell) {
            auto* shared = row.isOwnSay() ? own_ : common_;
            auto* flow = party != nullptr ? party->inputs() : shared;
            flow->removeWidget(cell);
            flow->addWidget(cell);
        }
    }
    if (hasNewCell) {
        endWith(switches_);
    }
    for (const auto& [name, cell] : cells_) {
        const auto row = std::ranges::find(form.rows, name, &FormRow::name);
        cell->setVisible(row != form.rows.end() && isInView(*row));
    }
    return hasNewParty || hasNewCell;
}

void InputRows::showEffects(const std::vector<FormRow>& rows, const std::map<Alternative, double>& effects) {
    for (const auto& row : rows) {
        std::map<std::string, QString> remarks;
        for (auto found = effects.lower_bound({row.name, ""}); found != effects.end() && found->first.first == row.name;
             ++found) {
            // Beside a tick stands what it does, and not what taking it off would do.
            const bool isTicked = row.type.is(Type::Base::Flag) && row.value == "yes";
            remarks[found->first.second] = effectText(isTicked ? -found->second : found->second);
        }
        if (cells_.contains(row.name)) {
            cells_.at(row.name)->showEffects(row, remarks);
        }
    }
}

QWidget* InputRows::widgetOf(const std::string& name) const {
    return controls_.contains(name) ? controls_.at(name) : nullptr;
}

QList<QColor> InputRows::sides() const {
    const auto each = mapped(parties_, &PartyView::side);
    return {each.begin(), each.end()};
}

} // namespace brevet
