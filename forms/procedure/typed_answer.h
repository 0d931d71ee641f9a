#pragma once

#include <QCheckBox>
#include <QPointer>

#include <optional>

namespace brevet {

/// The letters typed at a tick box, which shows none of them. They set it while they spell yes or no.
class TypedAnswer {
public:
    void add(QCheckBox& tick, const QString& letter);
    /// What was typed at this tick and is neither yes nor no. It is then forgotten.
    QString takeUnread(const QWidget* tick);

private:
    [[nodiscard]] std::optional<bool> meaning() const;

    QPointer<QCheckBox> tick_;
    QString word_;
};

} // namespace brevet
