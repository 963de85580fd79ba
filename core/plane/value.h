#pragma once

#include "core/geometry/contour.h"
#include "core/plane/formula.h"
#include "core/plane/sort.h"

#include <variant>

namespace nearside::plane {

inline constexpr double unitsPerCentimetre = 96 / 2.54;
inline constexpr Transform toPage{{unitsPerCentimetre, 0}, {0, -unitsPerCentimetre}};
inline constexpr Transform fromPage = toPage.inverse();

/// A number, or an angle in radians.
struct Amount {
    enum class Unit : std::uint8_t { None, Length, Area };

    double value = 0;
    Unit unit = Unit::None;
    /// Where it was measured. For a length, it is shown beside the middle of this, on the left. For an area, both ends
    /// are where it is shown. For an angle this is the first arm, from the vertex, and the angle turns anticlockwise.
    std::optional<Line> place;

    bool operator==(const Amount&) const = default;
};

struct Region {
    Path outline;
    double area = 0; ///< Negative for an integral that is.
    Amount::Unit unit = Amount::Unit::None;

    bool operator==(const Region&) const = default;
};

/// A parametric curve, or the graph of a function, whose `x` is the variable itself.
struct Curve {
    Formula x;
    Formula y;
    double from = -std::numeric_limits<double>::infinity();
    double to = std::numeric_limits<double>::infinity();
    Transform placed; ///< From the formulas' coordinates.

    /// Not finite where it has no point.
    [[nodiscard]] Point at(double t) const { return placed(Point{x(t), y(t)}); }

    bool operator==(const Curve&) const = default;
};

/// Text whose numbers are rounded only when it is shown.
struct Words {
    /// Some text, and then perhaps a number.
    struct Piece {
        std::string text;
        std::optional<double> number;
        bool isAngle = false;

        bool operator==(const Piece&) const = default;
    };

    std::vector<Piece> pieces;
    std::optional<Point> place; ///< The left end of its first line's foot.

    bool operator==(const Words&) const = default;
};

/// Coordinates of their own. A number line is axes whose range has no height.
struct Axes {
    Transform placed; ///< From their coordinates. It only moves and scales.
    Rect range;       ///< In their coordinates, so `top` is the least y.

    bool operator==(const Axes&) const = default;
};

/// A stretch of a number line. An endless one is cut where the number line ends.
struct Interval {
    enum class Bound : std::uint8_t { Open, Closed, Endless };

    Line line;
    std::array<Bound, 2> bounds{};

    bool operator==(const Interval&) const = default;
};

/// What a definition comes to. One that does not exist at the moment still has its sort.
///
///   Amount    Number, Angle
///   Line      Vector, Segment, Ray, Line, Arrows, Brace, Ticks. A ray and a line go on past its end, or both ends.
///   Arc       Circle, Ellipse, Arc, Sector, Ticks
///   Contour   Polygon, which is open or has arcs only if it is a path that was drawn so
///   Curve     Function, Curve
struct Value {
    Sort sort = Sort::Number;
    std::variant<std::monostate, Amount, Point, Line, Arc, Contour, Region, Curve, Words, Axes, Interval> data;

    [[nodiscard]] bool exists() const { return data.index() != 0; }
    /// Null if it holds something else, or does not exist.
    template <class Data>
    [[nodiscard]] const Data* as() const
    {
        return std::get_if<Data>(&data);
    }

    bool operator==(const Value&) const = default;
};

} // namespace nearside::plane
