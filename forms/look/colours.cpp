#include "forms/look/colours.h"

#include <QApplication>
#include <QPalette>

#include <cmath>

namespace brevet {
namespace {

Colours coloursOf(Theme theme) {
    const bool isDark = theme == Theme::Dark;
    const auto pick = [&](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    return {.isDark = isDark,
            .desk = pick(0xF3F1EB, 0x16181C),
            .card = pick(0xFFFFFF, 0x22262B),
            .shade = pick(0xF7F6F1, 0x2A2F35),
            .hairline = pick(0xE0DDD3, 0x383D45),
            .outline = pick(0xBDBAB0, 0x626973),
            .ink = pick(0x1B1D21, 0xECEAE4),
            .quietInk = pick(0x5F646C, 0xA9AEB5),
            .refusalInk = pick(0xA11F1A, 0xFFA69E),
            .accent = {pick(0x24508F, 0x8FB6F0), pick(0xFFFFFF, 0x101317)},
            .chosen = {pick(0xE4ECF8, 0x2B3B54), pick(0x24508F, 0xBBD3F7)},
            .onward = {QColor(0xF2BF59), QColor(0x1B1D21)},
            .topBar = {pick(0x20252D, 0x0C0E11), QColor(0xFFFFFF)},
            .plainBadge = {pick(0xE6E4DE, 0x3D434B), pick(0x4A4D52, 0xDDDFE2)},
            .warningBadge = {pick(0xFCE5A8, 0x5A4410), pick(0x6B4700, 0xFFE2A0)},
            .dangerBadge = {pick(0xB3201B, 0xC8362F), QColor(0xFFFFFF)},
            .secretBadge = {pick(0xEEE2F8, 0x46305E), pick(0x622E96, 0xE4CCFA)}};
}

Colours& coloursInUse() {
    static Colours inUse = coloursOf(Theme::Light);
    return inUse;
}

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

/// An author may give a side any colour, so it is moved towards black or white until it can be read.
QColor legibleOn(const QColor& ground, QColor colour) {
    constexpr double legible = 4.6;
    const QColor away = luminance(ground) > 0.18 ? Qt::black : Qt::white;
    for (int step = 0; step < 40 && contrast(colour, ground) < legible; ++step) {
        colour = blend(colour, away, 0.08);
    }
    return colour;
}

} // namespace

SideColours::SideColours(const QColor& own) : solid{legibleOn(Qt::white, own), Qt::white} {
    pale.ground = blend(colours().card, own, colours().isDark ? 0.36 : 0.13);
    pale.ink = legibleOn(pale.ground, own);
}

const Colours& colours() {
    return coloursInUse();
}

void useColours(Theme theme) {
    const auto& used = coloursInUse() = coloursOf(theme);
    QPalette palette(used.card, used.desk);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, used.ink);
        palette.setColor(QPalette::Disabled, role, blend(used.ink, used.card, 0.55));
    }
    palette.setColor(QPalette::Base, used.card);
    palette.setColor(QPalette::AlternateBase, used.shade);
    palette.setColor(QPalette::ToolTipBase, used.card);
    palette.setColor(QPalette::Mid, used.outline);
    palette.setColor(QPalette::Midlight, used.hairline);
    palette.setColor(QPalette::PlaceholderText, used.quietInk);
    palette.setColor(QPalette::Highlight, used.accent.ground);
    palette.setColor(QPalette::HighlightedText, used.accent.ink);
    palette.setColor(QPalette::Link, used.accent.ground);
    palette.setColor(QPalette::BrightText, used.refusalInk);
    QApplication::setPalette(palette);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto part = [&](float start, float end) { return static_cast<float>(start + ((end - start) * share)); };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
    const double first = luminance(one) + 0.05;
    const double second = luminance(other) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

} // namespace brevet
