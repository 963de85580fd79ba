#pragma once

#include "core/base/names.h"
#include "core/geometry/point.h"
#include "core/solid/face.h"

#include <cstdint>
#include <numbers>

namespace nearside {

enum class Projection : std::uint8_t { Perspective, Orthographic, Isometric, Oblique };
constexpr auto namesOf(Projection /*tag*/)
{
    return std::to_array<std::string_view>({"perspective", "orthographic", "isometric", "oblique"});
}

/// Looks at the origin, and draws in a view of 700 × 700 with y down. `Camera{}` is the standard one.
struct Camera {
    Projection projection = Projection::Perspective;

    static constexpr Point3 eye{0, 0, -30};
    static constexpr Point viewCentre{350, 350};
    /// The standard cube's circumradius, to which every solid is scaled for viewing.
    static constexpr double stageRadius = 5 * std::numbers::sqrt3;

    [[nodiscard]] Point project(Point3 point) const;
    /// How much larger than at the origin things at `point` are drawn. It is 1 unless in perspective.
    [[nodiscard]] double magnification(Point3 point) const;

    /// True if a face through `point` with this outward normal is turned to the viewer, and so is drawn.
    [[nodiscard]] bool sees(Vector3 normal, Point3 point) const;
    [[nodiscard]] bool sees(const Face& face) const { return sees(face.normal(), face.centre()); }

    /// How far across or down from the view's centre a solid is ever drawn, however it is turned.
    [[nodiscard]] double reach() const;
    /// From space to the axes of the view. Only the isometric camera looks from aside.
    [[nodiscard]] Rotation attitude() const;

    /// The rotation that makes the near side follow a drag, whose length is in half turns.
    [[nodiscard]] Rotation following(Vector drag) const;
};

} // namespace nearside
