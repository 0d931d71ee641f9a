#pragma once

#include <QBuffer>

#include <functional>
#include <map>
#include <memory>

namespace brevet {

/// A zip archive in memory, read by minizip. libzip would bring OpenSSL, which adds a twentieth to each start.
class ZipArchive {
public:
    enum class Reading { Done, Missing, Damaged };

    /// The bytes must outlive it.
    explicit ZipArchive(std::string_view bytes);

    /// Hands over the file piece by piece, since the size that an archive declares may be false. Case is ignored.
    Reading read(const QString& name, const std::function<void(QByteArrayView)>& take);
    [[nodiscard]] bool isOpen() const { return zip_ != nullptr; }

private:
    QBuffer buffer_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    /// Where each file stands in the directory.
    std::map<QString, quint64> places_;
};

} // namespace brevet
