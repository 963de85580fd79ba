#pragma once

#include "core/base/color.h"

#include <QCoreApplication>

#include <array>

namespace nearside {

inline constexpr std::size_t shadeCount = 5;

/// One column of the palette, from pale to deep.
struct Hue {
    const char* name;
    std::array<std::uint32_t, shadeCount> shades;

    [[nodiscard]] QString title() const { return QCoreApplication::translate("Hues", name); }
    [[nodiscard]] constexpr Color shade(std::size_t index) const { return Color::rgb(shades[index]); }
    /// A fill and a stroke that go together, and leave the default text easy to read.
    [[nodiscard]] constexpr Color fill() const { return shade(0); }
    [[nodiscard]] constexpr Color stroke() const { return shade(3); }
};

/// Shades from the palette of Tailwind CSS. The first column holds the default style's fill, stroke and text colour.
inline constexpr auto hues = std::to_array<Hue>({
    {QT_TRANSLATE_NOOP("Hues", "Plain"), {0xffffff, 0xcbd5e1, 0x64748b, 0x334155, 0x0f172a}},
    {QT_TRANSLATE_NOOP("Hues", "Grey"), {0xf4f4f5, 0xd4d4d8, 0xa1a1aa, 0x71717a, 0x000000}},
    {QT_TRANSLATE_NOOP("Hues", "Blue"), {0xdbeafe, 0x93c5fd, 0x3b82f6, 0x2563eb, 0x1e3a8a}},
    {QT_TRANSLATE_NOOP("Hues", "Teal"), {0xccfbf1, 0x5eead4, 0x14b8a6, 0x0d9488, 0x134e4a}},
    {QT_TRANSLATE_NOOP("Hues", "Green"), {0xdcfce7, 0x86efac, 0x22c55e, 0x16a34a, 0x14532d}},
    {QT_TRANSLATE_NOOP("Hues", "Yellow"), {0xfef9c3, 0xfde047, 0xeab308, 0xca8a04, 0x713f12}},
    {QT_TRANSLATE_NOOP("Hues", "Orange"), {0xffedd5, 0xfdba74, 0xf97316, 0xea580c, 0x7c2d12}},
    {QT_TRANSLATE_NOOP("Hues", "Red"), {0xfee2e2, 0xfca5a5, 0xef4444, 0xdc2626, 0x7f1d1d}},
    {QT_TRANSLATE_NOOP("Hues", "Violet"), {0xede9fe, 0xc4b5fd, 0x8b5cf6, 0x7c3aed, 0x4c1d95}},
});

} // namespace nearside
