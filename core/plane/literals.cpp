#include "core/base/number.h"
#include "core/base/overloaded.h"
#include "core/plane/rule.h"

namespace nearside::plane {
namespace {

Term boundTerm(double bound)
{
    if (std::isfinite(bound))
        return Term::of(bound);
    return bound > 0 ? Term::call("∞") : Term::call("-", {Term::call("∞")});
}

Term angleTerm(double radians)
{
    return Term::call("°", {Term::of(toDegrees(radians))});
}

/// `factor * formula + shift`, without what does nothing.
Formula scaledFormula(Formula formula, double factor, double shift)
{
    if (factor != 1)
        formula = Formula("*", Formula(factor), formula);
    return shift == 0 ? formula : Formula("+", formula, Formula(shift));
}

std::optional<Term> literalOfCurve(const Curve& curve, Sort sort)
{
    if (sort == Sort::Function && !isTilted(curve.placed)) {
        const Graph graph = Graph::of({sort, curve});
        if (graph.y.isTooLong())
            return std::nullopt;
        return Term::call("Function", {graph.y.term("x"), boundTerm(graph.from), boundTerm(graph.to)});
    }
    const auto& [xAxis, yAxis, offset] = curve.placed;
    const Formula x("+", scaledFormula(curve.x, xAxis.x, offset.x), scaledFormula(curve.y, yAxis.x, 0));
    const Formula y("+", scaledFormula(curve.x, xAxis.y, offset.y), scaledFormula(curve.y, yAxis.y, 0));
    if (x.isTooLong() || y.isTooLong())
        return std::nullopt;
    return Term::call("Curve",
                      {x.term("t"), y.term("t"), Formula().term("t"), boundTerm(curve.from), boundTerm(curve.to)});
}

Term literalOfWholeConic(const Arc& arc)
{
    if (isCircular(arc))
        return Term::call("Circle", {Term::of(arc.centre), Term::of(arc.xAxis.length())});
    // The longest radius lies where the two that it is given by are turned to meet at a right angle.
    const double turn =
        std::atan2(2 * arc.xAxis.dot(arc.yAxis), arc.xAxis.dot(arc.xAxis) - arc.yAxis.dot(arc.yAxis)) / 2;
    const Vector major = arc.xAxis * std::cos(turn) + arc.yAxis * std::sin(turn);
    const Vector minor = arc.yAxis * std::cos(turn) - arc.xAxis * std::sin(turn);
    const Vector focus = major.unit() * std::sqrt(std::max(major.dot(major) - minor.dot(minor), 0.0));
    return Term::call("Ellipse",
                      {Term::of(arc.centre - focus), Term::of(arc.centre + focus), Term::of(major.length())});
}

Term literalOfConic(const Arc& arc, Sort sort)
{
    if (arc.isWhole())
        return literalOfWholeConic(arc);
    const bool runsAnticlockwise = arc.sweep * arc.xAxis.cross(arc.yAxis) > 0;
    return Term::call(sort == Sort::Sector ? "Sector" : "Arc",
                      {literalOfWholeConic(arc), Term::of(arc.pointAt(runsAnticlockwise ? 0 : 1)),
                       Term::of(arc.pointAt(runsAnticlockwise ? 1 : 0))});
}

/// An arc among its sides is given by an angle between its two corners.
Term literalOfPolygon(const Contour& polygon)
{
    Term term = Term::call(polygon.closed ? "Polygon" : "Polyline");
    for (const Segment& side : polygon.segments) {
        term.arguments.push_back(Term::of(side.start()));
        if (!side.isStraight())
            term.arguments.push_back(Term::call("°", {Term::of(side.sweep)}));
    }
    if (!polygon.closed)
        term.arguments.push_back(Term::of(polygon.end()));
    return term;
}

Term literalOfAxes(const Axes& axes)
{
    const auto& [left, bottom, right, top] = axes.range;
    const Term unit = Term::of(axes.placed.xAxis.x);
    const Term own = bottom == top ? Term::call("NumberLine", {Term::of(left), Term::of(right), unit})
                                   : Term::call("Axes", {Term::of(left), Term::of(right), Term::of(bottom),
                                                         Term::of(top), unit, Term::of(axes.placed.yAxis.y)});
    return Term::call("in", {own, Term::of(axes.placed(Point{}))});
}

Term literalOfLine(const Line& line, Sort sort)
{
    const char* command = sort == Sort::Vector ? "Vector"
                          : sort == Sort::Ray  ? "Ray"
                          : sort == Sort::Line ? "Line"
                                               : "Segment";
    return Term::call(command, {Term::of(line.startPoint), Term::of(line.endPoint)});
}

} // namespace

std::optional<Term> literalOf(const Value& value)
{
    using Literal = std::optional<Term>;
    const Sort sort = value.sort;
    Literal literal =
        std::visit(Overloaded{[](const OneOf<std::monostate, Interval> auto&) -> Literal { return std::nullopt; },
                              [&](const Amount& amount) -> Literal {
                                  return sort == Sort::Angle ? angleTerm(amount.value) : Term::of(amount.value);
                              },
                              [](Point point) -> Literal { return Term::of(point); },
                              [&](const Line& line) -> Literal { return literalOfLine(line, sort); },
                              [&](const Arc& arc) -> Literal { return literalOfConic(arc, sort); },
                              [](const Contour& polygon) -> Literal { return literalOfPolygon(polygon); },
                              [](const Region& region) -> Literal { return Term::of(region.area); },
                              [&](const Curve& curve) { return literalOfCurve(curve, sort); },
                              [&](const Words&) -> Literal { return Term::ofText(textOf(value, 2)); },
                              [](const Axes& axes) -> Literal { return literalOfAxes(axes); }},
                   value.data);
    return literal && literal->isWithinLimits() ? literal : std::nullopt;
}

} // namespace nearside::plane
