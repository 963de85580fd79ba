#pragma once

#include "core/document/glue.h"
#include "core/geometry/transform.h"
#include "core/plane/sort.h"
#include "core/plane/term.h"

#include <span>

namespace nearside {

/// What is written beside a construction that has no label.
enum class Caption : std::uint8_t { None, Name, Value, NameAndValue };
constexpr auto namesOf(Caption /*tag*/)
{
    return std::to_array<std::string_view>({"none", "name", "value", "name-and-value"});
}

/// The values that a slider offers, in radians for an angle.
struct SliderRange {
    double least = -5;
    double most = 5;
    double step = 0.1; ///< With 0, it takes any value between.

    bool operator==(const SliderRange&) const = default;
};

/// A point, or anything else of live geometry. It stores how it is made, and the scene works out where it is.
struct ConstructionBody {
    static constexpr int mostMarks = 3;
    static constexpr int mostDecimals = 10;

    plane::Sort sort = plane::Sort::Point;
    std::string name;                      ///< As statements spell it. A mark needs none.
    std::optional<plane::Term> definition; ///< Only a free point has none.
    /// By the definition's numbers. Floating glue means the whole element, and any other a point on it. One that is
    /// missing leaves the construction undefined.
    std::vector<std::optional<Glue>> inputs;
    /// On the page: a free point, a slider's left end, or a number or a text whose definition gives it no place.
    Point at;

    bool hidden = false; ///< It is a helper: others are built on it, but it is not drawn.
    Caption caption = Caption::Name;
    /// From the place that the caption belongs to, to its middle. With none it finds a clear place by itself.
    std::optional<Vector> captionOffset;
    int decimals = 2;
    int marks = 1;                     ///< How many arcs an angle has, or how many ticks or arrows there are.
    bool hatched = false;              ///< Of what has an inside.
    bool grid = false;                 ///< Of axes.
    std::optional<SliderRange> slider; ///< Of a bare number or angle.

    [[nodiscard]] bool isFreePoint() const { return !definition; }
    /// That which a new one of the sort has, and a file leaves out.
    [[nodiscard]] static Caption usualCaption(plane::Sort sort);

    static constexpr bool refers = true;
    [[nodiscard]] static bool has(const Glue& glue) { return glue.floats() || glue.at<Glue::Port>(); }
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    /// Its inputs are taken to be transformed too: see core/plane/carrying.h.
    void transform(const Transform& by);
    static void dropUnknownKeys() {}

    // Its references are its inputs. See references.h.
    [[nodiscard]] std::span<const std::optional<Glue>> references() const { return inputs; }
    [[nodiscard]] std::span<std::optional<Glue>> editReferences() { return inputs; }
    [[nodiscard]] static Point storedPoint(std::size_t /*index*/) { return {}; }
    void setReference(std::size_t index, Glue to, bool /*mayFormRing*/, Point /*at*/) { inputs[index] = std::move(to); }
    /// An edit does better than this, since it has a scene to ask: see core/edit/constructions.h.
    void releaseReference(std::size_t index, Point /*at*/) { inputs[index].reset(); }

    bool operator==(const ConstructionBody&) const = default;
};

} // namespace nearside
