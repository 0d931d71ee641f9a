#pragma once

#include "app/store/database.h"
#include "app/store/record.h"

namespace brevet {

/// A game on disk: one SQLite file with the texts of its book and its records.
class GameFile {
public:
    static constexpr int format = 1;

    /// Never overwrites. Either the whole file appears, with its first record, or none.
    static void create(const QString& path, const Book& book, const Setup& setup, std::uint64_t seed,
                       const Record& first);
    /// Refuses a missing, foreign or newer file, and leaves it untouched.
    explicit GameFile(const QString& path);

    [[nodiscard]] const QString& path() const { return database_.path(); }
    [[nodiscard]] std::uint64_t seed();
    [[nodiscard]] Setup setup(const Book& book);
    [[nodiscard]] BookTexts texts(int revision);
    [[nodiscard]] int lastRevision();

    /// Hands over each record after this number, with its changes but without its working.
    void readAfter(int number, const Book& book, const std::function<void(const Record&)>& take);
    [[nodiscard]] Record read(int number, const Book& book);
    /// One synced transaction. A `revised` book is stored as the revision that the last record moves to.
    void append(std::span<const Record> records, const Book& book, const Book* revised = nullptr);

private:
    Database database_;
};

} // namespace brevet
