#pragma once

#include "core/document/element.h"
#include "core/geometry/path.h"

#include <variant>

namespace nearside {

/// The element's own data says all about where it is.
struct AsStored {
    bool operator==(const AsStored&) const = default;
};

/// Where a line runs, once its glue and its route are worked out.
struct Course {
    Polyline points; ///< Two or more. For a curve, they follow it closely.
    Path curve;      ///< Empty unless the route is curved.

    bool operator==(const Course&) const = default;
};

/// What a dimension finds, once its glue is worked out.
struct Measurement {
    DimensionPoints points;
    double amount = 0; ///< Degrees, or a length on the page.
    std::string text;  ///< In the page's units, and at its scale.

    bool operator==(const Measurement&) const = default;
};

/// What the scene works out for an element from the elements that it depends on. No file holds it.
/// All that draws or measures an element takes this beside it.
using Resolved = std::variant<AsStored, Course, Measurement>;

inline const Resolved asStored;

/// The kinds whose stored data always says where they are. A kind that refers to other elements cannot be one of them.
template <class Body>
concept NeverResolved =
    OneOf<Body, ShapeBody, PathBody, ImageBody, SolidBody, TableBody, SequenceBody> && !Body::refers;

} // namespace nearside
