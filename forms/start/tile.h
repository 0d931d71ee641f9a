#pragma once

#include <QAbstractButton>

class QLabel;

namespace brevet {

/// A card that is a button, with a title and more beneath it. Its text wraps.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    Tile(const QString& name, const QString& title, double titleSize = 1);

    QLabel* addText(const QString& text);
    void addQuietText(const QString& text);
    /// Sides by their names, in their colours, along its foot.
    void addSides(const QList<std::pair<QString, QColor>>& sides);

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Whoever holds it says which is the chosen one.
    void nextCheckState() override {}
};

/// Lets a file's name or path, which has no spaces, wrap.
QString breakable(QString name);

} // namespace brevet
