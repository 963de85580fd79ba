#include "core/figure/captions.h"

#include "core/figure/caption_site.h"
#include "core/figure/marks.h"
#include "core/figure/math_text.h"
#include "core/figure/slider.h"
#include "core/plane/spelling.h"
#include "core/plane/values.h"
#include "core/text/text_estimate.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// False for the image of a graph, which keeps the formula of the original.
bool hasOwnFormula(const Existing& construction)
{
    const auto isMadeBy = [&](std::string_view command) { return construction.body.definition->core().calls(command); };
    return construction.sort() == plane::Sort::Function &&
           std::ranges::none_of(std::array{"Translate", "Reflect", "Rotate", "Dilate"}, isMadeBy);
}

/// Empty if it has none to show.
Label valueLabelOf(const Existing& construction)
{
    const ConstructionBody& body = construction.body;
    if (const auto* point = construction.as<Point>()) {
        const Point inAxes = construction.constructed.toAxes.value_or(Transform{})(*point);
        return labelOfNumbers(plane::textOf({plane::Sort::Point, inAxes}, body.decimals));
    }
    if (const auto* graph = construction.as<plane::Curve>(); graph && hasOwnFormula(construction))
        return labelOfFormula(plane::spelled(graph->y.term("x"), {}, body.decimals));
    return labelOfNumbers(plane::textOf(construction.constructed.value, body.decimals));
}

Label nameAndValueOf(const Existing& construction)
{
    const plane::Sort sort = construction.sort();
    Label label = labelOfName(construction.body.name);
    const Label value = valueLabelOf(construction);
    if (label.empty() || value.empty())
        return label.append(value);
    if (sort == plane::Sort::Function)
        label.append(labelOfFormula("(x)"));
    return label.append(labelOfNumbers(sort == plane::Sort::Point ? "" : " = ")).append(value);
}

Label valueAloneOf(const Existing& construction)
{
    if (isSlider(construction))
        return nameAndValueOf(construction);
    if (const std::optional<AngleMark> mark = AngleMark::of(construction); mark && mark->isSquare())
        return {}; // The square says it.
    const Label value = valueLabelOf(construction);
    return hasOwnFormula(construction) ? labelOfFormula("y = ").append(value) : value;
}

/// Calls `use(label, index)` for the caption and each further label. A name or a value has no index.
void forEachCaption(const Existing& construction, const auto& use)
{
    if (!mayHaveCaption(construction))
        return;
    const std::vector<Label>& labels = construction.element.extras->labels;
    if (const Label caption = captionOf(construction); !caption.empty())
        use(caption, labels.empty() ? std::nullopt : std::optional<std::size_t>(0));
    for (std::size_t i = 1; i < labels.size(); ++i)
        use(asMathematics(labels[i]), i);
}

LabelPlace placeAt(const Existing& construction, const CaptionSite& site, std::optional<Vector> seat,
                   const Label& caption)
{
    const Style& style = construction.style;
    LabelPlace place;
    Point point = site.anchor + caption.offset;
    if (seat) {
        point = point + *seat;
    } else if (site.form == CaptionSite::Form::Words) {
        point.y -= (style.lineSpacing / 2 + middleAboveBaseline) * style.fontSize;
        place.align = Align::Left;
        place.verticalAlign = VerticalAlign::Top;
    } else {
        point = point + site.bestSeat(inkSizeOf(caption, style));
    }
    place.box = Rect::around(point, 0);
    place.toPage = Transform::rotation(style.textRotation, point);
    return place;
}

} // namespace

bool mayHaveCaption(const Existing& construction)
{
    const plane::Sort sort = construction.sort();
    if ((plane::curves | plane::Sorts{plane::Sort::Line, plane::Sort::Ray}).has(sort) &&
        construction.constructed.trace.empty())
        return false;
    return construction.body.caption != Caption::None || sort == plane::Sort::Text || sort == plane::Sort::Axes ||
           !construction.element.extras->labels.empty();
}

Label captionOf(const Existing& construction)
{
    const ConstructionBody& body = construction.body;
    if (const std::vector<Label>& labels = construction.element.extras->labels; !labels.empty())
        return asMathematics(labels.front());
    if (construction.sort() == plane::Sort::Text)
        return labelOfWords(plane::textOf(construction.constructed.value, body.decimals), {.align = Align::Left});
    if (construction.sort() == plane::Sort::Axes)
        return Label::plain("x");
    switch (body.caption) {
    case Caption::Name: return labelOfName(body.name);
    case Caption::Value: return valueAloneOf(construction);
    case Caption::NameAndValue: return nameAndValueOf(construction);
    case Caption::None: break;
    }
    return {};
}

Vector inkSizeOf(const Label& caption, const Style& style)
{
    // A line of text is much taller than its capitals, and a name would seem to float. A tall formula fills its line.
    const double height = likelyHeight(caption, style);
    const double growth = caption.hasFormula() ? height - style.lineSpacing * style.fontSize : 0;
    double spare = (style.lineSpacing - 0.72) * style.fontSize;
    spare -= std::clamp(growth, 0.0, std::max(spare, 0.0));
    return {likelyWidth(caption, style), std::max(height - spare, 0.0)};
}

LabelPlace captionPlaceOf(const Existing& construction, const Label& caption)
{
    const std::optional<Vector>& own = construction.body.captionOffset;
    return placeAt(construction, CaptionSite::of(construction), own ? own : construction.constructed.captionOffset,
                   caption);
}

std::vector<PlacedText> placedCaptionsOf(const Existing& construction)
{
    std::vector<PlacedText> texts;
    forEachCaption(construction, [&](const Label& label, std::optional<std::size_t> index) {
        texts.push_back(placedTextOf(label, construction.style, captionPlaceOf(construction, label)));
        texts.back().label = index;
    });
    return texts;
}

Rect captionReachOf(const Existing& construction)
{
    Rect reach;
    std::optional<double> range; // Every label has the seat of the first.
    forEachCaption(construction, [&](const Label& label, std::optional<std::size_t>) {
        const Style& style = construction.style;
        const CaptionSite site = CaptionSite::of(construction);
        const std::optional<Vector>& own = construction.body.captionOffset;
        reach = reach.united(textReachOf(label, style, placeAt(construction, site, own, label)));
        if (own || site.form <= CaptionSite::Form::Fixed)
            return;
        if (!range)
            range = site.range(inkSizeOf(label, style));
        reach = reach.united(textReachOf(label, style, placeAt(construction, site, Vector{}, label)).grown(*range));
    });
    return reach;
}

Point captionAnchorOf(const Element& element, const Resolved& resolved)
{
    const std::optional<Existing> construction = Existing::of(element, resolved);
    return construction ? CaptionSite::of(*construction).anchor : Point{};
}

Point captionMiddleOf(const Element& element, const Resolved& resolved)
{
    const std::optional<Existing> construction = Existing::of(element, resolved);
    if (!construction)
        return {};
    Label caption = captionOf(*construction);
    caption.offset = {};
    const LabelPlace place = captionPlaceOf(*construction, caption);
    if (place.align == Align::Center)
        return place.box.centre();
    return place.toPage(place.box.centre() + sizeOfText(caption, construction->style) / 2);
}

} // namespace nearside
