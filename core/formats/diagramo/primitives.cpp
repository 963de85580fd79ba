#include "core/formats/diagramo/primitives.h"

#include "core/base/number.h"
#include "core/formats/foreign/web_color.h"

namespace nearside::diagramo {
namespace {

/// Adds a primitive to `path`, joined to what is there. False if it is of a kind that we don't know.
bool trace(Path& path, const JsonNode& primitive)
{
    const auto at = [&](std::string_view key) { return pointOf(primitive[key]); };
    const auto goTo = [&](Point point) -> Path& {
        return path.empty() ? path.moveTo(point) : path.currentPoint() == point ? path : path.lineTo(point);
    };
    const auto traceAll = [&](const std::vector<JsonNode>& pieces) {
        return std::ranges::all_of(pieces, [&](const JsonNode& piece) { return trace(path, piece); });
    };
    const std::string_view type = primitive["oType"].text();
    if (type == "Line") {
        goTo(at("startPoint")).lineTo(at("endPoint"));
    } else if (type == "QuadCurve") {
        goTo(at("startPoint")).quadTo(at("controlPoint"), at("endPoint"));
    } else if (type == "CubicCurve") {
        goTo(at("startPoint")).cubicTo(at("controlPoint1"), at("controlPoint2"), at("endPoint"));
    } else if (type == "Polyline" || type == "Polygon" || type == "DottedPolygon") {
        for (const Point point : polylineOf(primitive["points"]))
            goTo(point);
        if (type != "Polyline" && !path.empty())
            path.close();
    } else if (type == "Arc") {
        return traceAll(primitive["curves"].items());
    } else if (type == "DashedArc") {
        return trace(path, primitive["arc"]);
    } else if (type == "Ellipse") {
        return traceAll({primitive["topLeftCurve"], primitive["topRightCurve"], primitive["bottomRightCurve"],
                         primitive["bottomLeftCurve"]});
    } else {
        return type == "Path" && traceAll(primitive["primitives"].items());
    }
    return true;
}

void gather(Artwork& artwork, const JsonNode& figure, const Style& style, Notes& notes)
{
    for (const JsonNode& primitive : figure["primitives"].items()) {
        const std::string_view type = primitive["oType"].text();
        OutlinePart part;
        if (type == "Text") {
            artwork.texts.push_back(primitive);
        } else if (type == "Figure") {
            gather(artwork, primitive, style, notes);
        } else if (const Polyline axis = type == "ImageFrame" ? polylineOf(primitive["vector"]) : Polyline{};
                   !axis.empty()) {
            const Vector half = Vector{primitive["frameWidth"].number(10), primitive["frameHeight"].number(10)} / 2;
            part.path = Path::rectangle(Rect::between(axis.front() - half, axis.front() + half));
            artwork.picture = primitive["url"].text("picture");
        } else if (!trace(part.path, primitive)) {
            notes.add("Parts of shapes left out", type);
        }
        if (part.path.empty())
            continue;
        if (part.path.steps().back().verb != Path::Verb::Close &&
            part.path.currentPoint().near(part.path.steps().front().to, 0.01))
            part.path.close();
        const JsonNode own = primitive["style"];
        if (const Color fill = type == "Line" ? Color{} : webColor(own["fillStyle"].text(), style.fill, notes);
            fill != style.fill)
            part.fill = fill;
        if (const Color stroke = webColor(own["strokeStyle"].text(), style.stroke, notes); stroke != style.stroke)
            part.stroke = stroke;
        artwork.parts.push_back(std::move(part));
    }
}

} // namespace

Artwork artworkOf(const JsonNode& figure, const Style& style, Notes& notes)
{
    Artwork artwork;
    gather(artwork, figure, style, notes);
    return artwork;
}

Point pointOf(const JsonNode& point)
{
    return {roundToDecimals(point["x"].number(), 2), roundToDecimals(point["y"].number(), 2)};
}

Polyline polylineOf(const JsonNode& points)
{
    Polyline result;
    for (const JsonNode& point : points.items()) {
        if (point["x"].asNumber() && point["y"].asNumber())
            result.push_back(pointOf(point));
        else
            point.ignore("holds a point that is not two numbers within ±1e9");
    }
    return result;
}

} // namespace nearside::diagramo
