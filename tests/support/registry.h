#pragma once

#include "rules/core/message.h"

#include <QFileInfo>
#include <QTest>

#include <map>
#include <memory>

namespace brevet::tests {

inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

template <typename Test>
bool registerTest(const char* file) noexcept {
    registry()[QFileInfo(file).baseName()] = [] { return std::make_unique<Test>(); };
    return true;
}

/// The English text of the refusal that `work` throws, or "not refused".
inline QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "not refused";
}

} // namespace brevet::tests

/// Lets the test program run this class under the name of its file.
#define BREVET_TEST(Class) const bool registered##Class = brevet::tests::registerTest<Class>(__FILE__);

/// Checks that a text contains another, and shows both if it does not.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable(QString("no \"%1\" in: %2").arg(QString(part), wholeText)));     \
    } while (false)

#define VERIFY_LACKS(text, part)                                                                                       \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(!wholeText.contains(part), qPrintable(QString("\"%1\" in: %2").arg(QString(part), wholeText)));       \
    } while (false)
