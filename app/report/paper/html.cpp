#include "app/report/paper/document.h"

#include <QColor>
#include <QXmlStreamWriter>

#include <array>

namespace brevet::paper {
namespace {

constexpr auto htmlStyleSheet = R"(
:root { color-scheme: only light }
body { background: #fff; color: #1c2128; font: 16px/1.45 Inter, system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em }
article + article { break-before: page; margin-top: 4em }
h1 { margin: 0; font-size: 2.3em; line-height: 1.15 } h1 + p, footer, .remark { color: #50565f } h1 + p { margin-top: .2em }
h2 { margin: 1.5em 0 .4em; padding-bottom: .15em; border-bottom: 2px solid } h3 { margin: 1.1em 0 .2em }
h2, h3, caption { break-after: avoid } p { margin: .4em 0 } footer { margin-top: 2em }
table { border-collapse: collapse; width: 100%; margin: 1em 0 }
.narrow { display: inline-table; width: auto; min-width: 45%; margin-right: 2em; vertical-align: top }
caption, figcaption { text-align: left; font-weight: bold; font-size: 1.15em }
tr, figure, .label { break-inside: avoid } figure { margin: 1em 0 }
th, td { text-align: left; vertical-align: top; padding: .2em .4em; border-bottom: 1px solid #bbb }
th { border-color: #000; font-size: .85em } .band { background: #eaeaea }
.note td { border-top: hidden; padding-top: 0 } .figures { text-align: right } .rest { width: 80% }
p, td div { white-space: pre-line } .small, footer { font-size: .85em } .strong { font-weight: bold }
.remark { font-style: italic } .pair { display: grid; grid-template-columns: 1fr 1fr }
.label { display: inline-block; vertical-align: top; width: 45mm; min-height: 12mm; padding: 1mm; border: 1px dashed #666 }
.runs-on td { border-bottom: 0 } .rest + .figures { white-space: nowrap }
.sided caption, .band.sided { background: var(--side); color: var(--on-side); print-color-adjust: exact }
.sided caption { padding: .3em .4em; border-radius: 6px 6px 0 0 } table.sided .rest { width: 58% }
.narrow.sided { width: calc(50% - .6em); min-width: min(19em, 100%); margin: 1em .6em 0 0 }
svg { width: 100%; font-size: 13px }
)";

QString htmlColour(Colour colour) {
    return QColor::fromRgb(colour.value_or(0)).name();
}

/// The colour, and an ink that can be read on it.
QString sideStyle(Colour colour) {
    if (!colour) {
        return {};
    }
    constexpr int darkestUnderBlack = 140;
    return "--side: " + htmlColour(colour) + "; --on-side: " + (qGray(*colour) < darkestUnderBlack ? "#fff" : "#000");
}

QString classesOf(std::initializer_list<std::pair<const char*, bool>> candidates) {
    QStringList classes;
    for (const auto& [name, applies] : candidates) {
        if (applies) {
            classes << name;
        }
    }
    return classes.join(' ');
}

/// All text passes through the XML writer, so none of it can become markup.
class HtmlPage {
public:
    explicit HtmlPage(QString* text) : xml_(text) {}

    void write(const Document& document) {
        xml_.writeDTD("<!DOCTYPE html>");
        open("html", {{"lang", (document.empty() ? Speech() : document.front().speech).language()}});
        open("head");
        single("meta", {{"charset", "utf-8"}});
        single("meta", {{"name", "viewport"}, {"content", "width=device-width"}});
        element("title", document.empty() ? QString() : document.front().title);
        element("style", htmlStyleSheet);
        close();
        open("body");
        for (const auto& handout : document) {
            open("article");
            element("h1", handout.title);
            element("p", handout.subtitle);
            for (const auto& block : handout.blocks) {
                std::visit([this](const auto& each) { write(each); }, block);
            }
            element("footer", handout.footnote);
            close();
        }
        xml_.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    void open(const char* tag, Attributes attributes = {}) {
        xml_.writeStartElement(tag);
        addAttributes(attributes);
    }
    void single(const char* tag, Attributes attributes) {
        xml_.writeEmptyElement(tag);
        addAttributes(attributes);
    }
    void addAttributes(Attributes attributes) {
        for (const auto& [name, value] : attributes) {
            if (!value.isEmpty()) {
                xml_.writeAttribute(name, value);
            }
        }
    }
    void close() {
        // HTML does not understand <td/>.
        xml_.writeCharacters(QString());
        xml_.writeEndElement();
    }
    void element(const char* tag, const QString& words, Attributes attributes = {}) {
        open(tag, attributes);
        xml_.writeCharacters(words);
        close();
    }

    void write(const Text& text, const char* tag = "p") {
        if (text.style >= Style::Caption) {
            return element(text.style == Style::Caption ? "h3" : "h2", text.words);
        }
        constexpr std::array classes{"", "strong", "remark", "small", "small strong"};
        const QString style = classes.at(static_cast<std::size_t>(text.style));
        const auto indent = text.indent > 0 ? QString("padding-left: %1em").arg(text.indent) : QString();
        const bool isPair = !text.value.isEmpty();
        open(tag, {{"class", isPair ? style + " pair" : style}, {"style", isPair ? QString() : indent}});
        if (isPair) {
            element("span", text.words + ' ', {{"style", indent}});
            element("span", text.value);
        } else if (text.struckOut) {
            element("s", text.words);
        } else {
            xml_.writeCharacters(text.words);
        }
        close();
    }

    void write(const Table& table) {
        const auto classOf = [&](std::size_t column) {
            return std::array{"", "figures", "rest"}.at(static_cast<std::size_t>(table.columns[column].fit));
        };
        open("table", {{"class", classesOf({{"narrow", table.mayShareWidth}, {"sided", table.colour.has_value()}})},
                       {"style", sideStyle(table.colour)}});
        if (!table.caption.isEmpty()) {
            element("caption", table.caption);
        }
        if (table.hasHeadings()) {
            open("thead");
            open("tr");
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                element("th", table.columns[column].heading, {{"class", classOf(column)}});
            }
            close();
            close();
        }
        for (const auto& row : table.rows) {
            open("tr", {{"class",
                         classesOf({{"band", row.isBand}, {"runs-on", row.runsOn}, {"sided", row.colour.has_value()}})},
                        {"style", sideStyle(row.colour)}});
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                const auto span = table.spanOf(row, column);
                open("td", {span > 1 ? std::pair("colspan", QString::number(span))
                                     : std::pair("class", QString(classOf(column)))});
                for (const auto& text : row.cells[column].lines) {
                    write(text, "div");
                }
                close();
            }
            close();
            if (!row.note.words.isEmpty()) {
                open("tr", {{"class", "note"}});
                element("td", {});
                open("td", {{"colspan", QString::number(table.columns.size() - 1)}});
                write(row.note, "div");
                close();
                close();
            }
            xml_.writeCharacters("\n");
        }
        close();
    }

    void write(const CutLabels& sheet) {
        for (const auto& [number, name, detail] : sheet.labels) {
            open("div", {{"class", "label"}});
            element("div", number + ' ' + name, {{"class", "strong"}});
            element("div", detail, {{"class", "small"}});
            close();
        }
    }

    void write(const Plot& plot) {
        const auto figure = [](auto number) { return QString::number(number); };
        const auto steps = plot.steps.size();
        const auto xOf = [&](qsizetype step) { return figure(60 + 700 * step / std::max<qsizetype>(1, steps - 1)); };
        const auto yOf = [&](double value) { return figure(220 - 200 * value / plot.ceiling()); };
        open("figure");
        element("figcaption", plot.caption);
        open("svg", {{"viewBox", "0 0 800 " + figure(255 + 20 * plot.series.size())}, {"role", "img"}});
        element("title", plot.caption);
        for (int level = 0; level <= 4; ++level) {
            const double value = plot.ceiling() * level / 4;
            single("path", {{"d", "M60 " + yOf(value) + "h700"}, {"stroke", level == 0 ? "#000" : "#bbb"}});
            element("text", figure(value), {{"x", "52"}, {"y", yOf(value)}, {"dy", "4"}, {"text-anchor", "end"}});
        }
        for (qsizetype step = 0; step < steps; step += 1 + (steps - 1) / 12) {
            element("text", plot.steps[step], {{"x", xOf(step)}, {"y", "240"}, {"text-anchor", "middle"}});
        }
        constexpr std::array dashes{"", "8 4", "2 4", "8 4 2 4"};
        for (std::size_t position = 0; position < plot.series.size(); ++position) {
            const auto& [name, values, colour] = plot.series[position];
            const auto keyLine = figure(262 + 20 * position);
            QString path = "M60 " + keyLine + "h40M";
            qsizetype step = 0;
            for (const double value : values) {
                single("circle", {{"cx", xOf(step)}, {"cy", yOf(value)}, {"r", "4"}, {"fill", htmlColour(colour)}});
                path += xOf(step++) + ' ' + yOf(value) + ' ';
            }
            single("path", {{"d", path},
                            {"fill", "none"},
                            {"stroke", htmlColour(colour)},
                            {"stroke-width", "3"},
                            {"stroke-dasharray", dashes.at(position % dashes.size())}});
            element("text", name, {{"x", "110"}, {"y", keyLine}, {"dy", "4"}});
        }
        close();
        close();
    }

    QXmlStreamWriter xml_;
};

} // namespace

QString asHtml(const Document& document) {
    QString text;
    HtmlPage(&text).write(document);
    return text;
}

} // namespace brevet::paper
