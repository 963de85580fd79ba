#include "core/base/number.h"
#include "core/plane/rule.h"

namespace nearside::plane {
namespace {

constexpr std::optional<Sort> image;

/// A graph that is tilted is no longer that of a function.
Value imageUnder(const Value& value, const Transform& map)
{
    Value result = transformed(value, map);
    if (value.sort == Sort::Function && isTilted(map))
        result.sort = Sort::Curve;
    if (auto* region = std::get_if<Region>(&result.data))
        region->area *= std::abs(map.determinant());
    return result;
}

/// A vector is no mirror: `p = (1, 2)` is one, and is meant as a point.
Value reflected(const Value& value, Only<Line, Sort::Segment, Sort::Ray, Sort::Line> mirror)
{
    const Vector way = mirror.vector() / mirror.length();
    Transform map{way * (2 * way.x) - Vector{1, 0}, way * (2 * way.y) - Vector{0, 1}};
    map.offset = mirror.startPoint - map(mirror.startPoint);
    return imageUnder(value, map);
}

std::optional<Point> inverted(Point point, Only<Arc, Sort::Circle> circle)
{
    const Vector away = point - circle.centre;
    return circle.centre + away * circle.xAxis.dot(circle.xAxis) / away.dot(away);
}

Value rotated(const Value& value, double angle, Point centre)
{
    return imageUnder(value, Transform::rotation(toDegrees(angle), centre));
}

Value dilated(const Value& value, double factor, Point centre)
{
    return imageUnder(value, Transform::scaling(factor, factor, centre));
}

} // namespace

Rules imageRules()
{
    return {
        rule("Reflect", "object, line", image, reflected),
        rule("Reflect", "object, point", image,
             [](const Value& value, Point centre) { return dilated(value, -1, centre); }),
        rule("Reflect", "", image,
             [](const Value& value, const Only<Curve, Sort::Function>& f) {
                 const Value mirror{Sort::Function, Curve(f)};
                 return reflected(value, {Taking<Straight>::from({&mirror, 1})});
             }),
        rule("Reflect", "point, circle", Sort::Point, inverted),
        rule("Rotate", "object, angle, centre", image, rotated),
        rule("Rotate", "object, angle", image,
             [](const Value& value, double angle) { return rotated(value, angle, {}); }),
        rule("Dilate", "object, factor, centre", image, dilated),
        rule("Dilate", "object, factor", image, [](const Value& value, double k) { return dilated(value, k, {}); }),
        rule("Translate", "vector, start", Sort::Vector,
             [](Only<Line, Sort::Vector> vector, Only<Point, Sort::Point> start) {
                 return Line{start, start + vector.vector()};
             }),
        rule("Translate", "object, vector", image,
             [](const Value& value, Vector by) { return imageUnder(value, Transform::translation(by)); }),
    };
}

} // namespace nearside::plane
