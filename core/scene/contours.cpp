#include "core/scene/contours.h"

#include "core/figure/outline.h"
#include "core/plane/values.h"

namespace nearside {
namespace {

Contour roundedRectangle(const Frame& frame, double radius)
{
    const std::array corners = frame.local().corners();
    const double sweep = frame.flipX == frame.flipY ? 90 : -90;
    Polyline points;
    std::vector<double> sweeps;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const Point neighbour : {corners[(i + 3) % 4], corners[(i + 1) % 4]})
            points.push_back(frame.toPage()(corners[i] + (neighbour - corners[i]).unit() * radius));
        sweeps.insert(sweeps.end(), {sweep, 0});
    }
    Contour contour = Contour::through(points, true, sweeps);
    std::erase_if(contour.segments, [](const Segment& side) { return side.start() == side.end(); });
    return contour;
}

/// Nothing unless the shape is drawn as one closed figure with straight sides.
std::optional<Contour> polygonDrawnBy(const Element& shape)
{
    const Figure figure = figureOf(shape, {}, Detail::WithoutText);
    if (figure.paths.size() != 1)
        return std::nullopt;
    const auto& steps = figure.paths.front().path.steps();
    const auto isSide = [](const Path::Step& step) { return step.verb == Path::Verb::Line; };
    if (steps.size() < 4 || steps.back().verb != Path::Verb::Close ||
        !std::all_of(steps.begin() + 1, steps.end() - 1, isSide))
        return std::nullopt;
    Polyline corners(steps.size() - 1);
    std::transform(steps.begin(), steps.end() - 1, corners.begin(), [](const Path::Step& step) { return step.to; });
    return Contour::through(corners, true);
}

std::optional<Contour> contourOfShape(const Element& element, const ShapeBody& shape)
{
    const Frame& frame = shape.frame;
    if (isFreeText(element) || std::min(frame.width, frame.height) <= touching)
        return std::nullopt;
    if (shape.outline.empty() && shape.shape == "ellipse" && std::abs(frame.width - frame.height) <= touching)
        return Contour::circle(frame.centre(), frame.width / 2);
    if (const double radius = element.style->cornerRadius;
        shape.outline.empty() && shape.shape == "rectangle" && radius > touching)
        return roundedRectangle(frame, std::min({radius, frame.width / 2, frame.height / 2}));
    return polygonDrawnBy(element);
}

std::vector<Segment> segmentsAlong(const std::vector<Polyline>& polylines)
{
    std::vector<Segment> segments;
    for (const Polyline& polyline : polylines)
        for (std::size_t i = 1; i < polyline.size(); ++i)
            segments.push_back({{polyline[i - 1], polyline[i]}});
    return segments;
}

std::vector<Segment> segmentsOfConic(const Arc& arc)
{
    if (!plane::isCircular(arc))
        return segmentsAlong({arc.flattened(0.05)});
    const double half = (arc.xAxis.cross(arc.yAxis) < 0 ? -arc.sweep : arc.sweep) / 2;
    return {{{arc.pointAt(0), arc.pointAt(0.5)}, half}, {{arc.pointAt(0.5), arc.pointAt(1)}, half}};
}

} // namespace

std::optional<Contour> contourOf(const Element& element, const Resolved& resolved)
{
    if (const auto* line = element.as<LineBody>()) {
        const auto* course = std::get_if<Course>(&resolved);
        if (!course)
            return Contour{{Segment{line->ends}}};
        return course->curve.empty() ? std::optional(Contour::through(course->points)) : std::nullopt;
    }
    if (const auto* path = element.as<PathBody>())
        return path->smooth ? std::nullopt : std::optional(path->contour());
    const auto* shape = element.as<ShapeBody>();
    return shape ? contourOfShape(element, *shape) : std::nullopt;
}

std::vector<Segment> segmentsOf(const Scene& scene, Slot slot)
{
    if (std::optional<Contour> contour = contourOf(scene, slot))
        return std::move(contour->segments);
    if (const auto* constructed = std::get_if<Constructed>(&scene.resolved(slot)))
        return constructed->trace.empty() ? segmentsOf(constructed->value) : segmentsAlong(constructed->trace);
    if (isFreeText(scene[slot]) || scene[slot].kind() == Kind::Dimension)
        return {};
    return segmentsAlong(scene.outline(slot).flattened());
}

std::vector<Segment> segmentsOf(const plane::Value& value)
{
    const plane::Value onPage =
        plane::paths.has(value.sort) ? plane::transformed(value, plane::toPage) : plane::Value{};
    if (const Line* line = onPage.as<Line>())
        return {{*line}};
    if (const Contour* polygon = onPage.as<Contour>())
        return polygon->segments;
    const Arc* arc = onPage.as<Arc>();
    std::vector<Segment> segments = arc ? segmentsOfConic(*arc) : std::vector<Segment>{};
    if (arc && value.sort == plane::Sort::Sector)
        segments.insert(segments.end(), {{{arc->pointAt(1), arc->centre}}, {{arc->centre, arc->pointAt(0)}}});
    return segments;
}

} // namespace nearside
