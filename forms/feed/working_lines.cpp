#include "forms/feed/working_lines.h"

#include "app/report/log.h"
#include "forms/common/desk_speech.h"
#include "forms/look/look.h"

#include <QFontMetrics>

#include <algorithm>

namespace brevet {

QString markOfLine(const Line& line) {
    return textOf(line.kind == Line::Kind::Cancelled ? phrase("both have it") : basisMark(line.basis));
}

int setWorking(Galley& galley, const std::vector<Line>& lines, int left, int top, int width) {
    using Kind = Line::Kind;
    const auto plain = textFont(textSize::small);
    const auto bold = textFont(textSize::small, true);
    // The eye must get from a label to its value.
    constexpr int widest = 580;
    width = std::min(width, scaled(widest));
    bool underSecret = false;
    for (const auto& line : lines) {
        const bool isHeading = line.kind == Kind::Heading;
        const bool isCancelled = line.kind == Kind::Cancelled;
        const bool isSecret = !line.audience.isEveryone();
        const auto& font = isHeading || line.kind == Kind::Total || line.kind == Kind::Roll ? bold : plain;
        const auto ink = isCancelled || line.kind == Kind::Aside ? &Colours::quietInk : &Colours::ink;
        const bool hasCast = isHeading && !line.value.empty();
        std::vector<Galley::Run> label{
            {textOf(hasCast ? labelled(line.label, line.value) : line.label), font, ink, nullptr, isCancelled},
            {markOfLine(line), plain, &Colours::quietInk}};
        // One badge on a heading does for all that is under it.
        underSecret = underSecret && !isHeading;
        if (isSecret && !underSecret) {
            label.push_back(Galley::secretBadge());
            underSecret = isHeading;
        }
        const auto value = isHeading ? QString() : textOf(line.value);
        const int valueWidth =
            value.isEmpty() ? 0 : std::min(QFontMetrics(font).horizontalAdvance(value) + 2, width / 2);
        const int indent = isPartOfTotal(line) ? gap::inset : 0;
        top += isHeading && &line != lines.data() ? gap::usual : 0;
        const int labelBottom = galley.setText(label, left + indent, top, width - indent - valueWidth - gap::usual);
        const int valueBottom =
            galley.setText({{value, font, ink, nullptr, isCancelled}}, left + width - valueWidth, top, valueWidth);
        top = std::max(labelBottom, valueBottom) + 2;
        if (isHeading || line.kind == Kind::Total) {
            galley.setRule({left, top - 1, width, 1}, isHeading ? &Colours::outline : &Colours::hairline);
            top += 2;
        }
    }
    return top;
}

} // namespace brevet
