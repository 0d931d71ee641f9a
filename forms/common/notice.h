#pragma once

#include "rules/core/message.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace brevet {

/// Says in place why something was refused, with one way out if there is one. It takes no room while empty.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    void warn(const QString& text, const QString& offer = {}, std::function<void()> onOffer = {});
    /// A prompt, not a fault.
    void hint(const QString& text);
    void clear();
    /// Runs `work` and shows its refusal, if any. Returns whether it went through.
    bool attempt(const std::function<void()>& work);
    /// Does what the button offers, if anything.
    bool acceptOffer();

    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isWarning() const;

    QLabel* label_;
    QPushButton* button_;
    std::function<void()> onOffer_;
};

} // namespace brevet
