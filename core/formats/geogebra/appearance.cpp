#include "core/formats/geogebra/appearance.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/document/coordinates.h"
#include "core/formats/geogebra/conditions.h"
#include "core/formats/geogebra/latex.h"
#include "core/formats/geogebra/saved.h"
#include "core/formats/script/looks.h"
#include "core/plane/values.h"
#include "core/text/text_estimate.h"

#include <QString>

namespace nearside::geogebra {
namespace {

using plane::Sort;

Dash dashOf(int type)
{
    switch (type) {
    case 10:
    case 15: return Dash::Dashed;
    case 20: return Dash::Dotted;
    case 30: return Dash::DashDot;
    default: return Dash::Solid;
    }
}

void takeSlider(ConstructionBody& body, Tag element, Objects& objects)
{
    const Tag slider = element["slider"];
    const auto number = [&](std::string_view text, double fallback) {
        const plane::Value value = objects.valueOf(objects.recipeOf(text)).value_or(plane::Value{});
        const auto* amount = value.as<plane::Amount>();
        return amount && fitsInFile(amount->value) ? amount->value : fallback;
    };
    const SliderRange usual = body.sort == Sort::Angle ? SliderRange{0, toRadians(360), toRadians(1)} : SliderRange{};
    body.slider = {number(slider.text("min"), usual.least), number(slider.text("max"), usual.most),
                   number(element["animation"].text("step"), usual.step)};
    const Point place = element["startPoint"].point().value_or(slider.point().value_or(Point{}));
    body.at = slider.flag("absoluteScreenLocation") ? objects.view.onPage(place) : plane::toPage(place);
}

void takeStyle(Element& made, Tag element)
{
    const ConstructionBody& body = *made.as<ConstructionBody>();
    if (const std::optional<Color> color = element["objColor"].color())
        script::paint(made, *color);
    if (const auto opacity = element["objColor"].number("alpha");
        opacity && !body.slider && (plane::areas.has(body.sort) || body.sort == Sort::Angle))
        script::setFilling(made, *opacity);
    if (const Tag line = element["lineStyle"]; line && !body.slider && body.sort != Sort::Point) {
        Style& style = made.style.edit();
        style.width = std::max(line.whole("thickness", 2), 0) / 2.0;
        style.dash = dashOf(line.whole("type"));
        style.stroke.alpha = static_cast<std::uint8_t>(std::clamp(line.whole("opacity", 255), 0, 255));
    }
    if (element.text("type") == "polyline")
        script::setFilling(made, 0);
    if (body.sort == Sort::Segment) {
        if (element["startStyle"].text().starts_with("arrow"))
            made.style.edit().startArrow = Arrowhead::Arrow;
        if (element["endStyle"].text().starts_with("arrow"))
            made.style.edit().endArrow = Arrowhead::Arrow;
    }
}

void takeFont(Style& style, Tag element, const View& view)
{
    const Tag font = element["font"];
    const std::optional<double> factor = font.number("sizeM");
    const double size = factor ? view.fontSize * *factor : view.fontSize + font.whole("size");
    constexpr double shrinking = 0.85; // A centimetre has fewer pixels than GeoGebra gives a unit.
    style.fontSize = std::round(std::clamp(size * shrinking, 12.0, 1000.0));
    style.bold = (font.whole("style") & 1) != 0;
    style.italic = (font.whole("style") & 2) != 0;
    if (element["bgColor"].whole("alpha", 255) > 0)
        style.textBackground = element["bgColor"].color().value_or(Color{});
}

/// `%n` stands for the name and `%v` for the value, and LaTeX is set between dollar signs.
Label captionOf(Tag element, const plane::Value& value, int decimals)
{
    const std::string caption = QString::fromUtf8(element["caption"].text())
                                    .replace("%n", QString::fromUtf8(element.text("label")))
                                    .replace("%v", QString::fromStdString(plane::textOf(value, decimals)))
                                    .toStdString();
    return caption.starts_with('$') && caption.ends_with('$') ? labelOfLatex(caption) : Label::plain(caption);
}

void takeCaption(Element& made, Tag element, const plane::Value& value, Notes& notes)
{
    constexpr int captionMode = 3;
    constexpr int firstDefaultMode = 5; // These four mean the same as the first four.
    constexpr int captionAndValueMode = 9;
    auto& body = made.edit<ConstructionBody>();
    body.caption = Caption::None;
    if (!element["show"].flag("label", body.sort == Sort::Point))
        return;
    const int given = element["labelMode"].whole();
    const int mode = given >= firstDefaultMode && given < captionAndValueMode ? given - firstDefaultMode : given;
    body.caption = mode >= 0 && mode < captionMode ? script::labelModes[mode]
                   : mode == captionAndValueMode   ? Caption::NameAndValue
                                                   : Caption::Name;
    if (const std::string_view caption = element["caption"].text(); mode == captionMode && !trimmed(caption).empty()) {
        if (caption.find("%v") != std::string_view::npos)
            notes.add("Captions with a value in them, fixed as they were", element.text("label"));
        made.setLabel(captionOf(element, value, body.decimals));
    }
}

/// From a point, or from the middle of a segment, to the middle of its caption. GeoGebra's offset counts from where it
/// would start the caption by itself. For other sorts that depends on its window, so ours find their own places.
std::optional<Vector> captionOffsetOf(const Element& made, Tag element, const plane::Value& value)
{
    const ConstructionBody& body = *made.as<ConstructionBody>();
    const std::optional<Vector> moved = element["labelOffset"].vector();
    if (!moved || moved->length() > 1000 || body.caption != Caption::Name)
        return std::nullopt;
    const auto letters = static_cast<double>(characterCount(made.labelCount() > 0 ? made.text() : body.name));
    Vector toMiddle = Vector{0.28 * letters, -0.35} * made.style->fontSize;
    if (made.labelCount() > 0 && made.label(0).hasFormula())
        toMiddle.x = likelyWidth(made.label(0), *made.style) / 2;
    if (body.sort == Sort::Point)
        return Vector{4, -2.0 * element["pointSize"].whole("val", 3)} + *moved + toMiddle;
    if (const auto* line = value.as<Line>(); line && body.sort == Sort::Segment)
        return plane::toPage(line->vector()).unit().perpendicular() * 16 + *moved + toMiddle;
    return std::nullopt;
}

} // namespace

void magnify(Element& made, double factor)
{
    if (factor == 1)
        return;
    Style& style = made.style.edit();
    style.width = roundToDecimals(style.width * factor, 2);
    style.fontSize = std::round(style.fontSize * factor);
    if (std::optional<Vector>& offset = made.edit<ConstructionBody>().captionOffset)
        offset = *offset * factor;
}

bool wasShown(Tag element, Objects& objects, Notes& notes)
{
    constexpr int notInFirstView = 1;
    const std::string_view type = element.text("type");
    const bool isShown = element["show"].flag("object", type != "numeric");
    if ((element["show"].whole("ev") & notInFirstView) != 0)
        return false;
    const std::string_view condition = element["condition"].text("showObject");
    if (condition.empty())
        return isShown;
    notes.add("Conditions for showing an object, settled as they were", element.text("label"));
    return truthOf(condition, objects).value_or(isShown);
}

void dress(Element& made, Tag element, Objects& objects, Notes& notes)
{
    const plane::Value value = objects.bench.valueOf(made.id);
    auto& body = made.edit<ConstructionBody>();
    if (element["slider"] && plane::numbers.has(body.sort) && body.inputs.empty())
        takeSlider(body, element, objects);
    if (!fitsInFile(body.at)) // A slider or a text, far off the screen.
        body.at = {};
    // GeoGebra draws a number only as a slider, an angle or a slope.
    const auto* amount = value.as<plane::Amount>();
    const bool hasFigure =
        !amount || body.slider || (amount->place && (body.sort == Sort::Angle || body.definition->calls("Slope")));
    body.hidden = !wasShown(element, objects, notes) || !hasFigure || (wasUndefined(element) && value.exists());
    body.decimals = objects.view.decimals;
    body.hatched = plane::areas.has(body.sort) && element["objColor"].whole("fillType") != 0;
    takeStyle(made, element);
    if (body.sort == Sort::Text) {
        takeFont(made.style.edit(), element, objects.view);
        return;
    }
    takeCaption(made, element, value, notes);
    body.captionOffset = captionOffsetOf(made, element, value);
    if (const int decoration = element["decoration"].whole("type");
        decoration != 0 && !script::decorate(objects.bench, made, decoration))
        notes.add("Decorations that Nearside lacks, left out", element.text("label"));
}

} // namespace nearside::geogebra
