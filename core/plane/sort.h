#pragma once

#include "core/base/names.h"

#include <cstdint>

// Plane geometry as mathematics: values, the terms that define them, and the commands between them. It knows nothing of
// elements or pages. Here a length is in centimetres, y points up, and a positive angle turns anticlockwise.
namespace nearside::plane {

enum class Sort : std::uint8_t {
    Number,
    Angle,
    Point,
    Vector,
    Segment,
    Ray,
    Line,
    Circle,
    Ellipse,
    Arc,
    Sector,
    Polygon,
    Region,
    Function,
    Curve,
    Text,
    Ticks,  ///< The mark of equal lengths.
    Arrows, ///< The mark of parallels.
    Brace,
    Axes,
    Interval,
};
constexpr auto namesOf(Sort /*tag*/)
{
    return std::to_array<std::string_view>({"number", "angle",   "point", "vector", "segment", "ray",    "line",
                                            "circle", "ellipse", "arc",   "sector", "polygon", "region", "function",
                                            "curve",  "text",    "ticks", "arrows", "brace",   "axes",   "interval"});
}

/// A set of sorts.
class Sorts {
public:
    constexpr Sorts(std::initializer_list<Sort> sorts = {})
    {
        for (const Sort sort : sorts)
            bits_ |= 1U << static_cast<int>(sort);
    }

    [[nodiscard]] constexpr bool has(Sort sort) const { return (bits_ >> static_cast<int>(sort) & 1) != 0; }
    constexpr Sorts operator|(Sorts other) const
    {
        other.bits_ |= bits_;
        return other;
    }
    bool operator==(const Sorts&) const = default;

private:
    std::uint32_t bits_ = 0;
};

inline constexpr Sorts numbers{Sort::Number, Sort::Angle};
inline constexpr Sorts straights{Sort::Segment, Sort::Ray, Sort::Line, Sort::Vector};
inline constexpr Sorts conics{Sort::Circle, Sort::Ellipse, Sort::Arc, Sort::Sector};
inline constexpr Sorts curves{Sort::Function, Sort::Curve};
/// What a point can lie on.
inline constexpr Sorts paths = straights | conics | curves | Sorts{Sort::Polygon};
/// What has an inside.
inline constexpr Sorts areas{Sort::Circle, Sort::Ellipse, Sort::Sector, Sort::Polygon, Sort::Region};

} // namespace nearside::plane
