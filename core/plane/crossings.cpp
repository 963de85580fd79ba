#include "core/plane/crossings.h"

#include "core/base/number.h"
#include "core/plane/paths.h"
#include "core/plane/roots.h"
#include "core/plane/tracing.h"
#include "core/plane/values.h"

namespace nearside::plane {
namespace {

/// A graph that has more crossings than this is taken to repeat, and only those within `usualReach` of its origin
/// count.
constexpr int mostCrossings = 20;
constexpr double usualReach = 10;

bool isEllipse(const Value& value)
{
    return value.as<Arc>() && !isCircular(*value.as<Arc>());
}

Arc wholeOf(const Arc& arc)
{
    return {arc.centre, arc.xAxis, arc.yAxis};
}

Locus locusOf(const Value& lineOrCircle)
{
    if (const auto* arc = lineOrCircle.as<Arc>())
        return Locus::circle(arc->centre, arc->xAxis.length());
    return Locus::line(lineOrCircle.as<Line>()->startPoint, lineOrCircle.as<Line>()->vector());
}

/// For a point on the whole line or conic that `path` is part of.
bool isWithinEnds(const Value& path, Point point)
{
    return path.as<Curve>() || path.sort == Sort::Line || (path.as<Arc>() && path.as<Arc>()->isWhole()) ||
           nearestOn(path, point).near(point, touching / 10);
}

/// Zero on the whole line, conic or graph that `path` is part of, and of opposite signs on its two sides.
double sideOf(const Value& path, Point point)
{
    if (const auto* line = path.as<Line>())
        return line->vector().unit().cross(point - line->startPoint);
    if (const auto* arc = path.as<Arc>())
        return arc->fromUnitCircle().inverse()(point).distanceTo({}) - 1;
    const Curve& graph = *path.as<Curve>();
    const Point own = graph.placed.inverse()(point);
    return own.x >= graph.from && own.x <= graph.to ? own.y - graph.y(own.x) : NAN;
}

bool hasSides(const Value& path)
{
    return !path.as<Contour>() && (!path.as<Curve>() || path.as<Curve>()->x == Formula{});
}

/// A curve as it is, and an ellipse as one that goes once round, with `middle` in the middle.
Curve asCurve(const Value& path, double middle = 0)
{
    if (const auto* curve = path.as<Curve>())
        return *curve;
    constexpr double half = std::numbers::pi;
    return {{"cos", {}}, {"sin", {}}, middle - half, middle + half, path.as<Arc>()->fromUnitCircle()};
}

Height heightAlong(const Curve& curve, const Value& other)
{
    return [&](double t) { return sideOf(other, curve.at(t)); };
}

/// The values of the curve's variable at which it meets the whole of `other`.
std::vector<double> rootsAgainst(const Curve& curve, const Value& other, std::optional<Point> near)
{
    const Height height = heightAlong(curve, other);
    const auto rootsWithin = [&](double from, double to) {
        const Curve part{.from = std::max(curve.from, from), .to = std::min(curve.to, to)};
        return part.from < part.to ? rootsOf(height, samplesOf(part)) : std::vector<double>{};
    };
    const bool isGraph = curve.x == Formula{};
    if (const bool hasEnds = other.as<Arc>() || other.sort == Sort::Segment || other.sort == Sort::Vector;
        isGraph && hasEnds) {
        const Rect own =
            curve.placed.inverse()(other.as<Arc>() ? wholeOf(*other.as<Arc>()).bounds() : other.as<Line>()->bounds());
        const double spare = (own.width() + own.height()) / 50;
        return rootsWithin(own.left - spare, own.right + spare);
    }
    const std::vector<double> samples = samplesOf(curve);
    if (std::isfinite(curve.to - curve.from))
        return rootsOf(height, samples);
    int changes = 0; // Counting these is much quicker than finding them.
    for (std::size_t i = 1; i < samples.size() && changes <= mostCrossings; ++i)
        changes += height(samples[i - 1]) * height(samples[i]) < 0 ? 1 : 0;
    if (changes <= mostCrossings)
        if (std::vector<double> all = rootsOf(height, samples); std::ssize(all) <= mostCrossings)
            return all;
    const double middle = std::clamp(near && isGraph ? curve.placed.inverse()(*near).x : 0, curve.from, curve.to);
    return rootsWithin(middle - usualReach, middle + usualReach);
}

/// Neither has sides, so they are compared chord by chord, and then ever more closely by their tangents.
Polyline crossingsOfCurves(const Curve& a, const Curve& b)
{
    const auto chordsOf = [](const Curve& curve, std::span<const double> samples) {
        std::vector<Line> chords;
        for (std::size_t i = 1; i < samples.size(); ++i)
            chords.push_back({curve.at(samples[i - 1]), curve.at(samples[i])});
        return chords;
    };
    const std::vector<double> samplesOfA = samplesOf(a);
    const std::vector<double> samplesOfB = samplesOf(b);
    const std::vector<Line> chordsOfA = chordsOf(a, samplesOfA);
    const std::vector<Line> chordsOfB = chordsOf(b, samplesOfB);
    Polyline found;
    int triesLeft = 1000;
    for (std::size_t i = 0; i < chordsOfA.size(); ++i) {
        const Rect box = chordsOfA[i].bounds();
        for (std::size_t j = 0; j < chordsOfB.size(); ++j) {
            if (!box.intersects(chordsOfB[j].bounds()) || !chordsOfA[i].crossing(chordsOfB[j]) || triesLeft-- <= 0)
                continue;
            double s = samplesOfA[i];
            double t = samplesOfB[j];
            for (int step = 0; step < 8; ++step) {
                const Vector apart = b.at(t) - a.at(s);
                const Vector alongA = velocityAt(a, s);
                const Vector alongB = velocityAt(b, t);
                s += apart.cross(alongB) / alongA.cross(alongB);
                t += apart.cross(alongA) / alongA.cross(alongB);
            }
            const Point point = a.at(s);
            if (point.near(b.at(t), touching) && (found.empty() || !found.back().near(point, touching)))
                found.push_back(point);
        }
    }
    return found;
}

Polyline crossingsOfCurve(const Curve& curve, const Value& other, std::optional<Point> near)
{
    if (!hasSides(other))
        return crossingsOfCurves(curve, *other.as<Curve>());
    Polyline points;
    for (const double t : rootsAgainst(curve, other, near))
        if (const Point point = curve.at(t);
            isWithinEnds(other, point) && (points.empty() || !points.front().near(point, touching)))
            points.push_back(point);
    return points;
}

/// Of whole lines and conics. Where a line or a circle touches, its two crossings are both there.
Polyline crossingsOfWholes(const Value& a, const Value& b)
{
    if (a.as<Arc>() && b.as<Line>())
        return crossingsOfWholes(b, a);
    if (a.as<Line>() && isEllipse(b)) {
        const Transform stretch = b.as<Arc>()->fromUnitCircle();
        Polyline points = crossingsOfWholes(transformed(a, stretch.inverse()), {Sort::Circle, Arc::circle({}, 1)});
        std::ranges::transform(points, points.begin(), stretch);
        return points;
    }
    Polyline points;
    if (isEllipse(a) || isEllipse(b)) {
        const Arc whole = wholeOf(*a.as<Arc>());
        for (const double t : whole.crossings(wholeOf(*b.as<Arc>())))
            points.push_back(whole.pointAt(t));
        return points;
    }
    points = locusOf(a).crossings(locusOf(b));
    if (points.size() == 1 && b.as<Arc>())
        points.push_back(points.front());
    if (a.as<Arc>()) // The first lies to the left of the way from one centre to the other.
        std::ranges::reverse(points);
    // An arc through three points bends over as it is dragged, and its circle then lies on the other side.
    for (const Value* each : {&a, &b})
        if (each->as<Arc>() && each->as<Arc>()->sweep < 0)
            std::ranges::reverse(points);
    return points;
}

Polyline crossingsOfPolygon(const Contour& polygon, const Value& other)
{
    Polyline points;
    for (const Segment& side : polygon.segments)
        for (const std::optional<Point>& point : crossingsOf(valueOf(side), other))
            if (point &&
                (points.empty() || !(point->near(points.back(), touching) || point->near(points.front(), touching))))
                points.push_back(*point);
    return points;
}

/// Which of two to run along, where one at least is a curve: the other must have sides if it can.
bool runsAlongFirst(const Value& a, const Value& b)
{
    if (a.as<Curve>() || b.as<Curve>())
        return a.as<Curve>() && (hasSides(b) || !hasSides(a));
    return isEllipse(a);
}

bool hasNoLength(const Value& path)
{
    return (path.as<Line>() && path.as<Line>()->length() == 0) ||
           (path.as<Arc>() && path.as<Arc>()->xAxis.cross(path.as<Arc>()->yAxis) == 0);
}

/// Nothing if no such term finds that crossing again.
std::optional<Term> termAlong(Term first, const Value& a, Term second, const Value& b, Point crossing)
{
    const Curve curve = asCurve(a);
    const double t = parameterNearest(curve, crossing);
    const double rounded = roundToDecimals(t, 4);
    const double way = sideOf(b, curve.at(t + 1e-4)) > sideOf(b, curve.at(t - 1e-4)) ? 1 : -1;
    for (const double tried : {way, -way})
        if (const auto found = crossingAlong(a, b, rounded, tried); found && found->near(crossing, touching))
            return Term::call("IntersectAlong",
                              {std::move(first), std::move(second), Term::of(rounded), Term::of(tried)});
    return std::nullopt;
}

} // namespace

std::vector<std::optional<Point>> crossingsOf(const Value& a, const Value& b, std::optional<Point> near)
{
    if (hasNoLength(a) || hasNoLength(b))
        return {};
    const auto asAnswers = [](const Polyline& points) {
        return std::vector<std::optional<Point>>(points.begin(), points.end());
    };
    if (a.as<Contour>() || b.as<Contour>())
        return asAnswers(a.as<Contour>() ? crossingsOfPolygon(*a.as<Contour>(), b)
                                         : crossingsOfPolygon(*b.as<Contour>(), a));
    if (a.as<Curve>() || b.as<Curve>())
        return asAnswers(runsAlongFirst(a, b) ? crossingsOfCurve(*a.as<Curve>(), b, near)
                                              : crossingsOfCurve(*b.as<Curve>(), a, near));
    std::vector<std::optional<Point>> answers = asAnswers(crossingsOfWholes(a, b));
    for (std::optional<Point>& answer : answers)
        if (!isWithinEnds(a, *answer) || !isWithinEnds(b, *answer))
            answer.reset();
    return answers;
}

std::optional<Point> crossingAlong(const Value& curve, const Value& other, double t, double way)
{
    if (!hasSides(other) || hasNoLength(other) || hasNoLength(curve) || !std::isfinite(t))
        return std::nullopt;
    const Curve runner = asCurve(curve, t);
    std::vector<double> samples = samplesOf(runner);
    if (!std::isfinite(runner.to - runner.from)) { // They lie thickest round `t`.
        samples = samplesOf({.from = runner.from - t, .to = runner.to - t});
        std::ranges::for_each(samples, [&](double& sample) { sample += t; });
    }
    const std::optional<double> root = rootAlong(heightAlong(runner, other), samples, t, way);
    if (!root || !isWithinEnds(other, runner.at(*root)) || !isWithinEnds(curve, runner.at(*root)))
        return std::nullopt;
    return runner.at(*root);
}

std::optional<Term> crossingTerm(Term first, const Value& a, Term second, const Value& b, Point near)
{
    const std::vector<std::optional<Point>> answers = crossingsOf(a, b, near);
    const auto distance = [&](const std::optional<Point>& point) { return point ? point->distanceTo(near) : INFINITY; };
    const auto nearest = std::ranges::min_element(answers, {}, distance);
    if (nearest == answers.end() || !*nearest)
        return std::nullopt;
    const Point crossing = **nearest;
    if (const auto* polygon = a.as<Contour>()) {
        const std::size_t side = polygon->nearestSegment(crossing);
        return crossingTerm(std::move(second), b,
                            Term::call("Side", {std::move(first), Term::of(static_cast<double>(side + 1))}),
                            valueOf(polygon->segments[side]), crossing);
    }
    if (b.as<Contour>())
        return crossingTerm(std::move(second), b, std::move(first), a, crossing);
    if (a.as<Line>() && b.as<Line>())
        return Term::call("Intersect", {std::move(first), std::move(second)});

    // How many crossings a curve has, or an ellipse with another conic, may change, and their numbers with it.
    const bool isCounted =
        !a.as<Curve>() && !b.as<Curve>() && !(a.as<Arc>() && b.as<Arc>() && (isEllipse(a) || isEllipse(b)));
    if (!isCounted)
        if (auto along = runsAlongFirst(a, b) ? termAlong(first, a, second, b, crossing)
                                              : termAlong(second, b, first, a, crossing))
            return along;
    return Term::call("Intersect", {std::move(first), std::move(second),
                                    Term::of(static_cast<double>(nearest - answers.begin() + 1))});
}

} // namespace nearside::plane
