#include "ui/tools/tool_context.h"

#include "core/base/number.h"
#include "core/document/coordinates.h"

namespace nearside {
namespace {

/// How many decimals of the unit one pixel of the screen can tell apart. It is negative for tens and hundreds.
int decimalsFor(const Units& units, double pixel)
{
    const int decimals = -static_cast<int>(std::floor(std::log10(units.fromPage(pixel)) + 1e-9));
    return units == Units{} ? std::max(0, decimals) : decimals;
}

/// A point that is known already, with the end or the glue that it happens to lie on.
Snap snapJustAt(const ToolContext& context, Point point, const SnapOptions& options)
{
    const Point exact = context.exact(point);
    Snap snap = snapPoint(context.scene(), exact, {.radius = touching, .ignores = options.ignores});
    if (snap.kind != SnapKind::Endpoint)
        snap.point = exact;
    return snap;
}

/// The shift that brings an edge or the middle of a span onto the nearest of `guides`.
std::optional<double> shiftOnto(std::span<const double> guides, double from, double to, double reach)
{
    std::optional<double> best;
    for (const double guide : guides)
        for (const double stop : {from, to, (from + to) / 2})
            if (std::abs(guide - stop) <= std::abs(best.value_or(reach)))
                best = guide - stop;
    return best;
}

} // namespace

const Units& ToolContext::units() const
{
    static constexpr Units centimetres{LengthUnit::Cm};
    const Units& own = editor.page().header.units;
    return geometry && own == Units{} ? centimetres : own;
}

std::vector<Hit> ToolContext::hitsAt(Point point) const
{
    return nearside::hitsAt(scene(), point, reach(),
                            [this](Slot slot) { return editor.page().layerOf(scene()[slot]).locked; });
}

double ToolContext::rounded(double length) const
{
    const int decimals = decimalsFor(units(), pixel);
    const double tens = std::pow(10, std::max(0, -decimals));
    return units().toPage(roundToDecimals(units().fromPage(length) / tens, decimals) * tens);
}

Point ToolContext::exact(Point point) const
{
    for (double* coordinate : {&point.x, &point.y})
        if (const double round = units().toPage(roundToDecimals(units().fromPage(*coordinate), 4));
            std::abs(round - *coordinate) < 1e-9)
            *coordinate = round;
    return point;
}

QString ToolContext::shown(double length) const
{
    const int decimals = std::max(units() == Units{} ? 1 : units().usualDecimals(), decimalsFor(units(), pixel));
    return QString::fromStdString(units().text(length, decimals));
}

QString ToolContext::shownDegrees(double degrees)
{
    return QString::fromStdString(formatNumber(roundToDecimals(degrees, 1))) + "°";
}

QString ToolContext::shownCoordinates(Point point)
{
    return QString::fromStdString('(' + formatNumber(point.x) + ", " + formatNumber(point.y) + ')');
}

Snap ToolContext::snap(const Pointer& pointer, SnapOptions options)
{
    options.radius = reach();
    options.grid = grid;
    options.rounded = [this](double length) { return rounded(length); };
    if (options.intoShapes) // A connector finds its own way.
        options.origin.reset();
    else if (options.seeksAids)
        options.surroundings = view;
    if (pointer.ctrl())
        options = {.ignores = [](Slot) { return true; }, .held = options.held, .rounded = options.rounded};

    Snap result = snapPoint(scene(), pointer.at, options);
    if (result.kind == SnapKind::None)
        result.point = rounded(pointer.at);
    else if (result.kind > SnapKind::Endpoint)
        result.point = exact(result.point);
    overlay.snap = result.kind == SnapKind::None ? std::nullopt : std::optional(result);
    return result;
}

Snap ToolContext::snapStart(const Pointer& pointer, const SnapOptions& options)
{
    Snap result = snap(pointer, options);
    if (!result.edge)
        return result;
    const Segment edge = result.edge->nearest(pointer.at).t <= 0.5 ? *result.edge : result.edge->reversed();
    if (const std::optional<double> along = askLength(tr("From the end")); along && edge.length() > 0)
        overlay.snap = result = snapJustAt(*this, edge.pointAt(*along / edge.length()), options);
    const double t = edge.fractionAt(result.point);
    overlay.readout = shown(t * edge.length());
    overlay.aids.push_back(edge.part(0, t));
    return result;
}

Snap ToolContext::snapFrom(Point origin, const Pointer& pointer, SnapOptions options)
{
    const TypedStep step = askStep();
    options.origin = origin;
    if (step.direction)
        options.held = Locus::line(origin, *step.direction);
    else if (pointer.shift())
        options.held = Locus::line(origin, Vector::atDegrees(std::round((pointer.at - origin).degrees() / 15) * 15));

    Snap result = snap(pointer, options);
    if (step.length) {
        // What was typed is not to be bent by a grid point or a line that the pointer merely rests on.
        const bool isAimed = result.kind <= SnapKind::Midpoint ||
                             (!result.aids.empty() && result.aids.front().locus.distanceTo(origin) <= touching);
        const Vector way = step.direction ? *step.direction * *step.length
                           : isAimed      ? (result.point - origin).unit() * *step.length
                                          : askStep(pointer.at - origin);
        result = snapJustAt(*this, origin + way, options);
        overlay.snap = result.kind == SnapKind::None ? std::nullopt : std::optional(result);
    }
    // As in a geometry lesson, angles grow anticlockwise.
    const Vector segment = result.point - origin;
    overlay.readout = shown(segment.length()) + "   " + shownDegrees(normalDegrees(-segment.degrees()));
    return result;
}

Vector ToolContext::guide(const Rect& box, const Pointer& pointer, const std::function<bool(Slot)>& ignores)
{
    if (pointer.ctrl())
        return {};
    // Zoomed far out, the view holds more shapes than are worth lining up with.
    constexpr double farthestNeighbour = 1500;
    const double radius = reach() * 0.75;
    const PageHeader& header = editor.page().header;
    Guides& guides = overlay.guides;
    guides =
        guidesFor(scene(), box, view.intersected(box.grown(farthestNeighbour)), {.radius = radius, .ignores = ignores});
    const Vector toGrid = grid ? header.grid.snapped(box.topLeft()) - box.topLeft() : Vector{};
    return {guides.shiftX.value_or(shiftOnto(header.guides.upright, box.left, box.right, radius).value_or(toGrid.x)),
            guides.shiftY.value_or(shiftOnto(header.guides.level, box.top, box.bottom, radius).value_or(toGrid.y))};
}

} // namespace nearside
