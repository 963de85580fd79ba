#include "core/figure/figure.h"

#include "core/figure/compartments.h"
#include "core/figure/kinds/all.h"
#include "core/figure/path_cutting.h"
#include "core/figure/placed_shape.h"
#include "core/text/text_estimate.h"

namespace nearside {
namespace {

kinds::FigureFacts figureFactsOf(const Element& element)
{
    return kinds::visitDrawn(element, {}, [](const auto& drawn) { return kinds::factsOf(drawn); });
}

bool hasLabelsToAdd(const Element& element)
{
    return !element.extras->labels.empty() && !figureFactsOf(element).drawsLabels;
}

void addLabel(Figure& figure, const Element& element, const Resolved& resolved, std::size_t index)
{
    const Style& style = *element.style;
    const Label& label = element.extras->labels[index];
    const LabelPlace place = placeOf(label, element, resolved);
    const auto show = [&](PlacedText block) {
        block.label = index;
        std::ranges::move(shownTextsOf(std::move(block), place), std::back_inserter(figure.texts));
    };
    if (index == 0 && roleOf(element) == ShapeRole::Compartments) {
        Compartments compartments = compartmentsOf(label, style, place);
        if (!compartments.dividers.empty())
            figure.paths.push_back(strokedAs(style, std::move(compartments.dividers)));
        std::ranges::for_each(compartments.texts, show);
        return;
    }
    const PlacedText text = placedTextOf(label, style, place);
    show(text);
    // The line gives way to a label that lies on it, which stays legible on any background.
    if (isOpenStroke(element) && !text.background.visible() && text.box.width() > 0) {
        Path& line = figure.paths.front().path;
        if (crosses(line, text.box.grown(-1), text.toPage))
            line = outside(line, text.plate().grown(1 + style.width / 2), text.toPage);
    }
}

Rect labelReach(const Label& label, const Element& element, const Resolved& resolved)
{
    const Style& style = *element.style;
    // The scene uses every element's reach to find a place for a label, so a reach must hold all the places it could
    // get.
    if (const auto* course = std::get_if<Course>(&resolved); course && seatOf(label, element))
        return SeatedLabel(label, style, course->points).reach();
    LabelPlace place = placeOf(label, element, resolved);
    if (roleOf(element) != ShapeRole::Compartments)
        return textReachOf(label, style, place);
    // A divider is as high as its padding, and compartments have alignments of their own.
    const double dividers = static_cast<double>(std::ranges::count(label.text(), '\n') + 1) * 2 * style.padding;
    const Rect& box = place.box;
    const double height = textSizeAtMost(label, style, {box.width(), place.wrap}).y + dividers;
    Rect reach = place.toPage(
        Rect::between(box.topLeft(), {box.right, box.top + height}).grown(style.padding + strokeReachOf(style)));
    place.verticalAlign = VerticalAlign::Top;
    for (const Align align : {Align::Left, Align::Center}) {
        place.align = align;
        const Rect text = textReachOf(label, style, place).grown(style.padding + strokeReachOf(style));
        reach = reach.united(text).united(text.moved(place.toPage(Vector{0, dividers})));
    }
    return reach;
}

} // namespace

Rect Figure::bounds() const
{
    Rect result = picture ? picture->frame.bounds() : Rect{};
    for (const PaintedPath& painted : paths)
        result = result.united(painted.stroking.bounds(painted.path, painted.stroke.visible() ? painted.width : 0));
    for (const PlacedText& text : texts)
        result = result.united(text.bounds());
    return result;
}

Figure figureOf(const Element& element, const Resolved& resolved, Detail detail, const Rect& wanted)
{
    Figure figure = kinds::visitDrawn(element, resolved, [&](auto drawn) {
        drawn.wanted = wanted;
        return kinds::figureOf(drawn, detail);
    });
    figure.opacity = element.style->opacity;
    if (detail == Detail::WithText && hasLabelsToAdd(element))
        for (std::size_t i = 0; i < element.extras->labels.size(); ++i)
            addLabel(figure, element, resolved, i);
    return figure;
}

Rect reachOf(const Element& element, const Resolved& resolved)
{
    Rect reach = kinds::visitDrawn(element, resolved, [](const auto& drawn) { return kinds::reachOf(drawn); });
    if (hasLabelsToAdd(element))
        for (const Label& label : element.extras->labels)
            reach = reach.united(labelReach(label, element, resolved));
    return reach;
}

bool isOpenStroke(const Element& element)
{
    return figureFactsOf(element).isOpenStroke;
}

bool hasOwnText(const Element& element)
{
    return figureFactsOf(element).hasOwnText;
}

bool hasMargin(const Element& element)
{
    return figureFactsOf(element).hasMargin;
}

} // namespace nearside
