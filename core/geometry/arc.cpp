#include "core/geometry/arc.h"

#include "core/base/number.h"
#include "core/geometry/arc_extremes.h"

namespace nearside {
namespace {

/// By the tanh-sinh rule, whose samples crowd towards both ends, so that a sharp bend there costs no digits.
template <class Function>
double integral(Function function, double from, double to)
{
    constexpr int samplesToASide = 52;
    constexpr double step = 1.0 / 16;
    constexpr double halfPi = std::numbers::pi / 2;
    double sum = 0;
    for (int i = -samplesToASide; i <= samplesToASide; ++i) {
        const double stretched = halfPi * std::sinh(i * step);
        const double weight = halfPi * std::cosh(i * step) / std::pow(std::cosh(stretched), 2);
        sum += weight * function(std::lerp(from, to, (1 + std::tanh(stretched)) / 2));
    }
    return sum * step * (to - from) / 2;
}

} // namespace

Arc Arc::ellipse(Point centre, Vector radii, double rotation, double start, double sweep)
{
    const Vector direction = Vector::atDegrees(rotation);
    return {centre, direction * radii.x, direction.perpendicular() * radii.y, start, sweep};
}

std::optional<Arc> Arc::over(const Line& chord, Vector radii, double rotation, bool large, bool clockwise)
{
    // Solved where the ellipse is a unit circle.
    Transform toPage = Transform::scaling(std::abs(radii.x), std::abs(radii.y)).then(Transform::rotation(rotation));
    const auto chordOnCircle = [&] {
        return Line{toPage.inverse()(chord.startPoint), toPage.inverse()(chord.endPoint)};
    };
    Line own = chordOnCircle();
    if (toPage.determinant() == 0 || !std::isnormal(own.length()))
        return std::nullopt;
    if (const double shortfall = own.length() / 2; shortfall > 1) {
        toPage = Transform::scaling(shortfall, shortfall).then(toPage);
        own = chordOnCircle();
    }
    const double rise = std::sqrt(std::max(0.0, 1 - own.vector().dot(own.vector()) / 4));
    const Point middle = own.pointAt(0.5) + own.vector().unit().perpendicular() * (large == clockwise ? -rise : rise);
    const double from = (own.startPoint - middle).degrees();
    double turn = (own.endPoint - middle).degrees() - from;
    if (clockwise != (turn > 0))
        turn += clockwise ? 360 : -360;
    if (!std::isfinite(turn))
        return std::nullopt;
    return Arc{toPage(middle), toPage.xAxis, toPage.yAxis, from, turn};
}

Vector Arc::offsetAt(double t) const
{
    return fromUnitCircle()(Vector::atDegrees(start + sweep * t));
}

Nearest Arc::nearest(Point point) const
{
    const auto at = [&](double t) { return Nearest{t, (offsetAt(t) - (point - centre)).length()}; };
    Nearest best = std::ranges::min(at(0), at(1), {}, &Nearest::distance);
    for (const double t : extremesOfDistance(*this, point))
        best = std::ranges::min(best, at(t), {}, &Nearest::distance);
    return best;
}

double Arc::length() const
{
    const auto speed = [&](double t) {
        return fromUnitCircle()(Vector::atDegrees(start + sweep * t).perpendicular()).length();
    };
    // A thin ellipse bends sharply at the ends of its longest axis, so those must be ends of the pieces.
    const double tip = principalAxesOf(*this).angle;
    std::vector<double> cuts = placesAtAngles(*this, {tip, tip + 90, tip + 180, tip + 270});
    cuts.push_back(1);
    double sum = 0;
    double from = 0;
    for (const double to : cuts) {
        sum += integral(speed, from, to);
        from = to;
    }
    return sum * toRadians(std::abs(sweep));
}

Rect Arc::bounds() const
{
    Rect result = Rect::between(pointAt(0), pointAt(1));
    for (const Vector direction : {Vector{1, 0}, Vector{0, 1}})
        for (const double t : extremesAlong(*this, direction))
            result = result.united(pointAt(t));
    return result;
}

Polyline Arc::flattened(double tolerance) const
{
    constexpr double finest = 1e-9; // A whole ellipse then has some 70,000 points.
    const double radius = principalAxesOf(*this).longest.length();
    const double share = radius > 0 ? std::min(1.0, std::max(finest, tolerance / radius)) : 1;
    // A chord over the angle a strays from the unit circle by 2 sin²(a / 4).
    const double widest = toDegrees(4 * std::asin(std::sqrt(share / 2)));
    const int count = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / widest)));
    Polyline points;
    points.reserve(count + 1);
    for (int i = 0; i < count; ++i)
        points.push_back(pointAt(static_cast<double>(i) / count));
    points.push_back(pointAt(isWhole() ? 0 : 1));
    return points;
}

} // namespace nearside
