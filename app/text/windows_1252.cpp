#include "app/text/windows_1252.h"

#include "rules/core/message.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QStringDecoder>
#endif

namespace brevet {

QString fromWindows1252(std::string_view bytes) {
#ifdef Q_OS_WIN
    // Qt knows this encoding only through ICU, which would double the size of the package.
    std::wstring wide(bytes.size(), L' ');
    MultiByteToWideChar(1252, 0, bytes.data(), static_cast<int>(bytes.size()), wide.data(),
                        static_cast<int>(wide.size()));
    return QString::fromStdWString(wide);
#else
    QStringDecoder western("windows-1252");
    if (!western.isValid()) {
        throw Refusal(phrase("This Brevet was built without Windows-1252. Save the file as UTF-8."));
    }
    return western(bytes);
#endif
}

} // namespace brevet
