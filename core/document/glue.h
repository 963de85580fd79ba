#pragma once

#include "core/document/id.h"
#include "core/geometry/point.h"
#include "core/solid/polyhedron.h"

#include <variant>

namespace nearside {

/// Points at a spot on another element of the same page. It is the only way in which one element depends on another.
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
    /// At a row of a table, on whichever side suits the route.
    struct Row {
        Id id;
        bool operator==(const Row&) const = default;
    };
    using Spot = std::variant<Floating, Port, Along, SolidPoint, Row>;

    Id element;
    Spot spot;

    /// The spot if it is a `Way`, or null.
    template <class Way>
    [[nodiscard]] const Way* at() const
    {
        return std::get_if<Way>(&spot);
    }
    [[nodiscard]] bool floats() const { return at<Floating>() != nullptr; }

    bool operator==(const Glue&) const = default;
};

} // namespace nearside
