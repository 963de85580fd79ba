#pragma once

#include "core/base/shared.h"
#include "core/document/glue.h"
#include "core/document/label.h"
#include "core/geometry/frame.h"
#include "core/solid/section.h"
#include "core/solid/view.h"

#include <map>

namespace nearside {

enum class SolidLook : std::uint8_t { Lines, Shaded, Colored };
constexpr auto namesOf(SolidLook /*tag*/)
{
    return std::to_array<std::string_view>({"lines", "shaded", "colored"});
}

/// The three points that a section's plane passes through.
using Cut = std::array<SolidPoint, 3>;

/// A solid on the page. `SolidBody{frame}` is a textbook's cube.
struct SolidBody {
    Frame frame;                   ///< The solid fits its shorter side at one scale, however it is turned.
    Shared<Polyhedron> polyhedron; ///< Unturned.
    Turn turn;
    Projection projection = Projection::Oblique;
    SolidLook look = SolidLook::Lines;
    bool hiddenEdges = true; ///< Dashed, or else left out.
    bool showNames = true;
    std::map<int, Label> names; ///< By vertex, in place of the automatic ones. An empty one shows nothing.
    std::vector<Cut> sections;

    /// The solid as it is drawn on the page. Good while `polyhedron` is.
    [[nodiscard]] View view() const;

    /// Turns the near side after a pointer that moved by `drag` on the page. Across the frame is half a turn.
    void turnByDrag(Vector drag);

    /// Adds nothing, and returns false, if the points lie on one line.
    bool addSection(const Cut& cut);
    /// Adds nothing, and returns false, unless the plane cuts the solid in a polygon.
    bool addSection(const Plane& plane);
    /// Those of the sections that have an area.
    [[nodiscard]] std::vector<Section> sectionPolygons() const;

    [[nodiscard]] Label vertexLabel(int vertex) const;
    /// "A1" becomes "A₁". Formulas are kept, and no other formatting.
    void setVertexLabel(int vertex, const Label& label);
    /// The same as plain text, with any formula between dollar signs.
    [[nodiscard]] std::string vertexName(int vertex) const;
    void setVertexName(int vertex, std::string_view name);

    static constexpr bool refers = false;
    [[nodiscard]] bool has(const Glue& glue) const;
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    static void dropUnknownKeys() {}

    bool operator==(const SolidBody&) const = default;
};

} // namespace nearside
