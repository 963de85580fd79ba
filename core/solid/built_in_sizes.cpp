#include "core/base/error.h"
#include "core/base/number.h"
#include "core/solid/built_in.h"

#include <algorithm>

namespace nearside {
namespace {

/// Every size that `solid` would have if it were built in, with a base of that many sides.
Sizes measuredSizes(const Polyhedron& solid, std::size_t sides, bool heightIsAnEdge)
{
    const auto& vertices = solid.vertices();
    const auto fromA = [&](std::size_t vertex) { return vertices[vertex % vertices.size()] - vertices[0]; };
    const auto angle = [&](std::size_t one, std::size_t other) {
        return toDegrees(std::atan2(fromA(one).cross(fromA(other)).length(), fromA(one).dot(fromA(other))));
    };
    const auto [highest, lowest] = std::ranges::minmax(vertices, {}, &Point3::y);
    Sizes sizes{{"sides", sides},
                {"edge", fromA(1).length()},
                {"top-edge", (fromA(sides + 1) - fromA(sides)).length()},
                {"width", fromA(1).length()},
                {"depth", fromA(3).length()},
                {"height", heightIsAnEdge ? fromA(4).length() : lowest.y - highest.y},
                {"alpha", angle(3, 4)},
                {"beta", angle(1, 4)},
                {"gamma", angle(1, 3)}};
    for (auto& [name, value] : sizes)
        value = roundToDecimals(value, 8);
    return sizes;
}

} // namespace

std::optional<Sizes> BuiltIn::sizesOf(const Polyhedron& solid) const
{
    const auto has = [this](std::string_view wanted) {
        return std::ranges::any_of(dimensions, [&](const auto& usual) { return usual.first->name == wanted; });
    };
    const auto coincide = [&](Point3 a, Point3 b) { return a.distanceTo(b) <= 1e-7 * solid.radius(); };
    const std::size_t count = solid.vertices().size();
    for (const std::size_t sides : {count / 2, count - 1, count - 2}) {
        Sizes sizes = measuredSizes(solid, sides, has("alpha"));
        std::erase_if(sizes, [&](const auto& size) { return !has(size.first); });
        try {
            if (std::ranges::equal(make(sizes).vertices(), solid.vertices(), coincide))
                return sizes;
        } catch (const Error&) {
            continue; // These sizes make no solid of this name.
        }
    }
    return std::nullopt;
}

} // namespace nearside
