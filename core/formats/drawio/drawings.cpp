#include "core/formats/drawio/drawings.h"

#include <map>

namespace nearside::drawio {
namespace {

struct Sketch {
    const CellStyle& style;
    Vector size;

    /// As fractions of the width and of the height, and never past the whole.
    [[nodiscard]] Vector fractions(double pixels) const
    {
        return {std::clamp(pixels / size.x, 0.0, 1.0), std::clamp(pixels / size.y, 0.0, 1.0)};
    }
    [[nodiscard]] Rect within(double pixels) const
    {
        return Rect::between(Point{} + fractions(pixels), Point{1, 1} - fractions(pixels));
    }
    [[nodiscard]] Color ink() const { return style.color("strokeColor", black); }
    /// Of what lies below a title.
    [[nodiscard]] Color body() const
    {
        const double opacity = style.number("opacity", 100) / 100 * style.number("fillOpacity", 100) / 100;
        return style.color("swimlaneFillColor", {}, white).faded(std::clamp(opacity, 0.0, 1.0));
    }
};

Drawing drawPartialRectangle(const Sketch& s)
{
    const CellStyle& style = s.style;
    return drawSides(
        {style.flag("top", true), style.flag("right", true), style.flag("bottom", true), style.flag("left", true)});
}

/// The catalogue's container has a clear body and a line under its title.
Drawing drawSwimlane(const Sketch& s)
{
    const Color body = s.body();
    const bool divided = s.style.flag("swimlaneLine", true);
    const auto strokeIf = [&](std::string_view key) {
        return s.style.flag(key, true) ? std::nullopt : std::optional(Color{});
    };
    const auto headStroke = strokeIf("swimlaneHead");
    const auto bodyStroke = strokeIf("swimlaneBody");
    if (!body.visible() && divided && !headStroke && !bodyStroke)
        return {};
    const Vector title = s.fractions(s.style.number("startSize", 40));
    const Rect band{0, 0, 1, title.y};
    const double radius = s.style.flag("rounded") ? std::min(s.style.number("startSize") / 2, 10.0) : 0;
    const auto corners = [&](const Polyline& points) {
        const Transform toPixels = Transform::scaling(s.size.x, s.size.y);
        Polyline pixels;
        std::ranges::transform(points, std::back_inserter(pixels), toPixels);
        return Path::rounded(pixels, radius).transformed(toPixels.inverse());
    };
    Path head = corners({{0, band.bottom}, {0, 0}, {1, 0}, {1, band.bottom}});
    Drawing drawing{{corners({{0, band.bottom}, {0, 1}, {1, 1}, {1, band.bottom}}), body, bodyStroke},
                    {.path = divided ? head.close() : head, .stroke = headStroke}};
    if (divided && headStroke && band.bottom > 0)
        drawing.push_back(stroked(Path::through({{{0, band.bottom}, {1, band.bottom}}})));
    return drawing;
}

Drawing drawUmlFrame(const Sketch& s)
{
    const Point tab{s.fractions(s.style.number("width", 60)).x, s.fractions(s.style.number("height", 30)).y};
    const Vector cut{std::min(s.fractions(10).x, tab.x), std::min(s.fractions(15).y, tab.y)};
    return {{Path::rectangle(wholeBox), s.body()},
            filled(Path::through({{{0, 0}, {tab.x, 0}, {tab.x, tab.y - cut.y}, {tab.x - cut.x, tab.y}, {0, tab.y}}},
                                 true))};
}

/// Any other lifeline is the catalogue's.
Drawing drawLifelineOfActor(const Sketch& s)
{
    if (s.style.text("participant") != "umlActor")
        return {};
    const double feet = s.fractions(s.style.number("size", 40)).y;
    const Path limbs = Path::fromSvg("M.5 .25 L.5 .667 M0 .333 L1 .333 M0 1 L.5 .667 L1 1");
    constexpr double mostDashes = 500;
    const int count = static_cast<int>(std::clamp((1 - feet) * s.size.y / 10, 1.0, mostDashes));
    const double pitch = (1 - feet) / count;
    Path dashes;
    for (int dash = 0; dash < count; ++dash)
        dashes.moveTo({0.5, feet + pitch * dash}).lineTo({0.5, feet + pitch * (dash + 0.45)});
    return {filled(Path::ellipse({0.25, 0, 0.75, feet / 4})), stroked(limbs.transformed(Transform::scaling(1, feet))),
            stroked(dashes)};
}

Drawing drawDoubleEllipse(const Sketch& s)
{
    return {filled(Path::ellipse(wholeBox)), stroked(Path::ellipse(s.within(s.style.number("margin", 4))))};
}

Drawing drawDoubleRectangle(const Sketch& s)
{
    if (!s.style.flag("double"))
        return {};
    return {filled(Path::rectangle(wholeBox)), stroked(Path::rectangle(s.within(3)))};
}

Drawing drawStartState(const Sketch& s)
{
    return {filled(Path::ellipse(s.within(4)))};
}

Drawing drawEndState(const Sketch& s)
{
    return {filled(Path::ellipse(s.within(4))), stroked(Path::ellipse(wholeBox))};
}

Drawing drawWaypoint(const Sketch& s)
{
    const Vector radii = s.fractions(s.style.number("size", 6) / 2 + s.style.number("strokeWidth", 1) - 1);
    return {{Path::ellipse(Rect::between(wholeBox.centre() - radii, wholeBox.centre() + radii)), s.ink(), Color{}}};
}

/// `shaft` is the fraction of the height that its shaft takes. `head` and `notch` are fractions of the width.
Drawing drawArrow(double shaft, double head, double notch)
{
    const double top = (1 - std::clamp(shaft, 0.0, 1.0)) / 2;
    const double neck = 1 - std::clamp(head, 0.0, 1.0);
    return {filled(Path::through(
        {{{0, top}, {neck, top}, {neck, 0}, {1, 0.5}, {neck, 1}, {neck, 1 - top}, {0, 1 - top}, {notch, 0.5}}}, true))};
}

Drawing drawSingleArrow(const Sketch& s)
{
    return drawArrow(s.style.number("arrowWidth", 0.3), s.style.number("arrowSize", 0.2), 0);
}

Drawing drawNotchedArrow(const Sketch& s)
{
    return drawArrow(1 - s.style.number("dy", 0.5), s.fractions(s.style.number("dx", 40)).x,
                     s.fractions(s.style.number("notch")).x);
}

/// What a BPMN event or gateway holds. Empty if it holds nothing, or nothing that we know.
Path symbolNamed(std::string_view name)
{
    static const std::map<std::string_view, Path> symbols{
        {"message", Path::fromSvg("M.22 .32 L.78 .32 L.5 .52 Z M.22 .34 L.5 .56 L.78 .34 L.78 .68 L.22 .68 Z")},
        {"timer", Path::ellipse(wholeBox.grown(-0.16)).append(Path::fromSvg("M.53 .25 L.5 .5 L.68 .5"))},
        {"terminate", Path::ellipse(wholeBox.grown(-0.15))},
        {"error", Path::fromSvg("M.25 .72 L.4 .28 L.59 .54 L.75 .28 L.6 .72 L.41 .48 Z")},
        {"escalation", Path::fromSvg("M.5 .22 L.7 .74 L.5 .54 L.3 .74 Z")},
        {"signal", Path::fromSvg("M.5 .2 L.76 .66 L.24 .66 Z")},
        {"conditional", Path::rectangle({0.32, 0.24, 0.68, 0.76})
                            .append(Path::fromSvg("M.39 .37 L.61 .37 M.39 .5 L.61 .5 M.39 .63 L.61 .63"))},
        {"link", Path::fromSvg("M.26 .41 L.56 .41 L.56 .28 L.78 .5 L.56 .72 L.56 .59 L.26 .59 Z")},
        {"compensation", Path::fromSvg("M.2 .5 L.46 .3 L.46 .7 Z M.46 .5 L.72 .3 L.72 .7 Z")},
        {"multiple", Path::fromSvg("M.5 .22 L.77 .42 L.67 .73 L.33 .73 L.23 .42 Z")},
        {"parallel", Path::fromSvg("M.45 .24 L.55 .24 L.55 .45 L.76 .45 L.76 .55 L.55 .55 L.55 .76 L.45 .76 L.45 .55 "
                                   "L.24 .55 L.24 .45 L.45 .45 Z")},
    };
    if (name == "exclusive" || name == "cancel")
        return symbolNamed("parallel").transformed(Transform::rotation(45, wholeBox.centre()));
    if (name == "complex")
        return symbolNamed("parallel").append(symbolNamed("exclusive"));
    const auto found = symbols.find(name == "parallelMultiple" ? "parallel" : name);
    return found == symbols.end() ? Path{} : found->second;
}

Drawing drawEvent(const Sketch& s)
{
    Drawing drawing{filled(Path::ellipse(wholeBox))};
    const std::string_view ring = s.style.text("outline", "none");
    if (ring == "end")
        drawing.push_back({Path::ellipse(wholeBox).append(Path().arc(s.within(2), 0, -360).close()), s.ink()});
    else if (ring == "catching" || ring == "throwing" || ring.starts_with("bound"))
        drawing.push_back(stroked(Path::ellipse(wholeBox.grown(-0.06))));

    // What an event sends is solid, and what it waits for is hollow.
    if (Path symbol = symbolNamed(s.style.text("symbol")); !symbol.empty())
        drawing.push_back(ring == "end" || ring == "throwing" ? OutlinePart{std::move(symbol), s.ink(), Color{}}
                                                              : stroked(std::move(symbol)));
    return drawing;
}

Drawing drawGateway(const Sketch& s)
{
    Drawing drawing{filled("M.5 0 L1 .5 L.5 1 L0 .5 Z")};
    const std::string_view type = s.style.text("gwType", s.style.text("symbol"));
    if (s.style.text("outline", "none") != "none") {
        for (OutlinePart part : drawEvent(s)) {
            part.path = part.path.transformed(Transform::scaling(0.56, 0.56, wholeBox.centre()));
            drawing.push_back(std::move(part));
        }
    } else if (Path symbol = symbolNamed(type.substr(0, type.find("Gw"))); !symbol.empty()) {
        drawing.push_back({std::move(symbol), s.ink(), Color{}});
    }
    return drawing;
}

/// Older files have one shape for both.
Drawing drawEventOrGateway(const Sketch& s)
{
    return s.style.text("background") == "gateway" ? drawGateway(s) : drawEvent(s);
}

Drawing drawPerson(const Sketch& s)
{
    const double head = headSizeOfPerson(s.size);
    const Transform toFractions = Transform::scaling(1 / s.size.x, 1 / s.size.y);
    return {filled(Path::rectangle({0, 0.8 * head, s.size.x, s.size.y}, head / 2).transformed(toFractions)),
            filled(Path::ellipse(Rect::around({s.size.x / 2, head / 2}, head / 2)).transformed(toFractions))};
}

Drawing drawLogicGate(const Sketch& s)
{
    const std::string_view operation = s.style.text("operation", "and");
    Drawing drawing{stroked("M0 .25 L.27 .25 M0 .75 L.27 .75 M.8 .5 L1 .5"),
                    filled(operation == "and" ? "M.2 0 L.5 0 C.9 0 .9 1 .5 1 L.2 1 Z"
                                              : "M.15 0 C.5 0 .68 .1 .8 .5 C.68 .9 .5 1 .15 1 C.3 .7 .3 .3 .15 0 Z")};
    if (operation == "xor")
        drawing.push_back(stroked("M.09 0 C.24 .3 .24 .7 .09 1"));
    if (s.style.flag("negating"))
        drawing.push_back(filled(Path::ellipse({0.8, 0.42, 0.89, 0.58})));
    return drawing;
}

Drawing drawWallCorner(const Sketch& s)
{
    const auto [x, y] = s.fractions(s.style.number("wallThickness", 10));
    return {filled(Path::through({{{0, 1}, {0, 0}, {1, 0}, {1, y}, {x, y}, {x, 1}}}, true))};
}

Drawing drawWallU(const Sketch& s)
{
    const auto [x, y] = s.fractions(s.style.number("wallThickness", 10));
    return {filled(Path::through({{{0, 1}, {0, 0}, {1, 0}, {1, 1}, {1 - x, 1}, {1 - x, y}, {x, y}, {x, 1}}}, true))};
}

Drawing drawRoom(const Sketch& s)
{
    const auto [left, top, right, bottom] = s.within(s.style.number("wallThickness", 10));
    return {filled(Path::rectangle(wholeBox).append(
        Path::through({{{left, top}, {left, bottom}, {right, bottom}, {right, top}}}, true)))};
}

Drawing drawStairs(const Sketch& s)
{
    const int steps = static_cast<int>(std::min(s.size.x / 25, 100.0));
    Path treads = Path::fromSvg("M0 .5 L1 .5");
    for (int step = 1; step < steps; ++step)
        treads.moveTo({1.0 * step / steps, 0}).lineTo({1.0 * step / steps, 1});
    return {filled(Path::rectangle(wholeBox)), stroked(treads)};
}

using Draughtsman = std::pair<std::string_view, Drawing (*)(const Sketch&)>;
constexpr auto draughtsmen = std::to_array<Draughtsman>({
    {"partialRectangle", drawPartialRectangle},
    {"swimlane", drawSwimlane},
    {"table", drawSwimlane},
    {"umlFrame", drawUmlFrame},
    {"umlLifeline", drawLifelineOfActor},
    {"doubleEllipse", drawDoubleEllipse},
    {"ext", drawDoubleRectangle},
    {"startState", drawStartState},
    {"endState", drawEndState},
    {"waypoint", drawWaypoint},
    {"singleArrow", drawSingleArrow},
    {"mxgraph.arrows2.arrow", drawNotchedArrow},
    {"mxgraph.arrows2.stylisedArrow", drawNotchedArrow},
    {"mxgraph.bpmn.event", drawEvent},
    {"mxgraph.bpmn.gateway2", drawGateway},
    {"mxgraph.bpmn.shape", drawEventOrGateway},
    {"mxgraph.c4.person", drawPerson},
    {"mxgraph.c4.person2", drawPerson},
    {"mxgraph.electrical.logic_gates.logic_gate", drawLogicGate},
    {"mxgraph.floorplan.wallCorner", drawWallCorner},
    {"mxgraph.floorplan.wallU", drawWallU},
    {"mxgraph.floorplan.room", drawRoom},
    {"mxgraph.floorplan.stairs", drawStairs},
});

} // namespace

Drawing drawingOf(std::string_view shape, const CellStyle& style, Vector size)
{
    const auto* found = std::ranges::find(draughtsmen, shape, &Draughtsman::first);
    if (found == draughtsmen.end())
        return fixedDrawingOf(shape);
    return found->second({style, {std::max(size.x, 1.0), std::max(size.y, 1.0)}});
}

Drawing drawSides(std::array<bool, 4> sides)
{
    if (std::ranges::count(sides, true) == 4)
        return {};
    Drawing drawing{{.path = Path::rectangle(wholeBox), .stroke = Color{}}};
    for (std::size_t side = 0; side < sides.size(); ++side)
        if (sides[side])
            drawing.push_back(stroked(Path::through({{wholeBox.corners()[side], wholeBox.corners()[(side + 1) % 4]}})));
    return drawing;
}

} // namespace nearside::drawio
