#include "core/formats/geogebra/conics.h"

#include "core/base/number.h"
#include "core/plane/parser.h"
#include "core/plane/values.h"

namespace nearside::geogebra {
namespace {

using plane::Term;

/// The curve `origin + first * f(t) + second * g(t)` for t within ±`end`.
Term curveAlong(Point origin, Vector first, std::string_view f, Vector second, std::string_view g, double end)
{
    const std::string sum = '*' + std::string(f) + " + $3*" + std::string(g);
    const std::string otherSum = '*' + std::string(f) + " + $6*" + std::string(g);
    const std::array numbers{origin.x, first.x, second.x, origin.y, first.y, second.y, -end, end};
    Term curve = plane::parseTerm("Curve($1 + $2" + sum + ", $4 + $5" + otherSum + ", t, $7, $8)").term;
    curve.editInputs([&](Term& input) { input = Term::of(numbers.at(input.input)); });
    return curve;
}

/// One of the two directions in which the equation has no mixed term, with its factors along it.
struct PrincipalAxis {
    Vector way;
    double square = 0;
    double linear = 0;

    /// Where along it the equation is least or greatest.
    [[nodiscard]] double middle() const { return -linear / square; }
};

/// The one with the greater factor comes first.
std::array<PrincipalAxis, 2> principalAxesOf(const Conic& conic)
{
    const auto along = [&](Vector way) {
        return PrincipalAxis{way, conic.xx * way.x * way.x + conic.yy * way.y * way.y + 2 * conic.xy * way.x * way.y,
                             conic.linear.dot(way)};
    };
    const Vector way = Vector::atDegrees(Vector{conic.xx - conic.yy, 2 * conic.xy}.degrees() / 2);
    std::array axes{along(way), along(way.perpendicular())};
    if (std::abs(axes[0].square) < std::abs(axes[1].square))
        std::swap(axes[0], axes[1]);
    return axes;
}

} // namespace

std::optional<Conic> Conic::of(Tag matrix)
{
    std::array<double, 6> entries{};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::optional<double> entry = matrix.number('A' + std::to_string(index));
        if (!entry)
            return std::nullopt;
        entries[index] = *entry;
    }
    return Conic{entries[0], entries[1], entries[3], {entries[4], entries[5]}, entries[2]};
}

double Conic::distanceTo(Point point) const
{
    const Vector at = point - Point{};
    const Vector halfGradient = Vector{xx * at.x + xy * at.y, xy * at.x + yy * at.y} + linear;
    const double miss = std::abs(halfGradient.dot(at) + linear.dot(at) + constant);
    // The second is the better guess where the gradient vanishes, as on a circle with no radius.
    return std::fmin(miss / (2 * halfGradient.length()),
                     std::sqrt(miss / (std::abs(xx) + std::abs(yy) + std::abs(xy))));
}

std::optional<Term> Conic::term(double reach) const
{
    constexpr double negligible = 1e-10;
    auto [u, v] = principalAxesOf(*this);
    if (u.square == 0)
        return std::nullopt;
    const double rest = constant + u.linear * u.middle();
    if (std::abs(v.square) <= negligible * std::abs(u.square)) {
        if (std::abs(v.linear) <= negligible * std::abs(u.square))
            return std::nullopt;
        const Point vertex = Point{} + u.way * u.middle() - v.way * (rest / (2 * v.linear));
        const double bend = -u.square / (2 * v.linear);
        const double length = reach + vertex.distanceTo({});
        return curveAlong(vertex, u.way, "t", v.way * bend, "t^2",
                          std::min(length, std::sqrt(length / std::abs(bend))));
    }
    const Point centre = Point{} + u.way * u.middle() + v.way * v.middle();
    const double level = -(rest + v.linear * v.middle());
    if (level / u.square <= 0)
        std::swap(u, v);
    if (level / u.square <= 0)
        return std::nullopt;
    const Vector first = u.way * std::sqrt(level / u.square);
    const Vector second = v.way * std::sqrt(std::abs(level / v.square));
    if (level / v.square < 0)
        return curveAlong(centre, first, "(1 / cos(t))", second, "tan(t)", std::numbers::pi);
    if (std::abs(u.square - v.square) <= negligible * std::abs(u.square))
        return Term::call("Circle", {Term::of(centre), Term::of(first.length())});
    return plane::literalOf({plane::Sort::Ellipse, Arc{centre, first, second}});
}

} // namespace nearside::geogebra
