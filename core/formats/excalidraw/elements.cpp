#include "core/formats/excalidraw/elements.h"

#include "core/base/number.h"
#include "core/formats/excalidraw/appearance.h"
#include "core/formats/excalidraw/placement.h"
#include "core/formats/foreign/draft.h"

namespace nearside::excalidraw {
namespace {

/// Excalidraw fills any stroke that ends near its start.
bool isLoop(const Polyline& points)
{
    return points.size() > 3 && points.front().near(points.back(), 8);
}

/// How many times broader than its nominal width the pen draws. Ours has one width, so it takes the mean pressure.
double breadthOfPen(const JsonNode& stroke)
{
    if (stroke["strokeOptions"]["variability"].text() == "constant")
        return 2.8;
    double sum = 0;
    double count = 0;
    for (const JsonNode& pressure : stroke["pressures"].items()) {
        sum += std::clamp(pressure.number(0.5), 0.0, 1.0);
        ++count;
    }
    if (stroke["simulatePressure"].flag() || count == 0)
        return 4; // At an ordinary speed of the mouse, which stands in for pressure.
    return 8.5 * Vector::atDegrees(90 * (0.2 + 0.6 * sum / count)).y;
}

} // namespace

Element shapeOf(const JsonNode& source, Notes& notes)
{
    const std::string_view type = source["type"].text();
    Style style = styleOf(source, notes);
    if (type == "rectangle")
        style.cornerRadius = cornerRadiusOf(source);
    if (type == "rectangle" || type == "ellipse" || type == "diamond")
        return {.body = ShapeBody{.frame = frameOf(source), .shape = std::string(type)}, .style = style};
    return labelledBox(source, source["link"].text(type), notes);
}

Element labelledBox(const JsonNode& source, std::string_view text, Notes& notes)
{
    Style style = styleOf(source, notes);
    if (!style.stroke.visible())
        style.stroke = Style{}.stroke;
    Element box{.body = standIn(frameOf(source), source["type"].text(), notes), .style = style};
    box.setLabel(Label::plain(text));
    return box;
}

Element freeTextOf(const JsonNode& source, const Wording& wording, Notes& notes)
{
    Style style{.opacity = source["opacity"].number(100) / 100, .wrap = !source["autoResize"].flag(true), .padding = 0};
    takeLettering(style, source, notes);
    const Frame box = frameOf(source);
    Label label = style.wrap ? labelWrappedByFrame(wording, style, box.width) : labelWrappedAsSaved(wording, style);
    Element text{.body = ShapeBody{.frame = box, .shape = "text"}, .style = style};
    text.setLabel(std::move(label));
    return text;
}

Element lineOf(const JsonNode& source, const Id& start, const Id& end, Notes& notes)
{
    Polyline points = courseOf(source);
    Style style = styleOf(source, notes);
    takeArrowheads(style, source, lengthOf(points), notes);
    if (source["type"].text() == "line" && points.size() > 2 && start.empty() && end.empty()) {
        const bool closed = isLoop(points);
        if (closed && points.front().near(points.back(), 1))
            points.pop_back();
        return {.body = PathBody{std::move(points), closed, isRound(source)}, .style = style};
    }
    const bool elbowed = source["elbowed"].flag();
    style.cornerRadius = elbowed ? 12 : 0;
    LineBody body = lineThrough(points, elbowed ? Route::Elbow : isRound(source) ? Route::Curved : Route::Straight);
    attach(body, End::Start, start);
    attach(body, End::Finish, end);
    return {.body = std::move(body), .style = style};
}

Element freehandOf(const JsonNode& source, Notes& notes)
{
    const Polyline points = courseOf(source);
    Style style = styleOf(source, notes);
    if (source["type"].text() == "freedraw")
        style.width = roundToDecimals(style.width * breadthOfPen(source), 2);
    const bool closed = isLoop(points) && style.fill.visible();
    return {.body = PathBody{simplified(points, 0.25), closed, true}, .style = style};
}

void addLabel(Element& element, const JsonNode& text, const Wording& wording, Notes& notes)
{
    Style& style = element.style.edit();
    takeLettering(style, text, notes);
    const auto* body = element.as<LineBody>();
    if (!body) {
        // A label has an opacity of its own, and ours share their element's.
        if (const double opacity = text["opacity"].number(100) / 100; opacity != style.opacity) {
            style.stroke = style.stroke.faded(style.opacity);
            style.fill = style.fill.faded(style.opacity);
            style.textColor = style.textColor.faded(opacity);
            style.opacity = 1;
        }
        style.padding = 5;
        element.setLabel(labelWrappedByFrame(wording, style, element.frame()->width));
        return;
    }
    // Its saved position may be stale. It is drawn on the middle point, or else on the middle segment.
    style.align = Align::Center;
    style.verticalAlign = VerticalAlign::Middle;
    const Polyline points = pointsOf(*body);
    const Point middle = Line{points[(points.size() - 1) / 2], points[points.size() / 2]}.pointAt(0.5);
    addLabelAt(element, labelWrappedAsSaved(wording, style), middle, std::numeric_limits<double>::infinity());
}

} // namespace nearside::excalidraw
