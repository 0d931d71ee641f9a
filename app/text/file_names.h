#pragma once

#include <QString>

namespace brevet {

/// On Windows, where such a name may raise no error: "7:30" is a hidden part of the file "7", and "nul" is no file.
void refuseUnfitFileName(const QString& path);

} // namespace brevet
