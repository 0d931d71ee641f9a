// Breaks a document into pages.
#include "app/report/paper/columns.h"
#include "app/report/paper/typesetter.h"

#include <array>

namespace brevet::paper {
namespace {

constexpr int pageMargin = 425;
constexpr int runningLineHeight = 220;
constexpr int blockGap = 110;

class PageFlow {
public:
    PageFlow(Pages& pages, JobProgress progress, std::size_t rowCount)
        : pages_(pages.pages), body_(pageMargin, pageMargin + runningLineHeight, pages.size().width() - 2 * pageMargin,
                                     pages.size().height() - 2 * (pageMargin + runningLineHeight)),
          progress_(std::move(progress)), rowCount_(rowCount) {}

    void add(const Handout& handout) {
        speech_ = handout.speech;
        const auto first = pages_.size();
        startPage();
        place(type_.paragraph({handout.title, Style::Title}, body_.width()));
        place(type_.paragraph({handout.subtitle}, body_.width()));
        for (const auto& block : handout.blocks) {
            const auto* table = std::get_if<Table>(&block);
            if (table == nullptr || !table->mayShareWidth) {
                addWideOnes();
                std::visit([this](const auto& each) { add(each); }, block);
            } else if (!addBesideAnother(*table)) {
                tooWide_.push_back(table);
            }
        }
        addWideOnes();
        place({});
        for (auto page = first; page < pages_.size(); ++page) {
            addRunningLines(pages_[page], handout, page - first + 1, pages_.size() - first);
        }
    }

private:
    void add(const Text& text) {
        auto strip = type_.paragraph(text, body_.width());
        if (text.style == Style::Section || text.style == Style::Caption) {
            leaveGap(text.style == Style::Section ? 2 * blockGap : blockGap);
            held_.append(std::move(strip));
        } else {
            leaveGap(blockGap / 2);
            place(std::move(strip));
        }
    }

    void add(const Table& table) {
        const auto widths = type_.columnWidths(table, body_.width());
        leaveGap(blockGap);
        constexpr std::size_t mostRowsKeptTogether = 16;
        if (table.rows.size() <= mostRowsKeptTogether) {
            if (auto whole = wholeTable(table, widths); whole.height < body_.height() / 3) {
                rowsDone_ += table.rows.size();
                return place(std::move(whole));
            }
        }
        held_.append(type_.tableHead(table, table.caption, widths));
        const auto again = table.caption.isEmpty()
                               ? QString()
                               : speech_.text(phrase("{heading} (continued)").with("heading", literal(table.caption)));
        const auto repeated = type_.tableHead(table, again, widths);
        bool begun = false;
        for (const auto& row : table.rows) {
            progress_.reach(rowsDone_++, rowCount_);
            auto strip = type_.tableRow(table, row, widths);
            // A row or two at the foot of a page would be stranded from the rest.
            const bool isOpening = !begun && held_.height + strip.height < body_.height() / 6;
            if ((row.isBand || isOpening) && &row != &table.rows.back()) {
                held_.append(std::move(strip));
            } else {
                place(std::move(strip), &repeated, std::exchange(begun, true));
            }
        }
    }

    Strip wholeTable(const Table& table, const std::vector<int>& widths) {
        auto whole = type_.tableHead(table, table.caption, widths);
        for (const auto& row : table.rows) {
            whole.append(type_.tableRow(table, row, widths));
        }
        return whole;
    }

    void addWideOnes() {
        for (const auto* table : std::exchange(tooWide_, {})) {
            add(*table);
        }
    }

    bool addBesideAnother(const Table& table) {
        const int half = (body_.width() - 2 * blockGap) / 2;
        if (type_.naturalWidth(table) > half) {
            return false;
        }
        Strip whole{.height = blockGap};
        whole.append(wholeTable(table, type_.columnWidths(table, half)));
        if (held_.height + whole.height > body_.height() * 3 / 4) {
            return false;
        }
        if ((held_.height > 0 ? used() : std::ranges::min(used_)) + held_.height + whole.height > body_.height()) {
            startPage();
        }
        if (held_.height > 0) {
            place({});
        }
        const std::size_t side = used_[1] < used_[0] ? 1 : 0;
        draw(std::move(whole.marks), {side == 0 ? 0 : body_.width() - half, used_[side]});
        used_[side] += whole.height;
        return true;
    }

    void add(const CutLabels& sheet) {
        leaveGap(blockGap);
        for (auto& row : type_.labelRows(sheet, body_.width())) {
            place(std::move(row));
        }
    }

    void add(const Plot& plot) {
        leaveGap(blockGap);
        place(type_.plot(plot, body_.width()));
    }

    [[nodiscard]] int used() const { return std::ranges::max(used_); }

    void leaveGap(int height) {
        if (held_.height > 0) {
            held_.height += height / 2;
        } else {
            used_.fill(used() + height);
        }
    }

    void startPage(const Strip* head = nullptr) {
        pages_.emplace_back();
        used_.fill(0);
        // Headings that took up most of a page would leave no room to get on.
        if (head != nullptr && head->height < body_.height() / 3) {
            put(*head);
        }
    }

    /// Places the strip under any headings held for it. `head` tops each further page of its table.
    void place(Strip strip, const Strip* head = nullptr, bool tableHasBegun = false) {
        auto whole = std::exchange(held_, {});
        const int headings = whole.height;
        whole.append(std::move(strip));
        const int freshRoom = body_.height() - (tableHasBegun ? head->height : 0);
        const int needed = whole.height <= freshRoom ? whole.height : headings + 4 * blockGap;
        if (whole.height > 0 && used() > 0 && used() + needed > body_.height()) {
            startPage(tableHasBegun ? head : nullptr);
        }
        while (!whole.marks.empty() && used() + whole.height > body_.height()) {
            put(takeTop(whole, body_.height() - used()));
            if (!whole.marks.empty()) {
                startPage(head);
            }
        }
        put(std::move(whole));
    }

    /// Takes the lines that fit out of a strip that is taller than a page.
    static Strip takeTop(Strip& strip, int room) {
        Strip top;
        std::vector<Mark> rest;
        int cut = strip.height;
        for (auto& mark : strip.marks) {
            if (mark.to.y() <= room) {
                top.marks.push_back(std::move(mark));
            } else if (mark.to.y() - mark.from.y() < 3 * blockGap) {
                cut = std::min(cut, mark.from.y());
                rest.push_back(std::move(mark));
            }
        }
        const int height = strip.height;
        strip = {.height = -cut};
        strip.append({std::move(rest), height});
        return top;
    }

    void put(Strip strip) {
        draw(std::move(strip.marks), {0, used()});
        used_.fill(used() + strip.height);
    }

    void draw(std::vector<Mark> marks, QPoint at) {
        for (auto& mark : marks) {
            mark.from += body_.topLeft() + at;
            mark.to += body_.topLeft() + at;
            pages_.back().push_back(std::move(mark));
        }
    }

    void addRunningLines(Page& page, const Handout& handout, std::size_t number, std::size_t count) {
        const int right = body_.left() + body_.width();
        const auto addPair = [&](int top, const QString& first, const QString& second) {
            auto last = type_.line(second, Style::Small, {0, top}, body_.width() * 2 / 3);
            last.from.setX(right - type_.widthOf(last.words, Style::Small));
            const int room = last.from.x() - body_.left() - blockGap;
            // Only the foot has the margin beneath it for a second line.
            const auto lines = top > body_.bottom() ? type_.wrap(first, Style::Small, room) : QStringList{first};
            page.push_back(type_.line(lines.value(0), Style::Small, {body_.left(), top}, room));
            if (lines.size() > 1) {
                page.push_back(type_.line(lines.mid(1).join(' '), Style::Small, page.back().to, room));
            }
            page.push_back(std::move(last));
        };
        if (number > 1) {
            addPair(pageMargin, handout.title, handout.subtitle);
            const int under = pageMargin + runningLineHeight / 2;
            page.push_back({Mark::Shape::Rule, {body_.left(), under}, {right, under}});
        }
        addPair(body_.bottom() + runningLineHeight / 2, handout.footnote,
                handout.speech.text(phrase("Page {n} of {m}")
                                        .with("n", static_cast<std::int64_t>(number))
                                        .with("m", static_cast<std::int64_t>(count))));
    }

    std::vector<Page>& pages_;
    QRect body_;
    JobProgress progress_;
    std::size_t rowCount_;
    std::size_t rowsDone_ = 0;
    Typesetter type_;
    Speech speech_;
    /// How far down the left and right halves of the page are filled.
    std::array<int, 2> used_{};
    /// Headings that wait for what follows them.
    Strip held_;
    /// Tables that could not share the width. They follow their run, so as to leave no holes in it.
    std::vector<const Table*> tooWide_;
};

} // namespace

Pages layOut(const Document& document, const QPageSize& paper, const JobProgress& progress) {
    std::size_t rowCount = 0;
    for (const auto& handout : document) {
        for (const auto& block : handout.blocks) {
            const auto* table = std::get_if<Table>(&block);
            rowCount += table != nullptr ? table->rows.size() : 0;
        }
    }
    Pages pages{paper, document.empty() ? QString() : document.front().title};
    PageFlow flow(pages, progress, rowCount);
    for (const auto& handout : document) {
        if (handout.mostPages > 0) {
            std::ranges::move(pagesInColumns(handout, pages.size()), std::back_inserter(pages.pages));
        } else {
            flow.add(handout);
        }
    }
    return pages;
}

} // namespace brevet::paper
