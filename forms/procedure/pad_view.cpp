#include "forms/procedure/pad_view.h"

#include "forms/common/widgets.h"
#include "forms/look/flow_layout.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

#include <algorithm>

namespace brevet {
namespace {

/// A number needs less room around it than words do, and so the totals of three dice keep to one line.
class PadButton : public QPushButton {
public:
    explicit PadButton(QWidget* parent) : QPushButton(parent) { setFocusPolicy(Qt::NoFocus); }

    void showKey(const Pad::Key& key) {
        setText(withoutMnemonics(textOf(key.label)));
        setObjectName("key:" + qt(key.text.empty() ? brevet::render(key.label) : key.text));
    }
    [[nodiscard]] QSize sizeHint() const override {
        const auto usual = QPushButton::sizeHint();
        return text().size() > 2 ? usual : QSize(usual.height() - 1, usual.height());
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

PadView::PadView(QWidget* parent) : QWidget(parent), flow_(new FlowLayout(this)), opener_(new PadButton(this)) {
    flow_->setGaps(2, 2);
    flow_->addWidget(opener_);
    opener_->setText(tr("Choose…"));
    opener_->setObjectName("padList");
    connect(opener_, &QPushButton::clicked, this, &PadView::openList);
    hide();
}

void PadView::showPad(Pad pad, const std::vector<std::string>& held) {
    pad_ = std::move(pad);
    setVisible(pad_.hasKeys());
    if (!pad_.hasKeys()) {
        return;
    }
    opener_->setVisible(!pad_.list.empty());
    while (keys_.size() < pad_.keys.size()) {
        const auto index = keys_.size();
        flow_->addWidget(keys_.emplace_back(new PadButton(this)));
        connect(keys_.back(), &QPushButton::clicked, this,
                [this, index] { Q_EMIT pressed(Pad::Key(pad_.keys[index])); });
    }
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        auto* button = static_cast<PadButton*>(keys_[index]);
        if (index < pad_.keys.size()) {
            const auto& key = pad_.keys[index];
            const bool isDigit = key.does == Pad::Key::Does::Append && key.text.size() == 1;
            button->showKey(key);
            button->setCheckable(!isDigit && !key.text.empty() && std::ranges::count(held, key.text) > 0);
            button->setChecked(button->isCheckable());
            button->update();
        }
        button->setVisible(index < pad_.keys.size());
    }
}

void PadView::openList() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(2);
    const bool areNumbers = Number::parse(pad_.list.front().text).has_value();
    const int columns = areNumbers ? 10 : 1 + (static_cast<int>(pad_.list.size()) / 13);
    for (int index = 0; const auto& key : pad_.list) {
        auto* button = new PadButton(sheet);
        button->showKey(key);
        grid->addWidget(button, index / columns, index % columns);
        ++index;
        connect(button, &QPushButton::clicked, this, [this, menu, key] {
            menu->close();
            Q_EMIT pressed(key);
        });
    }
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(sheet);
    menu->addAction(holder);
    menu->popup(opener_->mapToGlobal(opener_->rect().bottomLeft()));
}

} // namespace brevet
