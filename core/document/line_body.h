#pragma once

#include "core/base/names.h"
#include "core/base/shared.h"
#include "core/document/id.h"
#include "core/document/solid_body.h"
#include "core/geometry/polyline.h"

#include <variant>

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

/// Ties the end of a line to another element on its page.
struct Glue {
    /// Wherever on the outline suits the route. On a line or an open path, its middle.
    struct Floating {
        bool operator==(const Floating&) const = default;
    };
    /// At a fraction of the target's frame, or of a path's bounds.
    struct Port {
        Point fraction;
        bool operator==(const Port&) const = default;
    };
    /// At a fraction of the length of a line or a path.
    struct Along {
        double fraction = 0;
        bool operator==(const Along&) const = default;
    };

    Id element;
    std::variant<Floating, Port, Along, SolidPoint> place;

    bool operator==(const Glue&) const = default;
};

/// All that makes a line a connector.
struct Routing {
    Route route = Route::Straight;
    std::array<std::optional<Glue>, 2> glue; ///< By `End`.
    Polyline waypoints;                      ///< The route passes through these, in order.
    std::array<std::string, 2> unknown;      ///< By `End`.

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

    bool operator==(const LineBody&) const = default;
};

} // namespace nearside
