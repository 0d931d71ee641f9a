#pragma once

#include "rules/core/message.h"

#include <QBuffer>

#include <map>
#include <memory>
#include <optional>

namespace brevet {

Refusal damagedWorkbook();

/// A workbook's archive in memory, read by minizip. libzip would bring OpenSSL, which adds a twentieth to each start.
class ZipArchive {
public:
    /// The bytes must outlive it.
    explicit ZipArchive(std::string_view bytes);

    /// Nothing if there is no such file; case is ignored. Refuses damage, and more than the limit in all.
    std::optional<QByteArray> read(const QString& name);

private:
    QBuffer buffer_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    /// Where each file stands in the directory.
    std::map<QString, quint64> places_;
    std::size_t unpacked_ = 0;
};

} // namespace brevet
