#pragma once

#include "app/report/log.h"

#include <QWidget>

namespace Ui {
class ResultView;
}

namespace brevet {

/// One large sentence to read aloud, with the working under it.
class ResultView : public QWidget {
    Q_OBJECT

public:
    explicit ResultView(QWidget* parent = nullptr);
    ~ResultView() override;

    void showItem(const LogItem& item, bool correctable);
    /// For when there is no result yet.
    void showPrompt(const QString& text);

Q_SIGNALS:
    void correctionWanted();
    void strikeWanted();
    void myBookWanted();

private:
    std::unique_ptr<Ui::ResultView> ui_;
};

} // namespace brevet
