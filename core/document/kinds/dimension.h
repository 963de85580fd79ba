#pragma once

#include "core/base/names.h"
#include "core/document/glue.h"
#include "core/geometry/transform.h"

#include <span>

namespace nearside {

/// What a dimension measures, and so what its points and its offset are.
enum class Measure : std::uint8_t {
    Length,     ///< From one point to another. The offset is to the right of that way.
    Horizontal, ///< How far apart two points are across. The offset is down from the first.
    Vertical,   ///< How far apart they are down. The offset is to the right of the first.
    Distance,   ///< From the line through two points to the middle of two more. The offset is along that line.
    Radius,     ///< From a centre to a point on its arc. The offset is that of the text, outwards from the arc.
    Angle,      ///< Between the ways of two lines, each from one point to the next. The offset is the arc's radius.
};
constexpr auto namesOf(Measure /*tag*/)
{
    return std::to_array<std::string_view>({"length", "horizontal", "vertical", "distance", "radius", "angle"});
}

[[nodiscard]] constexpr std::size_t pointCountOf(Measure measure)
{
    return measure == Measure::Distance || measure == Measure::Angle ? 4 : 2;
}

/// A measure uses the first `pointCountOf` of them.
using DimensionPoints = std::array<Point, 4>;

/// A line with a number, which says how long something is, or how wide an angle. The scene works out the number.
struct DimensionBody {
    Measure measure = Measure::Length;
    DimensionPoints points; ///< Where the free ones are. The scene places a glued one, whose point here is zero.
    /// A radius's centre that is glued along a path is the centre of the arc there.
    std::array<std::optional<Glue>, 4> glue;
    double offset = 0;
    std::array<std::string, 4> unknown; ///< Of each point.

    static constexpr bool refers = true;
    [[nodiscard]] static bool has(const Glue& glue) { return glue.floats(); }
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    void dropUnknownKeys() { unknown = {}; }

    // Its references are its points. See references.h.
    [[nodiscard]] std::span<const std::optional<Glue>> references() const { return glue; }
    [[nodiscard]] std::span<std::optional<Glue>> editReferences() { return glue; }
    [[nodiscard]] Point storedPoint(std::size_t index) const { return points[index]; }
    void setReference(std::size_t index, Glue to, bool /*mayFormRing*/, Point /*at*/)
    {
        points[index] = {};
        glue[index] = std::move(to);
    }
    /// When its target goes, the point is freed where it was, and the dimension stays.
    void releaseReference(std::size_t index, Point at)
    {
        points[index] = at;
        glue[index].reset();
    }

    bool operator==(const DimensionBody&) const = default;
};

} // namespace nearside
