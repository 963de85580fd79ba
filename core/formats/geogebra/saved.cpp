#include "core/formats/geogebra/saved.h"

#include "core/formats/foreign/lookup.h"
#include "core/formats/geogebra/conics.h"
#include "core/formats/script/settings.h"
#include "core/plane/paths.h"
#include "core/plane/values.h"

namespace nearside::geogebra {
namespace {

using plane::Sort;
using plane::Sorts;
using plane::Term;

constexpr double fullTurn = 2 * std::numbers::pi;

constexpr auto sortsByType = std::to_array<Meaning<Sorts>>({
    {"point", {Sort::Point}},
    {"vector", {Sort::Vector}},
    {"segment", {Sort::Segment}},
    {"ray", {Sort::Ray}},
    {"line", {Sort::Line}},
    {"conic", {Sort::Circle, Sort::Ellipse, Sort::Function}},
    {"conicpart", {Sort::Arc, Sort::Sector}},
    {"polygon", {Sort::Polygon}},
    {"polyline", {Sort::Polygon}},
    {"function", plane::curves},
    {"curvecartesian", plane::curves},
    {"numeric", {Sort::Number, Sort::Region}},
    {"angle", {Sort::Angle}},
    {"text", {Sort::Text}},
});

/// Two points of it, 1 apart.
std::optional<Line> savedLineOf(Tag element)
{
    const Vector normal = element["coords"].vector().value_or(Vector{});
    const std::optional<double> constant = element["coords"].number("z");
    if (normal.length() == 0 || !constant)
        return std::nullopt;
    const Point foot = Point{} - normal * (*constant / normal.dot(normal));
    return Line{foot, foot - normal.unit().perpendicular()};
}

std::optional<double> savedNumberOf(Tag element)
{
    const std::optional<double> value = element["value"].number();
    const AngleRange range = angleRangeOf(element);
    const bool isOutOfRange = value && range != AngleRange::Anticlockwise &&
                              (*value > std::numbers::pi) == (range == AngleRange::NeverReflex);
    return isOutOfRange ? fullTurn - *value : value;
}

bool isSavedAmount(const plane::Value& value, Tag element)
{
    const std::optional<double> saved = savedNumberOf(element);
    const std::optional<plane::Amount> amount = plane::amountOf(value);
    if (!saved || !amount)
        return !saved;
    const double miss = amount->value - *saved;
    const bool wrapsRound = value.sort == Sort::Angle && amount->value >= 0 && amount->value <= fullTurn;
    return std::abs(wrapsRound ? std::remainder(miss, fullTurn) : miss) <= 1e-6 * std::max(1.0, std::abs(*saved));
}

bool liesOn(const plane::Value& value, const Conic& conic, double tolerance)
{
    return std::ranges::all_of(std::array{0.2, 0.35, 0.5, 0.65, 0.8}, [&](double fraction) {
        return conic.distanceTo(plane::pointAt(value, fraction)) <= tolerance;
    });
}

} // namespace

AngleRange angleRangeOf(Tag element)
{
    const int style = element["angleStyle"].whole();
    if (style == 2 || element["forceReflexAngle"].flag())
        return AngleRange::AlwaysReflex;
    return style == 1 || !element["allowReflexAngle"].flag("val", true) ? AngleRange::NeverReflex
                                                                        : AngleRange::Anticlockwise;
}

bool wasUndefined(Tag element)
{
    if (const Tag coordinates = element["coords"])
        return element.text("type") == "point" ? !coordinates.point() : !coordinates.vector();
    return element["matrix"] ? !Conic::of(element["matrix"]) : element["value"] && !element["value"].number();
}

bool suits(Sort sort, Tag element)
{
    return !element || meaningOf(element.text("type"), sortsByType).value_or(Sorts{}).has(sort);
}

bool isAsSaved(const plane::Value& value, Tag element, const View& view)
{
    const Tag coordinates = element["coords"];
    if (!coordinates && !element["matrix"] && !element["value"])
        return true;
    if (wasUndefined(element) || !value.exists())
        return wasUndefined(element) && !value.exists();
    if (const auto* point = value.as<Point>(); point && coordinates.point())
        return point->near(*coordinates.point(), view.tolerance + 1e-9 * point->distanceTo({}));
    if (const auto* line = value.as<Line>(); line && coordinates.vector()) {
        if (value.sort == Sort::Vector)
            return (line->vector() - *coordinates.vector()).length() <= view.tolerance;
        const std::optional<Line> saved = savedLineOf(element); // A segment with no length has none.
        return !saved || std::ranges::all_of(line->points(), [&](Point end) {
            return std::abs(saved->vector().cross(end - saved->startPoint)) <= view.tolerance;
        });
    }
    if (const std::optional<Conic> conic = Conic::of(element["matrix"]); conic && plane::paths.has(value.sort))
        return liesOn(value, *conic, view.tolerance);
    return isSavedAmount(value, element);
}

std::optional<Term> savedTermOf(Tag element, const View& view)
{
    const std::string_view type = element.text("type");
    if (const std::optional<Point> point = element["coords"].point(); point && type == "point")
        return Term::of(*point);
    if (const std::optional<Vector> vector = element["coords"].vector(); vector && type == "vector")
        return Term::call("Vector", {Term::of(Point{} + *vector)});
    if (const std::optional<Line> line = savedLineOf(element); line && type == "line")
        return Term::call("Line", {Term::of(line->startPoint), Term::of(line->endPoint)});
    if (const std::optional<Conic> conic = Conic::of(element["matrix"]); conic && type == "conic")
        return conic->term(view.range.centre().distanceTo({}) + view.range.width() + view.range.height());
    if (const std::optional<double> number = savedNumberOf(element); number && (type == "numeric" || type == "angle"))
        return script::bareTermOf(*number, type == "angle" ? Sort::Angle : Sort::Number);
    return std::nullopt;
}

} // namespace nearside::geogebra
