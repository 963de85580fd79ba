#pragma once

#include "core/base/names.h"
#include "core/base/shared.h"
#include "core/document/glue.h"
#include "core/geometry/polyline.h"
#include "core/geometry/transform.h"

namespace nearside {

enum class End : std::uint8_t { Start, Finish };
inline constexpr std::array bothEnds{End::Start, End::Finish};

[[nodiscard]] constexpr End opposite(End end)
{
    return end == End::Start ? End::Finish : End::Start;
}

enum class Route : std::uint8_t { Straight, Elbow, Curved };
constexpr auto namesOf(Route /*tag*/)
{
    return std::to_array<std::string_view>({"straight", "elbow", "curved"});
}

/// The course that a layout chose for a connector. It is followed only while the line has no waypoints, and both its
/// ends still lie on their targets. After that the line finds its own way round the shapes.
struct RoutePlan {
    /// From the border of one target's box to the other's. For a curved route, the points of cubic Bézier curves.
    Polyline points;
    double textAlong = 0.5; ///< Where room was left for its label, as a fraction of its length.

    [[nodiscard]] bool empty() const { return points.empty(); }

    bool operator==(const RoutePlan&) const = default;
};

/// All that makes a line a connector.
struct Routing {
    Route route = Route::Straight;
    std::array<std::optional<Glue>, 2> glue; ///< By `End`.
    Polyline waypoints;                      ///< The route passes through these, in order.
    RoutePlan plan;
    std::array<std::string, 2> unknown; ///< By `End`.

    /// True if it has points on the page that must move when both its ends do.
    [[nodiscard]] bool hasOwnPoints() const { return !waypoints.empty() || !plan.empty(); }

    bool operator==(const Routing&) const = default;
};

struct LineBody {
    /// Where the free ends are. The scene places a glued end: its point here is zero, except that an end glued to a
    /// line keeps where it was glued, since a ring of such lines has nothing else to start from.
    Line ends;
    Shared<Routing> routing;

    [[nodiscard]] Point point(End end) const { return end == End::Start ? ends.startPoint : ends.endPoint; }
    [[nodiscard]] const std::optional<Glue>& glue(End end) const { return routing->glue[static_cast<int>(end)]; }

    void setEnd(End end, Point point, std::optional<Glue> to = {})
    {
        (end == End::Start ? ends.startPoint : ends.endPoint) = point;
        if (to != glue(end))
            routing.edit().glue[static_cast<int>(end)] = std::move(to);
    }

    /// True if `ends` is all there is to its course.
    [[nodiscard]] bool isSegment() const
    {
        return !routing.allocated() || (routing->route != Route::Elbow && routing->waypoints.empty() &&
                                        !glue(End::Start) && !glue(End::Finish));
    }

    /// True if it is more than a plain stroke: it has a route or waypoints, or an end that picks its own side.
    [[nodiscard]] bool isConnector() const;

    static constexpr bool refers = true;
    [[nodiscard]] static bool has(const Glue& glue);
    [[nodiscard]] bool isWithinLimits() const;
    static void normalise() {}
    void transform(const Transform& by);
    void dropUnknownKeys();

    // A line's references are its ends, by `End`. See references.h.
    [[nodiscard]] std::span<const std::optional<Glue>> references() const { return routing->glue; }
    [[nodiscard]] std::span<std::optional<Glue>> editReferences() { return routing.edit().glue; }
    [[nodiscard]] Point storedPoint(std::size_t index) const { return point(static_cast<End>(index)); }
    void setReference(std::size_t index, Glue to, bool mayFormRing, Point at)
    {
        setEnd(static_cast<End>(index), mayFormRing ? at : Point{}, std::move(to));
    }
    /// When its target goes, the end is freed where it was, and the line stays.
    void releaseReference(std::size_t index, Point at) { setEnd(static_cast<End>(index), at); }

    bool operator==(const LineBody&) const = default;
};

} // namespace nearside
