#include "core/tex/stretching.h"

#include "core/tex/letters.h"

#include <cmath>

namespace nearside::tex {
namespace {

double lengthOf(const Glyph& glyph, Axis axis)
{
    return axis == Axis::Across ? glyph.ink.width() : glyph.ink.height();
}

/// Paints the glyph with its ink from `start` on, to the right or upwards, and `length` long.
void paintAlong(Box& box, const Glyph& glyph, Axis axis, double start, double length, const Manner& manner)
{
    const double scale = manner.scale();
    const double stretch = length / lengthOf(glyph, axis);
    if (axis == Axis::Across) {
        box.paint(glyph, {{stretch, 0}, {0, scale}, {start - glyph.ink.left * stretch, 0}}, manner);
        box.width = start + length;
    } else {
        box.paint(glyph, {{scale, 0}, {0, stretch}, {0, -start - glyph.ink.bottom * stretch}}, manner);
        box.width = std::max(box.width, glyph.advance * scale);
    }
}

/// A straight part is drawn out, not repeated, so the marks are few at any length. False if the rest is too long.
bool paintParts(Box& box, std::span<const Part> parts, Axis axis, double length, const Manner& manner)
{
    const double overlap = 0.04 * manner.scale(); // So that no seam shows.
    double spare = length - overlap;
    for (const Part& part : parts)
        spare -= (part.stretches ? 0 : lengthOf(*part.glyph, axis) * manner.scale()) - overlap;
    const auto straights = static_cast<double>(std::ranges::count_if(parts, &Part::stretches));
    if (straights == 0 || spare < 2 * overlap * straights)
        return false;
    double start = 0;
    for (const Part& part : parts) {
        const double own = part.stretches ? spare / straights : lengthOf(*part.glyph, axis) * manner.scale();
        paintAlong(box, *part.glyph, axis, start, own, manner);
        start += own - overlap;
    }
    return true;
}

} // namespace

Box stretched(char32_t code, Axis axis, double length, const Manner& manner)
{
    Font& font = Font::mathematics();
    const Glyph& plain = *font.glyphOf(code);
    const std::vector<const Glyph*> sizes = font.sizesOf(plain, axis);
    const auto misfit = [&](const Glyph* glyph) { return std::abs(lengthOf(*glyph, axis) * manner.scale() - length); };
    const Glyph* nearest = *std::ranges::min_element(sizes, {}, misfit);
    Box box;
    if (misfit(nearest) < 0.05 * length || !paintParts(box, font.partsOf(plain, axis), axis, length, manner))
        paintAlong(box, *nearest, axis, 0, length, manner);
    box.height = -box.ink.top;
    box.depth = box.ink.bottom;
    return box;
}

double steppedHeight(double wanted, const Manner& manner)
{
    constexpr double rounding = 1e-3;
    // A script takes the plain character of each larger size before any that is built.
    for (const double plain : {0.5, 0.7, 1.0})
        if (plain >= manner.scale() && plain + rounding >= wanted)
            return plain;
    const double step = 0.6 * manner.scale();
    return step * std::ceil((wanted - rounding) / step);
}

Box delimiterBoxOf(char32_t code, double height, const Manner& manner)
{
    Box box;
    if (code == 0) {
        box.width = 0.12;
        return box;
    }
    height = steppedHeight(height, manner);
    if (height <= manner.scale())
        return Box().put(boxOf(Symbol{code}, manner));
    box = stretched(code, Axis::Upright, height, height == 1 ? manner.at(Level::Text) : manner).onAxis(manner);
    if (const double least = manner.scale() / 3; box.width < least) { // A bar that has grown is given more room.
        box = Box().putCentred(box, least, 0);
        box.width = least;
    }
    return box;
}

const Glyph& wideAccentOf(char32_t code, double width, const Manner& manner)
{
    Font& font = Font::mathematics();
    const std::vector<const Glyph*> sizes = font.sizesOf(*font.glyphOf(code), Axis::Across);
    const auto fits = [&](const Glyph* glyph) { return glyph->ink.width() * manner.scale() <= width; };
    return **(std::find_if_not(sizes.begin() + std::min<std::ptrdiff_t>(2, std::ssize(sizes)), sizes.end(), fits) - 1);
}

} // namespace nearside::tex
