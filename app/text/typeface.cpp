#include "app/text/typeface.h"

#include <QDirIterator>
#include <QFontDatabase>

namespace brevet {

QFont typeface() {
    static const QString family = [] {
        for (QDirIterator files(":/typeface"); files.hasNext();) {
            QFontDatabase::addApplicationFont(files.next());
        }
        return QStringLiteral("Inter");
    }();
    return {family};
}

} // namespace brevet
