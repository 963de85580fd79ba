#include "core/formats/geogebra/view.h"

#include "core/base/number.h"
#include "core/document/kinds/construction.h"

namespace nearside::geogebra {
namespace {

constexpr Vector usualOrigin{215, 315};
constexpr double usualScale = 50;
constexpr Vector usualSize{640, 480};

double numberWithin(Tag tag, std::string_view key, double least, double most, double fallback)
{
    const double value = tag.number(key).value_or(fallback);
    return value >= least && value <= most ? value : fallback;
}

Transform fromPixelsIn(Tag system)
{
    const double scale = numberWithin(system, "scale", 1e-3, 1e9, usualScale);
    const Vector origin{numberWithin(system, "xZero", -1e6 * scale, 1e6 * scale, usualOrigin.x),
                        numberWithin(system, "yZero", -1e6 * scale, 1e6 * scale, usualOrigin.y)};
    return Transform{{scale, 0}, {0, -numberWithin(system, "yscale", 1e-3, 1e9, scale)}, origin}.inverse();
}

Rect boundsOfShownPoints(Tag construction)
{
    Rect bounds;
    for (const Tag element : construction.all("element"))
        if (element.text("type") == "point" && element["show"].flag("object", true))
            if (const std::optional<Point> point = element["coords"].point())
                bounds = bounds.united(*point);
    return bounds;
}

double diagonalOf(const Rect& rect)
{
    return rect.empty() ? 0 : rect.topLeft().distanceTo(rect.bottomRight());
}

} // namespace

View::View(Tag root)
{
    const Tag view = root["euclidianView"];
    const Rect points = boundsOfShownPoints(root["construction"]);
    fromPixels = fromPixelsIn(view["coordSystem"]);
    range = fromPixels(Rect{0, 0, numberWithin(view["size"], "width", 50, 1e4, usualSize.x),
                            numberWithin(view["size"], "height", 50, 1e4, usualSize.y)});
    // Old files do not say how large the window was.
    if (const double reach = diagonalOf(range); !view["size"] && !points.empty())
        range = range.united(points.grown(reach / 20).intersected(range.grown(reach)));
    tolerance = 1e-6 * std::clamp(diagonalOf(points), diagonalOf(range) / 100, diagonalOf(range));
    if (const double zoom = fromPixels.xAxis.x * usualScale; zoom < 0.6 || zoom > 1.7)
        magnification = std::clamp(roundToDecimals(zoom, 1), 0.5, 10.0);
    crossesAsWholeLines = root.number("format").value_or(3) < 2.7;

    const std::vector<Tag> axes = view.all("axis");
    hasAxes = view["evSettings"].flag("axes");
    if (!axes.empty())
        hasAxes = std::ranges::any_of(axes, [&](Tag axis) { return axis.flag("show", hasAxes); });
    hasGrid = view["evSettings"].flag("grid");
    fontSize = numberWithin(root["gui"]["font"], "size", 6, 100, fontSize);
    decimals = std::clamp(root["kernel"]["decimals"].whole("val", decimals), 0, ConstructionBody::mostDecimals);
    if (const Color paper = view["bgColor"].color().value_or(white); paper != white)
        background = paper;
}

} // namespace nearside::geogebra
