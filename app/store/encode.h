#pragma once

#include "app/store/record.h"

#include <QByteArray>

namespace brevet {

// What a game file stores, as JSON. docs/developers/game-file.md describes it. Each decoder refuses what does not
// fit the book, so that a damaged file cannot bring a wrong type into the state.

/// Adds a random id, which tells the game from any other with the same seed.
QByteArray encodeSetup(const Setup& setup);
Setup decodeSetup(const QByteArray& json, const Book& book);

/// What opening a game reads of a record, beyond its columns.
QByteArray encodeChanges(const Record& record, const Book& book);
void decodeChanges(const QByteArray& json, const Book& book, Record& record);

/// All of an entry but its changes, turn and stream position.
QByteArray encodeDetail(const Entry& entry);
void decodeDetail(const QByteArray& stored, Entry& entry);

/// The refusal for stored data that makes no sense.
Refusal nonsense();

} // namespace brevet
