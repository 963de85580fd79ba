#include "core/figure/kinds/construction.h"

#include "core/figure/axes.h"
#include "core/figure/captions.h"
#include "core/figure/hatching.h"
#include "core/figure/marks.h"
#include "core/figure/math_text.h"
#include "core/figure/path_cutting.h"

namespace nearside::kinds {
namespace {

using plane::Sort;
using plane::Sorts;

constexpr Sorts openStrokes = plane::straights | plane::curves | Sorts{Sort::Arc};

std::optional<Existing> shownOf(const Drawn<ConstructionBody>& drawn)
{
    return drawn.body.hidden ? std::nullopt : Existing::of(drawn.element, drawn.resolved);
}

/// Hatching and grids give way to text.
PaintedPath cutAround(PaintedPath lines, std::span<const PlacedText> texts)
{
    for (const PlacedText& text : texts)
        lines.path = outside(lines.path, text.plate(), text.toPage);
    return lines;
}

void addAxesTo(Figure& figure, const AxesLayout& axes, const Drawn<ConstructionBody>& drawn, Detail detail)
{
    if (detail == Detail::WithText)
        for (const AxisText& text : axes.texts(drawn.wanted))
            figure.texts.push_back(placedTextOf(text.label, drawn.style, {Rect::around(text.box.centre(), 0)}));
    if (drawn.body.grid)
        figure.paths.insert(figure.paths.begin(), cutAround(axes.grid(), figure.texts));
}

/// True if it is a number or an angle as typed, which a slider can rewrite.
bool isBareNumber(const ConstructionBody& body)
{
    if (!body.definition || !plane::numbers.has(body.sort))
        return false;
    const plane::Term& term = body.definition->core();
    return (term.calls("°") ? term.arguments.front() : term).form == plane::Term::Form::Number;
}

} // namespace

Figure figureOf(const Drawn<ConstructionBody>& drawn, Detail detail)
{
    const std::optional<Existing> construction = shownOf(drawn);
    if (!construction)
        return {};
    Figure figure{.paths = paintedPathsOf(*construction, drawn.wanted)};
    if (detail == Detail::WithText)
        figure.texts = placedCaptionsOf(*construction);
    if (const auto* axes = construction->as<plane::Axes>())
        addAxesTo(figure, AxesLayout(*axes, drawn.style), drawn, detail);
    if (const Path inside = drawn.body.hatched ? insideOf(*construction) : Path{}; !inside.empty()) {
        // An interval's rings hide what runs through them.
        figure.paths.insert(construction->sort() == Sort::Interval ? figure.paths.begin() : figure.paths.end(),
                            cutAround(hatchingOf(inside, drawn.style, drawn.wanted), figure.texts));
    }
    return figure;
}

Rect reachOf(const Drawn<ConstructionBody>& drawn)
{
    const std::optional<Existing> construction = shownOf(drawn);
    if (!construction)
        return {};
    Rect reach = captionReachOf(*construction);
    constexpr double spare = 0.1; // For a graph that is drawn more finely.
    for (const PaintedPath& painted : paintedPathsOf(*construction))
        reach = reach.united(painted.path.hull().grown(painted.stroking.reach(painted.width) + spare));
    if (const auto* axes = construction->as<plane::Axes>())
        reach = reach.united(AxesLayout(*axes, drawn.style).reach());
    if (drawn.body.hatched)
        reach = reach.united(insideOf(*construction).hull().grown(hatchWidthOf(drawn.style)));
    return reach;
}

FigureFacts factsOf(const Drawn<ConstructionBody>& drawn)
{
    return {.isOpenStroke = (openStrokes | markSorts).has(drawn.body.sort),
            .hasOwnText = true,
            .hasMargin = true,
            .drawsLabels = true};
}

/// One that is hidden has an outline all the same, since lines may be tied to it.
Path outlineOf(const Drawn<ConstructionBody>& drawn)
{
    const std::optional<Existing> construction = Existing::of(drawn.element, drawn.resolved);
    if (!construction)
        return {};
    Path outline = centreLineOf(*construction);
    if (!outline.empty() || !(plane::numbers | Sorts{Sort::Text}).has(construction->sort()))
        return outline;
    const Label caption = captionOf(*construction);
    return Path::rectangle(likelyBoxOf(caption, drawn.style, captionPlaceOf(*construction, caption)));
}

Rect boxOf(const Drawn<ConstructionBody>& drawn)
{
    return outlineOf(drawn).bounds();
}

std::vector<Point> portsOf(const Drawn<ConstructionBody>& /*drawn*/)
{
    return {};
}

LabelPlace placeOf(const Label& label, const Drawn<ConstructionBody>& drawn)
{
    const std::optional<Existing> construction = Existing::of(drawn.element, drawn.resolved);
    return construction ? captionPlaceOf(*construction, asMathematics(label))
                        : LabelPlace{Rect::around(drawn.body.at, 0)};
}

Traits traitsOf(const Drawn<ConstructionBody>& drawn)
{
    constexpr Sorts withoutValue{Sort::Line,   Sort::Ray,  Sort::Curve,   Sort::Ticks,
                                 Sort::Arrows, Sort::Axes, Sort::Interval};
    const Sort sort = drawn.body.sort;
    const bool isBare = isBareNumber(drawn.body);
    const bool isMarkedAngle = sort == Sort::Angle && !isBare;
    return Traits(Trait::Font)
        .setFlag(Trait::Stroke, sort != Sort::Text && (sort != Sort::Number || drawn.body.slider))
        .setFlag(Trait::Fill, plane::areas.has(sort) || isMarkedAngle)
        .setFlag(Trait::Arrowheads, openStrokes.has(sort) || sort == Sort::Axes)
        .setFlag(Trait::Caption, sort != Sort::Text && sort != Sort::Axes)
        .setFlag(Trait::Decimals, !withoutValue.has(sort))
        .setFlag(Trait::Marks, isMarkedAngle || sort == Sort::Ticks || sort == Sort::Arrows)
        .setFlag(Trait::Hatching, plane::areas.has(sort) || sort == Sort::Interval)
        .setFlag(Trait::Axes, sort == Sort::Axes)
        .setFlag(Trait::Slider, isBare);
}

} // namespace nearside::kinds
