#pragma once

#include "app/table/telling.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace brevet {

/// One result at a glance: a large headline and the rest of what is read aloud, then, each behind its badge, what to do
/// on the table, what to keep to oneself, and the warnings and reminders.
class ResultHead : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    explicit ResultHead(QWidget* parent = nullptr);

    void showResult(const Telling& told);
    /// For when there is no result to show.
    void showPrompt(const QString& prompt);
    /// The whole result in words, secrets and all.
    [[nodiscard]] QString text() const { return text_; }

private:
    /// It is out of sight while it has nothing to say.
    struct Part {
        QWidget* badge = nullptr;
        QLabel* words = nullptr;

        void say(const QString& text) const;
    };

    Part addPart(const char* name, QWidget* badge);

    QGridLayout* grid_;
    Part headline_;
    Part aloud_;
    Part warnings_;
    Part onTheTable_;
    Part secret_;
    Part reminders_;
    Part note_;
    QString text_;
};

} // namespace brevet
