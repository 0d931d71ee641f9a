#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace brevet::tests {

/// CMake keeps the layers apart. This keeps the folders within them in an order.
class IncludeCyclesTest : public QObject {
    Q_OBJECT

    /// For each folder, the other folders that it includes from, each with one file that does so.
    using Includes = QMap<QString, QMap<QString, QString>>;

    static Includes includesIn(const QDir& root) {
        const QRegularExpression include("^#include \x22(\\w+/\\w+)/", QRegularExpression::MultilineOption);
        Includes includes;
        for (const auto* layer : {"rules", "app", "forms"}) {
            for (QDirIterator files(root.filePath(layer), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QTest::qVerify(file.open(QIODevice::ReadOnly), "opens", qPrintable(file.fileName()), __FILE__,
                               __LINE__);
                const auto name = root.relativeFilePath(file.fileName());
                const auto folder = name.section('/', 0, 1);
                for (const auto& match : include.globalMatch(QString(file.readAll()))) {
                    includes[folder][match.captured(1)] = name;
                }
                includes[folder].remove(folder);
            }
        }
        return includes;
    }

    /// The includes that lead from a folder back to itself, for every pair of folders on such a way.
    static QStringList cyclesIn(const Includes& includes) {
        QStringList found;
        for (const auto& folder : includes.keys()) {
            for (const auto& used : includes[folder].keys()) {
                QStringList reached{used};
                for (qsizetype next = 0; next < reached.size(); ++next) {
                    reached << includes[reached[next]].keys();
                    reached.removeDuplicates();
                }
                if (reached.contains(folder)) {
                    found << includes[folder][used] + " > " + used;
                }
            }
        }
        return found;
    }

private Q_SLOTS:
    void aCycleOfThreeIsSeen() {
        QCOMPARE(cyclesIn({{"a", {{"b", "a/1"}}}, {"b", {{"c", "b/2"}, {"d", "b/3"}}}, {"c", {{"a", "c/4"}}}}),
                 QStringList({"a/1 > b", "b/2 > c", "c/4 > a"}));
    }

    void theFoldersFormNone() {
        const auto includes = includesIn(QDir(BREVET_SOURCE_DIR));
        QVERIFY(includes["rules/play"].contains("rules/book"));
        const auto cycles = cyclesIn(includes);
        QVERIFY2(cycles.isEmpty(), qPrintable(cycles.join(", ")));
    }
};

BREVET_TEST(IncludeCyclesTest)

} // namespace brevet::tests

#include "include_cycles_test.moc"
