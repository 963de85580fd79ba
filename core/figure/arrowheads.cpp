#include "core/figure/arrowheads.h"

#include "core/figure/path_cutting.h"

namespace nearside {
namespace {

enum class HeadPaint : std::uint8_t {
    Filled,
    Outlined, ///< Set back by half the stroke, so that it only touches the end.
    Stroked,
};

/// Lengths are in head sizes, from the line's end at (0, 0) back along the x axis.
struct HeadDesign {
    HeadPaint paint = HeadPaint::Stroked;
    double lineStops = 0;
    std::string_view data;
    double circleAt = 0; ///< The centre of its circle, if it has one.
};

constexpr double headCircleRadius = 0.4;
constexpr double longestHead = 2.1;

/// By `Arrowhead`.
constexpr std::array<HeadDesign, namesOf(Arrowhead{}).size()> headDesigns{{
    {},
    {HeadPaint::Filled, 0.9, "M0 0 L1.2 .5 L.98 0 L1.2 -.5 Z"},
    {HeadPaint::Outlined, 0, "M.9 .48 L0 0 L.9 -.48"},
    {HeadPaint::Outlined, 1.15, "M0 0 L1.15 .6 L1.15 -.6 Z"},
    {HeadPaint::Filled, 1.5, "M0 0 L.9 .55 L1.8 0 L.9 -.55 Z"},
    {HeadPaint::Outlined, 1.6, "M0 0 L.8 .46 L1.6 0 L.8 -.46 Z"},
    {HeadPaint::Filled, 0.7, "", headCircleRadius},
    {HeadPaint::Outlined, 0.8, "", headCircleRadius},
    {HeadPaint::Filled, 0.8, "M0 .42 L.84 .42 L.84 -.42 L0 -.42 Z"},
    {HeadPaint::Outlined, 0.8, "M0 .4 L.8 .4 L.8 -.4 L0 -.4 Z"},
    {HeadPaint::Stroked, 0, "M0 .6 L0 -.6"},
    {HeadPaint::Stroked, 0, "M.4 .42 L1.24 -.42 M.4 -.42 L1.24 .42"},
    {HeadPaint::Stroked, 0, "M.9 .55 L.9 -.55"},
    {HeadPaint::Stroked, 1.1, "M0 .6 L1.1 0 L0 -.6 M0 0 L1.1 0"},
    {HeadPaint::Stroked, 0, "M.7 .55 L.7 -.55 M1.2 .55 L1.2 -.55"},
    {HeadPaint::Stroked, 2, "M.7 .55 L.7 -.55 M0 0 L1.2 0", 1.6},
    {HeadPaint::Stroked, 1.3, "M0 .6 L1.1 0 L0 -.6 M0 0 L1.3 0 M1.3 .55 L1.3 -.55"},
    {HeadPaint::Stroked, 2, "M0 .6 L1.1 0 L0 -.6 M0 0 L1.2 0", 1.6},
    {HeadPaint::Filled, 1, "M0 0 L1.1 .55 L1.1 -.55 Z"},
    {HeadPaint::Filled, 1.15, "M0 0 L1.25 .23 L1.25 -.23 Z"},
    {HeadPaint::Stroked, 0, "M-.45 .45 L.45 -.45"},
    {HeadPaint::Stroked, 0.8, "M0 .8 C.442 .8 .8 .442 .8 0 C.8 -.442 .442 -.8 0 -.8"},
}};

const Path& headPath(Arrowhead head)
{
    static const auto paths = [] {
        std::array<Path, headDesigns.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = Path::fromSvg(headDesigns[i].data);
            if (headDesigns[i].circleAt > 0)
                all[i].append(Path::ellipse(Rect::around({headDesigns[i].circleAt, 0}, headCircleRadius)));
        }
        return all;
    }();
    return paths[static_cast<std::size_t>(head)];
}

/// Along the last step if that is straight and not tiny, or else along the chord that the head covers.
Vector backFromEnd(const Path& figure, double size)
{
    const auto& steps = figure.steps();
    const Point tip = figure.currentPoint();
    if (steps.size() > 1 && steps.back().verb == Path::Verb::Line && !steps.end()[-2].to.near(tip, size / 3))
        return (steps.end()[-2].to - tip).unit();
    return (shortened(figure, size).currentPoint() - tip).unit();
}

/// Adds the head at the end of `figure`, and returns how far short of that end the line stops. A solid head that has
/// a `fill` of its own is outlined too.
double addHead(std::vector<PaintedPath>& paths, const Path& figure, Arrowhead head, Color fill, const Style& style,
               double scale)
{
    const HeadDesign& design = headDesigns[static_cast<std::size_t>(head)];
    const double size = headSize(style) * scale;
    const double width = style.width * scale;
    const bool twoColors = design.paint == HeadPaint::Filled && fill.visible() && fill != style.stroke;
    const double setBack = design.paint == HeadPaint::Outlined || twoColors ? width / 2 : 0;
    Vector back = backFromEnd(figure, size);
    if (back == Vector{})
        back = {-1, 0};
    const Point tip = figure.currentPoint() + back * setBack;
    Path path = headPath(head).transformed({back * size, back.perpendicular() * size, tip - Point{}});
    if (twoColors)
        paths.push_back({std::move(path), fill, style.stroke, width});
    else if (design.paint == HeadPaint::Filled)
        paths.push_back({.path = std::move(path), .fill = style.stroke});
    else
        paths.push_back({.path = std::move(path), .stroke = style.stroke, .width = width});
    return setBack + design.lineStops * size;
}

} // namespace

std::vector<PaintedPath> strokeWithHeads(const Path& figure, const Style& style, double headScale)
{
    std::vector<PaintedPath> paths;
    paths.reserve(3);
    paths.push_back(strokedAs(style, figure));
    if (figure.empty())
        return paths;
    if (style.startArrow != Arrowhead::None) {
        const Path backwards = reversed(figure);
        const double stop = addHead(paths, backwards, style.startArrow, style.startArrowFill, style, headScale);
        paths.front().path = reversed(shortened(backwards, stop));
    }
    if (style.endArrow != Arrowhead::None) {
        const double stop = addHead(paths, figure, style.endArrow, style.endArrowFill, style, headScale);
        paths.front().path = shortened(paths.front().path, stop);
    }
    if (style.lineCap == LineCap::Square && paths.size() > 1) // It would stick out of a head.
        squareOff(paths.front(), {style.startArrow == Arrowhead::None, style.endArrow == Arrowhead::None});
    return paths;
}

void squareOff(PaintedPath& stroke, std::array<bool, 2> ends)
{
    stroke.stroking.cap = LineCap::Flat;
    if (stroke.path.steps().size() < 2)
        return;
    const auto [fromStart, fromEnd] = directionsFromEnds(stroke.path);
    if (ends[0])
        stroke.path = lengthenedAtStart(stroke.path, stroke.path.steps().front().to - fromStart * (stroke.width / 2));
    if (ends[1])
        stroke.path.lineTo(stroke.path.currentPoint() - fromEnd * (stroke.width / 2));
}

double headSize(const Style& style)
{
    return (5.5 + 2.25 * style.width) * style.arrowScale;
}

double headLength(Arrowhead head, const Style& style)
{
    return head == Arrowhead::None ? 0 : headPath(head).hull().right * headSize(style);
}

double headScaleFor(std::span<const Point> points, const Style& style)
{
    const double needed = headLength(style.startArrow, style) + headLength(style.endArrow, style);
    if (needed == 0)
        return 1;
    // A little of the line shows between two heads. Below the least scale, a head would be lost in the stroke.
    const bool hasBoth = style.startArrow != Arrowhead::None && style.endArrow != Arrowhead::None;
    constexpr double least = 0.4;
    return std::clamp(lengthOf(points) * (hasBoth ? 0.85 : 1) / needed, least, 1.0);
}

double arrowheadReach(const Style& style)
{
    const bool any = style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None;
    return any ? headSize(style) * longestHead + style.width : 0;
}

} // namespace nearside
