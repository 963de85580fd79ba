#pragma once

#include "core/solid/polyhedron.h"

#include <optional>

namespace nearside {

/// How a solid's vertices stand: a base, perhaps a top with one vertex for each of the base's, and any apexes.
struct Build {
    Loop base; ///< Its normal points away from the top or the first apex.
    Loop top;
    std::vector<int> apexes;
};

/// Finds the ways in which a solid belongs to a family. `margin` is the length up to which things count as equal.
/// Each takes time in proportion to the solid's size.
class Families {
public:
    Families(const Polyhedron& solid, double margin);

    /// The top is the base, moved.
    [[nodiscard]] std::optional<Build> prism() const;
    /// The top is the base, moved and made smaller.
    [[nodiscard]] std::optional<Build> frustum() const;
    [[nodiscard]] std::optional<Build> pyramid() const;
    /// Parallel bases with equal sides, joined by triangles. Triangular bases must be equilateral.
    [[nodiscard]] std::optional<Build> antiprism() const;
    [[nodiscard]] std::optional<Build> bipyramid() const;

    /// The faces with that many corners, with the one that best serves as a base first.
    [[nodiscard]] std::vector<int> bases(std::size_t corners) const;

private:
    [[nodiscard]] std::vector<Build> twoBased() const;
    [[nodiscard]] std::optional<double> scaleOfTop(const Build& build) const;
    [[nodiscard]] bool isLevel(const Loop& loop, Vector3 normal) const;
    [[nodiscard]] bool haveEqualSides(const Loop& base, const Loop& top) const;
    /// The neighbours of a vertex, in order round it.
    [[nodiscard]] Loop ringRound(int vertex) const;

    const Polyhedron& solid_;
    double margin_;
    std::size_t vertexCount_;
    std::size_t faceCount_;
    std::vector<std::size_t> degrees_;
};

} // namespace nearside
