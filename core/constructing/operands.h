#pragma once

#include "core/constructing/recipe.h"
#include "core/scene/scene.h"

namespace nearside {

/// Something that a tool builds on: an element, a part of one, a number, or a point that is still to be made.
struct Operand {
    Recipe recipe = 0.0;
    plane::Value value;
    std::optional<Slot> slot;        ///< The element that it is, or is a part of.
    std::optional<std::size_t> side; ///< Which side of that polygon it is.
    Point pointedAt;                 ///< In the plane.
    bool otherWay = false;           ///< The user asks for the less usual result, such as the longer arc.

    /// These are for one that holds such data.
    [[nodiscard]] double number() const { return std::get<plane::Amount>(value.data).value; }
    [[nodiscard]] Point point() const { return std::get<Point>(value.data); }
    [[nodiscard]] const Line& line() const { return std::get<Line>(value.data); }
    [[nodiscard]] const Arc& arc() const { return std::get<Arc>(value.data); }
    [[nodiscard]] const Contour& contour() const { return std::get<Contour>(value.data); }
    [[nodiscard]] const plane::Axes& axes() const { return std::get<plane::Axes>(value.data); }
};

/// Its value does not exist if the sorts in the recipe don't fit.
[[nodiscard]] Operand operandOf(const Scene& scene, Recipe recipe);
[[nodiscard]] Operand operandAt(const Scene& scene, Slot slot);

/// A term within the definition of a construction that exists, with its inputs.
[[nodiscard]] Recipe partOf(const ConstructionBody& construction, const plane::Term& term);

/// The element that the recipe is no more than the name of. Empty if there is none.
[[nodiscard]] Id elementIn(const Recipe& recipe);
[[nodiscard]] bool isDefinedBy(const Element& element, const Recipe& recipe);
/// The element that the recipe names, or that it is the definition of. Null if the page has none.
[[nodiscard]] const Element* twinOf(const Scene& scene, const Recipe& recipe);

// A corner or an end is given by its own name where it has one. Corners and sides count from 0.

[[nodiscard]] Operand cornerOf(const Scene& scene, const Operand& polygon, std::size_t index);
[[nodiscard]] std::vector<Operand> cornersOf(const Scene& scene, const Operand& polygon);
[[nodiscard]] Operand sideOf(const Scene& scene, const Operand& polygon, std::size_t index);
/// Of a segment or an arc. For a ray or a line, two points on it, in its direction.
[[nodiscard]] std::array<Operand, 2> endsOf(const Scene& scene, const Operand& stroke);
/// The line that a straight lies on.
[[nodiscard]] Recipe wholeLineOf(const Scene& scene, const Operand& straight);
/// The named points on a straight between which it was pointed at, or its ends where there are none.
[[nodiscard]] std::array<Operand, 2> stretchOf(const Scene& scene, const Operand& straight);

/// True for a closed polygon with straight sides.
[[nodiscard]] bool isPlainPolygon(const plane::Value& value);

} // namespace nearside
