#include "app/text/typeface.h"
#include "tests/support/registry.h"
#include "tests/support/window/cut_off.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace brevet::tests {

/// The walk of every screen is worth only as much as its eye, so each kind of fault is shown to it here.
class CutOffFinderTest : public QObject {
    Q_OBJECT

    static constexpr auto name = "3rd New Hampshire Volunteer Infantry";

    struct Crowded : QWidget {
        void paintEvent(QPaintEvent* /*event*/) override {
            QPainter painter(this);
            painter.drawText(rect(), Qt::AlignLeft, name);
            painter.drawText(rect(), Qt::AlignRight, "4 of 6");
        }
    };

    static QString faultsAt(QWidget* widget, const QRect& place) {
        QWidget window;
        window.setFont(typeface());
        window.resize(600, 300);
        widget->setParent(&window);
        widget->setGeometry(place);
        window.show();
        QCoreApplication::processEvents();
        return cutOffIn(window).join('\n');
    }

    static QListWidget* listEndingIn(const QString& last, Qt::ScrollBarPolicy sideways) {
        auto* list = new QListWidget;
        list->setHorizontalScrollBarPolicy(sideways);
        list->addItems(QStringList(20, "Line") << last);
        return list;
    }

private Q_SLOTS:
    void passesWhatFits() {
        QCOMPARE(faultsAt(new QPushButton("Print…"), {0, 0, 200, 40}), "");
        QCOMPARE(faultsAt(new QLabel(name), {0, 0, 500, 40}), "");
        QCOMPARE(faultsAt(new Crowded, {0, 0, 500, 40}), "");
        QCOMPARE(faultsAt(listEndingIn(name, Qt::ScrollBarAsNeeded), {0, 0, 500, 105}), "");
    }

    void findsClippedText() {
        VERIFY_CONTAINS(faultsAt(new QPushButton(name), {0, 0, 90, 40}), "clips");
        VERIFY_CONTAINS(faultsAt(new QLabel(name), {0, 0, 90, 40}), "clips");
        VERIFY_CONTAINS(faultsAt(new QLabel(name), {0, 0, 500, 4}), "clips");
        auto* box = new QLineEdit(name);
        box->setFocusPolicy(Qt::NoFocus);
        VERIFY_CONTAINS(faultsAt(box, {0, 0, 90, 40}), "clips");
    }

    void findsLinesThatALabelLeavesOut() {
        auto* label = new QLabel(name);
        label->setWordWrap(true);
        VERIFY_CONTAINS(faultsAt(label, {0, 0, 110, 20}), "too low");
    }

    void findsAnElidedNameBelowTheFold() {
        VERIFY_CONTAINS(faultsAt(listEndingIn(name, Qt::ScrollBarAlwaysOff), {0, 0, 120, 105}), "elides");
    }

    void findsTextOverText() { VERIFY_CONTAINS(faultsAt(new Crowded, {0, 0, 200, 40}), "over other text"); }

    void findsAControlOutOfView() {
        VERIFY_CONTAINS(faultsAt(new QPushButton("Roll"), {0, 280, 90, 40}), "out of view");
    }

    void findsOneControlOverAnother() {
        auto* crowded = new QWidget;
        auto* column = new QVBoxLayout(crowded);
        for (const auto* text : {"Roll", "Skip"}) {
            column->addWidget(new QPushButton(text));
            column->itemAt(column->count() - 1)->widget()->setFixedHeight(40);
        }
        VERIFY_CONTAINS(faultsAt(crowded, {0, 0, 200, 70}), "covers a neighbour");
    }

    void findsSidewaysScrolling() {
        auto* area = new QScrollArea;
        area->setWidget(new QLabel(name));
        VERIFY_CONTAINS(faultsAt(area, {0, 0, 90, 100}), "sideways");
    }
};

BREVET_TEST(CutOffFinderTest)

} // namespace brevet::tests

#include "cut_off_finder_test.moc"
