#pragma once

#include "app/store/database.h"
#include "rules/book/texts.h"

namespace brevet {

/// Each row's checksum also covers its place and the number of files, so that none can be lost, doubled or moved.
void insertBook(Database& database, int revision, const BookTexts& texts);
/// Refuses a revision that is not as it was inserted.
BookTexts readBook(Database& database, int revision);

} // namespace brevet
