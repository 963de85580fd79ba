#pragma once

#include "core/base/color.h"
#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

#include <cstdint>

namespace nearside {

/// Premultiplied ARGB pixels, and the things that are much quicker to paint on them without Qt. What a pixel gets
/// depends only on where its centre lies, so buffers that adjoin meet with no seam.
struct PixelBuffer {
    std::uint32_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0; ///< In pixels.

    /// A segment with round caps.
    void stroke(const Line& line, Color color, double lineWidth) const { stroke(line, color, lineWidth, {true, true}); }
    /// A polyline no wider than a pixel, whose joints are too small to have a shape.
    void stroke(std::span<const Point> points, Color color, double lineWidth) const;
    /// Polygons that lie within `bounds`, which is at most `largestFill` pixels either way.
    void fill(std::span<const Polyline> polygons, const Rect& bounds, Color color) const
    {
        outline(polygons, {}, bounds, color, {}, 0);
    }
    /// The same for polygons that `toPixels` brings there, and then a stroke much thinner than a pixel along them.
    void outline(std::span<const Polyline> polygons, const Transform& toPixels, const Rect& bounds, Color fill,
                 Color stroke, double lineWidth) const;
    static constexpr int largestFill = 32;

private:
    /// `caps` says whether its start and its end have one. Only a thin stroke can do without.
    void stroke(const Line& line, Color color, double lineWidth, std::array<bool, 2> caps) const;
};

} // namespace nearside
