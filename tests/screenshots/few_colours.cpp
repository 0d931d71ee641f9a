#include "tests/screenshots/few_colours.h"

#include <algorithm>
#include <map>

namespace brevet::tests {
namespace {

struct Shade {
    qint64 pixels = 0;
    /// The nearest colour of the table so far, and the square of the way to it.
    int nearest = 0;
    int error = 3 * 256 * 256;
};

int squaredDistance(QRgb one, QRgb other) {
    const auto square = [](int number) { return number * number; };
    return square(qRed(one) - qRed(other)) + square(qGreen(one) - qGreen(other)) + square(qBlue(one) - qBlue(other));
}

} // namespace

QImage inFewColours(const QImage& picture) {
    std::map<QRgb, Shade> shades;
    for (int down = 0; down < picture.height(); ++down) {
        for (int across = 0; across < picture.width(); ++across) {
            ++shades[picture.pixel(across, down)].pixels;
        }
    }
    // Qt's own table is a coarse cube. Here each next colour is the one whose lack shows most.
    QList<QRgb> table;
    for (int index = 0; index < 256; ++index) {
        table << std::ranges::max_element(shades, {}, [](const auto& each) {
                     return each.second.pixels * each.second.error;
                 })->first;
        for (auto& [colour, shade] : shades) {
            if (const int error = squaredDistance(colour, table.back()); error < shade.error) {
                shade.nearest = index;
                shade.error = error;
            }
        }
    }
    QImage indexed(picture.size(), QImage::Format_Indexed8);
    indexed.setColorTable(table);
    for (int down = 0; down < picture.height(); ++down) {
        for (int across = 0; across < picture.width(); ++across) {
            indexed.setPixel(across, down, static_cast<uint>(shades.at(picture.pixel(across, down)).nearest));
        }
    }
    return indexed;
}

} // namespace brevet::tests
