#pragma once

#include "core/document/element.h"
#include "core/geometry/path.h"
#include "core/plane/value.h"

#include <variant>

namespace nearside {

/// The element's own data says all about where it is.
struct AsStored {
    bool operator==(const AsStored&) const = default;
};

/// Where a label that nobody has placed has gone, from where it would usually be. See line_labels.h.
struct LabelSeat {
    double shift = 0; ///< Along the line: from the middle towards the end, or from an end inwards.
    /// The gap between the line and a label beside it, or 0 on the line. Negative below, or left of an upright line.
    /// At an end, where a label is always beside the line, only its sign counts.
    double aside = 0;

    bool operator==(const LabelSeat&) const = default;
};

/// How a line gives way to what lies round it.
struct Tidying {
    std::array<LabelSeat, 3> seats; ///< At the start, the end and the middle.
    Polyline jumps;                 ///< Where it jumps over other lines.
    std::vector<Rect> gaps;         ///< Captions and titles, under which it is cut away.

    bool operator==(const Tidying&) const = default;
};

/// Where a line runs, once its glue and its route are worked out.
struct Course {
    Polyline points; ///< Two or more. For a curve, they follow it closely.
    Path curve;      ///< Empty unless the route is curved.
    Shared<Tidying> tidying;
    double textAlong = 0.5; ///< Where a label that nobody has placed looks for room first.

    bool operator==(const Course&) const = default;
};

/// What a dimension finds, once its glue is worked out.
struct Measurement {
    DimensionPoints points;
    double amount = 0; ///< Degrees, or a length on the page.
    std::string text;  ///< In the page's units, and at its scale.

    bool operator==(const Measurement&) const = default;
};

/// What a construction comes to, once its inputs are worked out.
struct Constructed {
    plane::Value value; ///< In the plane's coordinates.
    /// On the page, what is drawn of a line, a ray, a graph or a curve: see core/scene/extents.h.
    std::vector<Polyline> trace;
    Rect window; ///< In the plane, what the trace of a graph or a curve is cut to.
    /// As `ConstructionBody::captionOffset`, where that says nothing. Only `Scene::figure` works it out.
    std::optional<Vector> captionOffset;
    /// From the plane's coordinates to those of the axes that it is defined in, or that what it is built on is.
    std::optional<Transform> toAxes;

    bool operator==(const Constructed&) const = default;
};

/// What the scene works out for an element from the elements that it depends on. No file holds it.
/// All that draws or measures an element takes this beside it.
using Resolved = std::variant<AsStored, Course, Measurement, Constructed>;

inline const Resolved asStored;

/// The kinds whose stored data always says where they are. A kind that refers to other elements cannot be one of them.
template <class Body>
concept NeverResolved =
    OneOf<Body, ShapeBody, PathBody, ImageBody, SolidBody, TableBody, SequenceBody> && !Body::refers;

} // namespace nearside
