#include "core/solid/classify.h"

#include "core/base/error.h"
#include "core/base/number.h"

#include <algorithm>
#include <charconv>

namespace nearside {
namespace {

constexpr std::size_t mostVerticesRetried = 120;

/// The regular solids other than the cube.
struct Regular {
    SolidKind kind;
    std::size_t vertices;
    std::size_t faces;
    std::size_t corners; ///< Of each face.
};
constexpr auto regulars = std::to_array<Regular>({
    {SolidKind::RegularTetrahedron, 4, 4, 3},
    {SolidKind::RegularOctahedron, 6, 8, 3},
    {SolidKind::RegularDodecahedron, 20, 12, 5},
    {SolidKind::RegularIcosahedron, 12, 20, 3},
});

class Classifier {
public:
    Classifier(const Polyhedron& solid, double tolerance)
        : solid_(solid), margin_(tolerance * 2 * solid.radius()), families_(solid, margin_)
    {}

    [[nodiscard]] Classification classify() const
    {
        if (const auto build = families_.prism())
            return isParallelogram(build->base) ? box(*build) : prism(*build);
        for (const Regular& regular : regulars)
            if (isRegular(regular))
                return describe(regular);
        if (const auto build = families_.pyramid())
            return pyramid(*build);
        if (const auto build = families_.frustum())
            return {SolidKind::Frustum, "Its top is a smaller, parallel copy of its " + sided(*build) + " base.",
                    *build};
        if (const auto build = families_.antiprism())
            return {SolidKind::Antiprism,
                    "Two equal, parallel " + sided(*build) + " bases are joined by a band of triangles.", *build};
        if (const auto build = families_.bipyramid())
            return {SolidKind::Bipyramid, "Two pyramids share one " + sided(*build) + " base.", *build};
        const auto& loops = solid_.loops();
        return {SolidKind::ConvexPolyhedron,
                "Its " + std::to_string(loops.size()) + " faces fit no more special kind.",
                {.base = loops[families_.bases(std::ranges::max_element(loops, {}, &Loop::size)->size()).front()]}};
    }

private:
    static std::string sided(const Build& build) { return std::to_string(build.base.size()) + "-sided"; }

    [[nodiscard]] Vector3 between(int from, int to) const { return solid_.vertices()[to] - solid_.vertices()[from]; }

    [[nodiscard]] std::array<double, 2> shortestAndLongestEdge() const
    {
        const auto length = [this](const Polyhedron::Edge& edge) { return between(edge.from, edge.to).length(); };
        const auto [shortest, longest] = std::ranges::minmax(solid_.edges(), {}, length);
        return {length(shortest), length(longest)};
    }

    [[nodiscard]] bool isParallelogram(const Loop& loop) const
    {
        return loop.size() == 4 && (between(loop[0], loop[1]) - between(loop[3], loop[2])).length() <= 2 * margin_;
    }

    [[nodiscard]] bool areSquare(Vector3 a, Vector3 b) const
    {
        return std::abs(a.dot(b)) <= margin_ * std::max(a.length(), b.length());
    }

    [[nodiscard]] Classification box(const Build& build) const
    {
        // Each of these is the mean of four parallel edges, so it doesn't matter which corner comes first.
        const auto across = [&](const Loop& from, const Loop& to) {
            return centreOf(solid_.pointsOf(to)) - centreOf(solid_.pointsOf(from));
        };
        const auto side = [&](int i) {
            return Loop{build.base[i], build.base[(i + 1) % 4], build.top[i], build.top[(i + 1) % 4]};
        };
        const Vector3 a = across(side(0), side(2));
        const Vector3 b = across(side(1), side(3));
        const Vector3 c = across(build.base, build.top);
        if (!areSquare(a, b) || !areSquare(b, c) || !areSquare(c, a)) {
            const auto acute = [](Vector3 u, Vector3 v) {
                return toDegrees(std::atan2(u.cross(v).length(), std::abs(u.dot(v))));
            };
            return {SolidKind::Parallelepiped,
                    "All faces are parallelograms, but the edges meet at " +
                        listed({acute(a, b), acute(b, c), acute(c, a)}, "°") + ", so it is not a cuboid.",
                    build};
        }
        const auto [shortest, longest] = std::minmax({a.length(), b.length(), c.length()});
        if (longest - shortest > margin_)
            return {SolidKind::Cuboid,
                    "All angles are right, but the edges are " + listed({a.length(), b.length(), c.length()}, "") +
                        ", so it is not a cube.",
                    build};
        return {SolidKind::Cube, "All angles are right, and every edge is " + formatMeasure(longest) + ".", build};
    }

    static std::string listed(std::array<double, 3> values, const std::string& unit)
    {
        std::ranges::sort(values);
        return formatMeasure(values[0]) + unit + ", " + formatMeasure(values[1]) + unit + " and " +
               formatMeasure(values[2]) + unit;
    }

    [[nodiscard]] Classification prism(const Build& build) const
    {
        const Vector3 normal = areaVectorOf(solid_.pointsOf(build.base)).unit();
        const bool isRight = between(build.base[0], build.top[0]).cross(normal).length() <= margin_;
        return {SolidKind::Prism,
                "Two equal, parallel " + sided(build) + " bases are joined by " +
                    (isRight ? "rectangles." : "parallelograms."),
                build};
    }

    [[nodiscard]] Classification pyramid(const Build& build) const
    {
        if (build.base.size() > 3)
            return {SolidKind::Pyramid, "Every corner of its " + sided(build) + " base is joined to one apex.", build};
        const auto [shortest, longest] = shortestAndLongestEdge();
        return {SolidKind::Tetrahedron,
                "It has four triangles, but its edges run from " + formatMeasure(shortest) + " to " +
                    formatMeasure(longest) + ", so it is not regular.",
                build};
    }

    /// Faces with equal edges are regular if their corners lie on a sphere.
    [[nodiscard]] bool isRegular(const Regular& regular) const
    {
        if (solid_.vertices().size() != regular.vertices || families_.bases(regular.corners).size() != regular.faces)
            return false;
        const auto [shortest, longest] = shortestAndLongestEdge();
        const auto isOnSphere = [this](Point3 vertex) {
            return solid_.radius() - vertex.distanceTo(solid_.centre()) <= margin_;
        };
        return longest - shortest <= margin_ && std::ranges::all_of(solid_.vertices(), isOnSphere);
    }

    [[nodiscard]] Classification describe(const Regular& regular) const
    {
        const Build onAFace{.base = solid_.loops()[families_.bases(regular.corners).front()]};
        return {regular.kind,
                "Its " + std::to_string(regular.faces) + " faces are " +
                    (regular.corners == 3 ? "equilateral triangles" : "regular pentagons") + ", and every edge is " +
                    formatMeasure(shortestAndLongestEdge()[1]) + ".",
                families_.bipyramid().value_or(onAFace)};
    }

    const Polyhedron& solid_;
    double margin_;
    Families families_;
};

} // namespace

Classification classify(const Polyhedron& solid, double tolerance)
{
    return Classifier(solid, tolerance).classify();
}

std::optional<NearMiss> nearMissOf(const Polyhedron& solid, double tolerance)
{
    if (solid.vertices().size() > mostVerticesRetried)
        return std::nullopt;
    SolidKind best = classify(solid, tolerance).kind;
    std::optional<NearMiss> miss;
    for (const double wider : {1e-4, 2e-4, 5e-4, 1e-3, 2e-3, 5e-3, 1e-2}) {
        if (wider <= tolerance)
            continue;
        try {
            // Rounding may have split faces, so the hull is taken again.
            if (const SolidKind kind = classify(hullOf(solid.vertices(), wider).solid, wider).kind; kind < best) {
                best = kind;
                miss = {kind, wider};
            }
        } catch (const Error&) {
            break; // It is thinner than this tolerance.
        }
    }
    return miss;
}

std::string NearMiss::sentence() const
{
    return std::string("With a tolerance of ") + formatMeasure(tolerance) + " it would be " +
           (kind == SolidKind::Antiprism ? "an " : "a ") + std::string(nameOf(kind)) + ".";
}

std::string formatMeasure(double value)
{
    std::array<char, 32> digits;
    // Large values keep all their whole digits, in place of an exponent.
    const int precision = std::abs(value) >= 999'999 && std::abs(value) < 1e15 ? 15 : 6;
    const double shown = precision == 6 ? value + 0.0 : std::round(value);
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), shown, std::chars_format::general, precision).ptr};
}

} // namespace nearside
