#pragma once

#include "app/muster/roster.h"

#include <QTimer>
#include <QWidget>

namespace Ui {
class RosterImportPanel;
}

namespace brevet {

/// Takes an order of battle that is pasted or opened, and shows it as a tree to mend, with all that was not read or
/// was assumed.
class RosterImportPanel : public QWidget {
    Q_OBJECT

public:
    explicit RosterImportPanel(BookPtr rules, QWidget* parent = nullptr);
    ~RosterImportPanel() override;

    /// The accepted roster as a scenario's blocks, with ids that are unique and not among `takenIds`.
    [[nodiscard]] QString rosterToml(const QString& sideId, const std::set<std::string>& takenIds) const;
    /// What is ticked in the tree, with its mends.
    [[nodiscard]] Roster roster() const;

    /// These three read afresh, and so drop the mends.
    void setRules(BookPtr rules);
    void setText(const QString& text);
    /// A text, CSV or .xlsx file, or a game for its survivors. A fault is shown in the panel.
    void openFile(const QString& path);

    [[nodiscard]] QString text() const;
    /// The sides that the text names. Of several, only one is ticked at first.
    [[nodiscard]] QStringList sides() const;
    /// Which that is: the one with this name, or else the one at this position.
    void preferSide(const QString& name, qsizetype position);

Q_SIGNALS:
    /// The text has been read, or the tree mended.
    void changed();
    void textRead();
    /// A game has been opened for its survivors.
    void survivorsOpened(const QString& rulesId);

private:
    void connectMending();
    void chooseFile();
    void readText();
    void showTally();
    void showLine(int line);

    std::unique_ptr<Ui::RosterImportPanel> ui_;
    BookPtr rules_;
    QTimer pause_;
    bool mended_ = false;
    QString preferredName_;
    qsizetype preferredPosition_ = 0;
};

} // namespace brevet
