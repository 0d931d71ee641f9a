#include "tests/support/window/umpire.h"

#include "app/library/library.h"
#include "app/text/speech.h"
#include "forms/common/notice.h"
#include "forms/game/quick_entry.h"
#include "rules/play/subjects.h"
#include "tests/support/window/painted_text.h"

#include <QApplication>
#include <QSettings>

namespace brevet::tests {

Umpire::Preferring::Preferring(const std::function<void()>& prefer) {
    QSettings().clear();
    prefer();
    applyPreferences();
}

Umpire::Umpire(const std::function<void()>& prefer) : preferring_(prefer) {
    window.showStartPage();
    window.resize(1366, 700);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Umpire::open(const QString& scenario, const Inputs& options) {
    const auto path = folder.filePath("game.brevet");
    Game::create(path, *openBook(scenario), "", options, 1);
    window.openPath(path);
    QApplication::processEvents();
}

void Umpire::skipToTurn(int turn) {
    while (game().state().clock.turn < turn) {
        game().act(act::Next{.owed = Owed::Skip});
    }
    while (!game().state().due.empty()) {
        const auto item = game().state().due.front();
        game().act(act::Skip{item.procedure, item.subject.isNone()
                                                 ? Inputs()
                                                 : Inputs{{"subject", game().state()[item.subject.subject()].id}}});
    }
}

void Umpire::type(const QString& keys) {
    for (const auto letter : keys) {
        if (letter == '\t' || letter == '\n') {
            press(letter == '\t' ? Qt::Key_Tab : Qt::Key_Return);
            continue;
        }
        QVERIFY(QApplication::focusWidget() != nullptr);
        ++keystrokes;
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(),
                            letter.unicode() < 128 ? QTest::asciiToKey(letter.toLatin1()) : Qt::Key_unknown,
                            QString(letter), {});
    }
    pause();
}

void Umpire::pause() const {
    for (auto* line : window.findChildren<QuickEntry*>()) {
        line->previewNow();
    }
}

void Umpire::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QVERIFY(QApplication::focusWidget() != nullptr);
    ++keystrokes;
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    pause();
    QApplication::processEvents();
    QVERIFY2(QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr,
             "a pop-up opened");
}

void Umpire::tabTo(const QString& name) {
    constexpr int mostTabs = 80;
    for (int tabs = 0; tabs < mostTabs && focusName() != name; ++tabs) {
        press(Qt::Key_Tab);
    }
    QCOMPARE(focusName(), name);
}

QString Umpire::textOf(const QString& name) const {
    const auto* widget = find(name);
    return widget != nullptr ? widget->property("text").toString() : "no " + name + " in view";
}

QString Umpire::wordsOn(const QString& name) const {
    QApplication::processEvents();
    auto* widget = find(name);
    return widget != nullptr ? tests::wordsOn(*widget) : "no " + name + " in view";
}

QString Umpire::notices() const {
    QStringList texts;
    for (const auto* notice : window.findChildren<Notice*>()) {
        if (notice->isVisible()) {
            texts << notice->text();
        }
    }
    return texts.join('\n');
}

QString Umpire::focusName() const {
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()->objectName() : QString();
}

QString Umpire::field(const std::string& subject, const std::string& id) const {
    const auto draft = game().draft();
    const auto found = findSubject(draft, subject, everyKind);
    const auto& wanted = game().book()->field(id, draft.kindOf(found));
    return qt(typedText(draft, wanted.of(found, draft), wanted.type));
}

} // namespace brevet::tests
