#include "core/scene/corners.h"

#include "core/figure/arrowheads.h"
#include "core/figure/path_cutting.h"
#include "core/geometry/locus.h"

namespace nearside {
namespace {

/// Where more elements than this lie at one point, no corner is looked for among them.
constexpr std::size_t mostAtCorner = 200;

/// One of the strokes that end at a corner.
struct OwnedArm : Arm {
    Slot slot = 0;
    End end = End::Start;
};

/// None for anything but a line or an open path.
std::optional<Line> endsOfStroke(const Scene& scene, Slot slot)
{
    if (const auto* course = std::get_if<Course>(&scene.resolved(slot)))
        return Line{course->points.front(), course->points.back()};
    if (const auto* line = scene[slot].as<LineBody>())
        return line->ends;
    const auto* path = scene[slot].as<PathBody>();
    return path && !path->closed ? std::optional(Line{path->points.front(), path->points.back()}) : std::nullopt;
}

bool isHeadless(const Style& style, End end)
{
    return (end == End::Start ? style.startArrow : style.endArrow) == Arrowhead::None;
}

/// In the order of their directions.
std::vector<OwnedArm> armsAt(const Scene& scene, Point corner)
{
    std::vector<OwnedArm> arms;
    for (const Slot slot : scene.unsortedIfFew(Rect::around(corner, touching), mostAtCorner)) {
        const Style& style = *scene[slot].style;
        const std::optional<Line> ends = endsOfStroke(scene, slot);
        if (!ends || !style.stroke.visible() || style.width == 0 || style.opacity == 0)
            continue;
        for (const End end : bothEnds) {
            const auto index = static_cast<std::size_t>(end);
            if (!ends->points()[index].near(corner, touching) || !isHeadless(style, end))
                continue;
            if (const Vector direction = directionsFromEnds(scene.outline(slot))[index]; direction != Vector{})
                arms.push_back({{direction, style.width}, slot, end});
        }
    }
    std::ranges::sort(arms, {}, [&](const OwnedArm& arm) {
        return std::tuple(arm.direction.degrees(), arm.width, scene[arm.slot].order, arm.end);
    });
    return arms;
}

/// The two with the widest angle between them. Only there can a notch open.
std::array<OwnedArm, 2> outermostOf(const std::vector<OwnedArm>& arms)
{
    std::array outermost{arms.back(), arms.front()};
    double widest = arms.front().direction.degrees() + 360 - arms.back().direction.degrees();
    for (std::size_t i = 1; i < arms.size(); ++i) {
        if (const double angle = arms[i].direction.degrees() - arms[i - 1].direction.degrees(); angle > widest) {
            widest = angle;
            outermost = {arms[i - 1], arms[i]};
        }
    }
    return outermost;
}

/// All go round the same way, so that where they overlap they leave no hole.
void addPolygon(Path& path, Polyline points)
{
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i)
        area += (points[i - 1] - points[0]).cross(points[i] - points[0]);
    if (area < 0)
        std::ranges::reverse(points);
    path.append(Path::through(points, true));
}

/// What fills the notch between two arms. `own` is the wider.
Polyline wedgeBetween(Point corner, const Arm& own, const Arm& other, LineJoin join)
{
    const Vector from = outerEdge(own, other);
    const Vector to = outerEdge(other, own);
    Polyline wedge{corner, corner + from};
    if (const auto point = join == LineJoin::Miter ? miterPoint(own, other) : std::nullopt)
        wedge.push_back(corner + *point);
    if (join == LineJoin::Round) {
        constexpr int steps = 32;
        const double turn = std::remainder(to.degrees() - from.degrees(), 360);
        for (int step = 1; step < steps; ++step)
            wedge.push_back(corner + Vector::atDegrees(from.degrees() + turn * step / steps) *
                                         std::lerp(own.width / 2, other.width / 2, 1.0 * step / steps));
    }
    wedge.push_back(corner + to);
    return wedge;
}

/// The stretch of an arm between two distances from the corner, which are in its widths.
Polyline stubOf(Point corner, const Arm& arm, double from, double to)
{
    const Vector across = arm.direction.perpendicular() * (arm.width / 2);
    const Point near = corner + arm.direction * (from * arm.width);
    const Point far = corner + arm.direction * (to * arm.width);
    return {near + across, far + across, far - across, near - across};
}

/// A little of the arm itself, or a seam would show between it and the wedge. It tapers, since paint that is laid
/// twice on an edge looks darker. But a dashed arm may end in a gap, and then this is all that the corner has.
Polyline overlapOf(Point corner, const Arm& arm, const Style& style)
{
    if (Stroking::of(style).isDashed())
        return stubOf(corner, arm, 0, 0.5);
    const Vector across = arm.direction.perpendicular() * (arm.width / 2);
    return {corner + across, corner + arm.direction * (arm.width / 2), corner - across};
}

/// How far short of a sharp corner a wide arm must stop, or its end would poke through the thin one.
double setBackOf(const Arm& wide, const Arm& thin)
{
    const double sine = std::abs(wide.direction.cross(thin.direction));
    const double poke = (wide.width * wide.direction.dot(thin.direction) - thin.width) / 2;
    return poke > 0 && poke < sine * wide.width ? poke / sine : 0;
}

/// Adds what one end paints at its corner, and returns how far short of the corner its stroke stops. Of the two arms
/// that the notch lies between, the wider fills it, or else the one in front.
double addFilling(Path& filling, const Scene& scene, Point corner, const std::vector<OwnedArm>& arms, Slot slot,
                  End end)
{
    auto [own, other] = outermostOf(arms);
    const bool isBehind = own.slot == other.slot ? own.end < other.end : scene.page().isBehind(own.slot, other.slot);
    if (own.width == other.width ? isBehind : own.width < other.width)
        std::swap(own, other);
    if (own.slot != slot || own.end != end)
        return 0;
    const Style& style = *scene[slot].style;
    const Style& otherStyle = *scene[other.slot].style;
    const double setBack = Stroking::of(style).isDashed() ? 0 : setBackOf(own, other);
    const Point stop = corner + own.direction * setBack;
    if (std::abs(own.direction.cross(other.direction)) > 1e-9) {
        Polyline wedge = wedgeBetween(corner, own, other, style.lineJoin);
        if (setBack > 0) {
            wedge.front() = stop + outerEdge(own, other);
            wedge.push_back(stop - outerEdge(own, other));
        }
        addPolygon(filling, std::move(wedge));
    }
    addPolygon(filling, overlapOf(stop, own, style));
    if (style.stroke == otherStyle.stroke && style.stroke.alpha == 255 && style.opacity == 1)
        addPolygon(filling, overlapOf(corner, other, otherStyle));
    return setBack;
}

} // namespace

bool mayHaveCorners(const Element& element)
{
    return shapesItsCorners(*element.style) &&
           (element.kind() == Kind::Line || (element.kind() == Kind::Path && isOpenStroke(element)));
}

Figure figureWithCorners(const Scene& scene, Slot slot, Detail detail)
{
    const Style& style = *scene[slot].style;
    const std::array<Point, 2> ends = endsOfStroke(scene, slot)->points();
    std::array<bool, 2> isFree{};
    std::array<double, 2> setBacks{};
    bool hasCorner = false;
    Path filling;
    for (const End end : bothEnds) {
        const auto index = static_cast<std::size_t>(end);
        if (!isHeadless(style, end))
            continue;
        const std::vector<OwnedArm> arms = armsAt(scene, ends[index]);
        isFree[index] = arms.size() < 2;
        if (!isFree[index]) {
            hasCorner = true;
            setBacks[index] = addFilling(filling, scene, ends[index], arms, slot, end);
        }
    }
    const bool isDashed = Stroking::of(style).isDashed();
    const bool losesCap = style.lineCap == LineCap::Square && (hasCorner || isDashed);
    if (losesCap && isDashed && std::exchange(isFree[0], false)) {
        // A longer line would shift every dash, and they must stay where they are when a corner comes or goes.
        const Arm start{directionsFromEnds(scene.outline(slot))[0], style.width};
        addPolygon(filling, stubOf(ends[0], start, -0.5, 0.1));
    }
    Element drawn = scene[slot];
    if (losesCap)
        drawn.style.edit().lineCap = LineCap::Flat;
    Figure figure = figureOf(drawn, scene.resolved(slot), detail);
    if (Path& path = figure.paths.front().path; !path.empty() && setBacks != std::array{0.0, 0.0})
        path = shortened(reversed(shortened(reversed(path), setBacks[0])), setBacks[1]);
    if (losesCap)
        squareOff(figure.paths.front(), isFree);
    if (!filling.empty())
        figure.paths.insert(figure.paths.begin() + 1, {.path = std::move(filling), .fill = style.stroke});
    return figure;
}

} // namespace nearside
