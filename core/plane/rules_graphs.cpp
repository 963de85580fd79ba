#include "core/plane/paths.h"
#include "core/plane/roots.h"
#include "core/plane/rule.h"
#include "core/plane/tracing.h"

namespace nearside::plane {
namespace {

using Parametric = Only<Curve, Sort::Curve>;
using Function = Only<Curve, Sort::Function>;

double heightOf(const Graph& f, double x)
{
    return x >= f.from && x <= f.to ? f.y(x) : NAN;
}

/// Gauss's rule on ever smaller parts, where it needs them. NaN if it does not settle, as across a pole.
class Integrator {
public:
    explicit Integrator(Height height) : height_(std::move(height)) {}

    double over(double from, double to)
    {
        constexpr int firstParts = 16;
        double sum = 0;
        for (int part = 0; part < firstParts; ++part) {
            const double left = std::lerp(from, to, part / double{firstParts});
            const double right = std::lerp(from, to, (part + 1) / double{firstParts});
            sum += refined(left, right, estimate(left, right), 0);
        }
        return sum;
    }

private:
    [[nodiscard]] double estimate(double from, double to) const
    {
        const double middle = (from + to) / 2;
        const double aside = (to - from) / 2 * std::sqrt(0.6);
        return (to - from) * (5 * height_(middle - aside) + 8 * height_(middle) + 5 * height_(middle + aside)) / 18;
    }

    double refined(double from, double to, double whole, int halvings)
    {
        const double middle = (from + to) / 2;
        const double left = estimate(from, middle);
        const double right = estimate(middle, to);
        const double change = std::abs(left + right - whole);
        if (!(change > 1e-12 * (1 + std::abs(whole))))
            return left + right;
        if (halvings == 40 || halvingsLeft_-- <= 0)
            return change < 1e-6 * (1 + std::abs(whole)) ? left + right : NAN;
        return refined(from, middle, left, halvings + 1) + refined(middle, to, right, halvings + 1);
    }

    Height height_;
    int halvingsLeft_ = 5000;
};

/// `counted` says what a height between the two graphs adds to the area.
std::optional<Region> regionBetween(const Graph& f, const Graph& g, double from, double to, double (*counted)(double))
{
    const double area = Integrator([&](double x) { return counted(heightOf(f, x) - heightOf(g, x)); }).over(from, to);
    const Rect window{std::min(from, to), -1e4, std::max(from, to), 1e4};
    if (!std::isfinite(area))
        return std::nullopt;
    Polyline outline;
    for (const Graph* graph : {&f, &g}) { // Back along one, and forth along the other.
        std::ranges::reverse(outline);
        for (const Polyline& piece : traced(*graph, window, 5e-4))
            outline.insert(outline.end(), piece.begin(), piece.end());
    }
    return Region{Path::through(outline.empty() ? Polyline{f.at(from)} : outline, true), area};
}

double asItIs(double height)
{
    return height;
}

Line tangentOf(const Curve& curve, double t)
{
    const Point touch = t >= curve.from && t <= curve.to ? curve.at(t) : Point{NAN, NAN};
    const Vector way = velocityAt(curve, t).unit() * 2; // It is drawn at least so far.
    return {touch - way, touch + way};
}

/// Of a graph, it is the tangent straight above or below the point.
Line tangentThrough(Point point, const Function& f)
{
    return tangentOf(f, f.placed.inverse()(point).x);
}

double lengthAlong(const Curve& curve, double from, double to)
{
    return std::abs(Integrator([&](double t) { return velocityAt(curve, t).length(); }).over(from, to));
}

std::optional<Axes> axesOver(double left, double right, double bottom, double top, double unit, double upright)
{
    if (!(left < right && bottom <= top && unit > 0 && upright > 0))
        return std::nullopt;
    return Axes{Transform::scaling(unit, upright), {left, bottom, right, top}};
}

std::optional<Interval> intervalOn(const Axes& axes, double from, double to, double hasFrom, double hasTo)
{
    const auto placeOf = [&](double x) {
        return axes.placed(Point{std::clamp(x, axes.range.left, axes.range.right), 0});
    };
    const auto boundOf = [&](double x, double isIn) {
        if (x < axes.range.left || x > axes.range.right)
            return Interval::Bound::Endless;
        return isIn != 0 ? Interval::Bound::Closed : Interval::Bound::Open;
    };
    if (from > to || from > axes.range.right || to < axes.range.left)
        return std::nullopt;
    return Interval{{placeOf(from), placeOf(to)}, {boundOf(from, hasFrom), boundOf(to, hasTo)}};
}

} // namespace

Graph Graph::of(const Value& functionLineOrNumber)
{
    if (functionLineOrNumber.sort == Sort::Line) {
        const Line& line = *functionLineOrNumber.as<Line>();
        const double slope = line.vector().y / line.vector().x;
        const double height = line.startPoint.y - slope * line.startPoint.x;
        return {{.y = Formula("+", Formula("*", Formula(slope), Formula()), Formula(height))}};
    }
    const auto* curve = functionLineOrNumber.as<Curve>();
    if (!curve)
        return {{.y = Formula(amountOf(functionLineOrNumber)->value)}};
    // A function that is used in the axes that it was defined in is placed where it is, but for rounding.
    const auto& [xAxis, yAxis, offset] = curve->placed;
    if (isTilted(curve->placed))
        return {{.y = Formula(NAN)}};
    if (std::abs(xAxis.x - 1) + std::abs(yAxis.y - 1) + offset.length() < 1e-11)
        return {{.y = curve->y, .from = curve->from, .to = curve->to}};
    const double oneEnd = curve->from * xAxis.x + offset.x;
    const double otherEnd = curve->to * xAxis.x + offset.x;
    const Formula ownX("/", Formula("-", {}, Formula(offset.x)), Formula(xAxis.x));
    return {{.y = Formula("+", Formula("*", curve->y.of(ownX), Formula(yAxis.y)), Formula(offset.y)),
             .from = std::min(oneEnd, otherEnd),
             .to = std::max(oneEnd, otherEnd)}};
}

Formula Graph::whereDefined() const
{
    Formula within;
    if (std::isfinite(from))
        within = Formula("IfAtLeast", within, Formula(from));
    if (std::isfinite(to))
        within = Formula("IfAtMost", within, Formula(to));
    return y.of(within);
}

Rules graphRules()
{
    return {
        rule("()", "", Sort::Number, heightOf),
        rule("()", "", Sort::Function,
             [](const Graph& f, const Graph& g) { return f.whereDefined().of(g.whereDefined()); }),
        rule("()", "", Sort::Point,
             [](const Parametric& curve, double t) {
                 return t >= curve.from && t <= curve.to ? std::optional(curve.at(t)) : std::nullopt;
             }),
        rule("Function", "", Sort::Function, [](const Graph& f) { return Curve(f); }),
        rule("Function", "f, from x, to x", Sort::Function,
             [](const Graph& f, double from, double to) {
                 return Curve{.y = f.y, .from = std::max(f.from, from), .to = std::min(f.to, to)};
             }),
        rule("Curve", "x, y, t, from, to", Sort::Curve,
             [](const Graph& x, const Graph& y, const Function&, double from, double to) {
                 return Curve{x.whereDefined(), y.whereDefined(), from, to};
             }),

        rule("Tangent", "point, function", Sort::Line, tangentThrough),
        rule("Tangent", "x, function", Sort::Line,
             [](double x, const Function& f) { return tangentThrough({x, 0}, f); }),
        rule("Tangent", "point, curve", Sort::Line,
             [](Point point, const Parametric& curve) { return tangentOf(curve, parameterNearest(curve, point)); }),
        rule("Length", "f, from x, to x", Sort::Number,
             [](const Graph& f, double from, double to) { return lengthAlong(f, from, to); }),
        rule("Length", "f, from point, to point", Sort::Number,
             [](const Graph& f, Point from, Point to) { return lengthAlong(f, from.x, to.x); }),
        rule("Length", "curve, from t, to t", Sort::Number,
             [](const Parametric& curve, double from, double to) { return lengthAlong(curve, from, to); }),

        rule("Integral", "f, from x, to x", Sort::Region,
             [](const Graph& f, double from, double to) {
                 return regionBetween(f, {{.y = Formula(0)}}, from, to, asItIs);
             }),
        rule("IntegralBetween", "f, g, from x, to x", Sort::Region,
             [](const Graph& f, const Graph& g, double from, double to) {
                 return regionBetween(f, g, from, to, asItIs);
             }),
        rule("Area", "f, g, from x, to x", Sort::Region,
             [](const Graph& f, const Graph& g, double from, double to) {
                 return regionBetween(f, g, std::min(from, to), std::max(from, to),
                                      [](double height) { return std::abs(height); });
             }),

        rule("Axes", "", Sort::Axes, [] { return axesOver(-5, 5, -5, 5, 1, 1); }),
        rule("Axes", "from x, to x, from y, to y", Sort::Axes,
             [](double left, double right, double bottom, double top) {
                 return axesOver(left, right, bottom, top, 1, 1);
             }),
        rule("Axes", "from x, to x, from y, to y, unit", Sort::Axes,
             [](double left, double right, double bottom, double top, double unit) {
                 return axesOver(left, right, bottom, top, unit, unit);
             }),
        rule("Axes", "from x, to x, from y, to y, x unit, y unit", Sort::Axes, axesOver),
        rule("NumberLine", "from, to", Sort::Axes,
             [](double from, double to) { return axesOver(from, to, 0, 0, 1, 1); }),
        rule("NumberLine", "from, to, unit", Sort::Axes,
             [](double from, double to, double unit) { return axesOver(from, to, 0, 0, unit, unit); }),
        rule("Interval", "number line, from, to", Sort::Interval,
             [](const Axes& axes, double from, double to) { return intervalOn(axes, from, to, 1, 1); }),
        rule("Interval", "number line, from, to, has from, has to", Sort::Interval, intervalOn),
    };
}

} // namespace nearside::plane
