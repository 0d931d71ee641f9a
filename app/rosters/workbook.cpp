#include "app/rosters/workbook.h"

#include "app/muster/roster.h"
#include "app/rosters/zip_archive.h"
#include "rules/core/csv.h"
#include "rules/core/spelling.h"

#include <QXmlStreamReader>

namespace brevet {
namespace {

/// Calls `visit` at the start of each element of a part. False if there is no such part.
bool scanPart(ZipArchive& archive, const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
    const auto bytes = archive.read(part);
    for (QXmlStreamReader xml(bytes.value_or("")); bytes && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        }
        // No workbook has a DTD, whose entities could grow past the limit.
        if (xml.isDTD() || xml.hasError()) {
            throw damagedWorkbook();
        }
    }
    return bytes.has_value();
}

/// The text of a cell or shared string, which may be in several runs. Formulas and phonetic guides are left out.
QString workbookCellText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    return text;
}

QStringList visibleSheets(ZipArchive& archive) {
    std::map<QString, QString> targets;
    scanPart(archive, "xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
        const auto target = xml.attributes().value("Target").toString();
        targets[xml.attributes().value("Id").toString()] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
    });
    QStringList sheets;
    scanPart(archive, "xl/workbook.xml", [&](QXmlStreamReader& xml) {
        const auto attributes = xml.attributes();
        if (xml.name() != u"sheet" || attributes.value("state").contains(u"hidden", Qt::CaseInsensitive)) {
            return;
        }
        for (const auto& attribute : attributes) {
            if (attribute.name() == u"id") {
                sheets << targets[attribute.value().toString()];
            }
        }
    });
    return sheets;
}

class SheetWriter {
public:
    explicit SheetWriter(std::vector<std::string> shared) : shared_(std::move(shared)) {}

    void see(QXmlStreamReader& xml) {
        const auto attributes = xml.attributes();
        if (xml.name() == u"row") {
            endRow();
            // Skipped rows are kept, so that a line's number is its row's.
            nextRow_ = attributes.hasAttribute("r") ? attributes.value("r").toInt() : nextRow_ + 1;
        } else if (xml.name() == u"c") {
            const auto column = attributes.hasAttribute("r") ? columnOf(attributes.value("r")) : nextColumn_;
            nextColumn_ = column + 1;
            if (auto text = valueOf(attributes.value("t"), workbookCellText(xml)); !text.empty()) {
                grow(text.size() + column);
                cells_.resize(std::max(cells_.size(), column + 1));
                cells_[column] = std::move(text);
            }
        }
    }

    void endSheet() {
        endRow();
        rowsWritten_ = nextRow_ = 0;
    }

    std::string text;

private:
    static std::size_t columnOf(QStringView reference) {
        std::size_t column = 0;
        for (const auto letter : reference.left(3)) {
            column = letter >= u'A' && letter <= u'Z' ? column * 26 + (letter.unicode() - u'A' + 1) : column;
        }
        return std::max<std::size_t>(column, 1) - 1;
    }

    [[nodiscard]] std::string valueOf(QStringView type, const QString& stored) const {
        if (type == u"s" && !stored.isEmpty()) {
            if (stored.toULongLong() >= shared_.size()) {
                throw damagedWorkbook();
            }
            return shared_[stored.toULongLong()];
        }
        if (type == u"b") {
            return stored == u"1" ? "yes" : "no";
        }
        bool isNumber = false;
        const auto number = stored.toDouble(&isNumber);
        // A formula's 6 may be stored as 6.0000000000000009.
        return (isNumber && (type.isEmpty() || type == u"n") ? QString::number(number, 'g', 12) : stored).toStdString();
    }

    void grow(std::size_t bytes) {
        rowBytes_ += bytes;
        if (text.size() + rowBytes_ > limits::rosterBytes) {
            throw Refusal(phrase("A roster can have at most 1 MB of text."));
        }
    }

    void endRow() {
        if (!cells_.empty()) {
            const auto skipped = static_cast<std::size_t>(std::max<std::int64_t>(0, nextRow_ - rowsWritten_ - 1));
            grow(skipped);
            text += std::string(skipped, '\n') + replaced(csvLine(cells_), "\r\n", "\n");
            rowsWritten_ = nextRow_;
        }
        cells_.clear();
        rowBytes_ = nextColumn_ = 0;
    }

    std::vector<std::string> shared_;
    std::vector<std::string> cells_;
    std::size_t rowBytes_ = 0;
    std::size_t nextColumn_ = 0;
    std::int64_t nextRow_ = 0;
    std::int64_t rowsWritten_ = 0;
};

} // namespace

std::string workbookText(std::string_view bytes) {
    ZipArchive archive(bytes);
    std::vector<std::string> shared;
    scanPart(archive, "xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"si") {
            shared.push_back(workbookCellText(xml).toStdString());
        }
    });
    const auto sheets = visibleSheets(archive);
    if (sheets.isEmpty()) {
        throw damagedWorkbook();
    }
    SheetWriter writer(std::move(shared));
    for (const auto& sheet : sheets) {
        if (!scanPart(archive, sheet, [&](QXmlStreamReader& xml) { writer.see(xml); })) {
            throw damagedWorkbook();
        }
        writer.endSheet();
    }
    return std::move(writer.text);
}

} // namespace brevet
