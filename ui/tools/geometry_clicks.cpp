#include "ui/tools/geometry_clicks.h"

#include "core/constructing/sites.h"
#include "core/scene/contours.h"

namespace nearside {
namespace {

using plane::Sort;
using Use = GeometryStep::Use;

bool takesAPoint(const GeometryStep& step)
{
    return step.use <= Use::Place;
}

class ClickReader {
public:
    ClickReader(ToolContext& context, std::span<const GeometryClick> before, const Pointer& pointer)
        : context_(context), pointer_(pointer), pointed_(context.scene(), pointer.at, context.reach()),
          steps_(GeometryProgress(*context.geometry, before).nextSteps())
    {
        for (const GeometryClick& click : before)
            std::ranges::copy(click.operands, std::back_inserter(before_));
        if (!before.empty() && before.back().isPoint)
            previous_ = before_.back().point();
    }

    std::optional<GeometryClick> read()
    {
        std::optional<GeometryClick> click = choose();
        for (Operand& operand : click ? std::span(click->operands) : std::span<Operand>()) {
            operand.otherWay = pointer_.shift();
            if (click->step->read == nullptr || operand.value.as<plane::Amount>())
                operand.pointedAt = click->isPoint ? operand.point() : pointed_.at;
        }
        return click;
    }

private:
    /// A point that stands out comes first, then a stroke or a figure, and then any point or amount at all.
    std::optional<GeometryClick> choose()
    {
        const auto pointStep = std::ranges::find_if(steps_, [](const auto* step) { return takesAPoint(*step); });
        const auto amountStep = std::ranges::find(steps_, Use::Amount, &GeometryStep::use);
        const bool takesPoint = pointStep != steps_.end();
        const bool takesAmount = amountStep != steps_.end();
        const bool isFree = pointer_.ctrl() || !context_.typed.isEmpty();
        const bool seeksFoot = takesPoint && (*pointStep)->use != Use::Place;
        const std::optional<Site> site = isFree ? std::nullopt : siteAt(pointed_, seeksFoot ? previous_ : std::nullopt);

        if (!(takesPoint || takesAmount) || !(isFree || (site && site->standsOut())))
            if (std::optional<GeometryClick> click = chooseElement())
                return click;
        if (takesAmount && !(takesPoint && site))
            if (std::vector<Operand> amounts = (*amountStep)->read(context_, pointed_, before_); !amounts.empty())
                return GeometryClick{*amountStep, std::move(amounts)};
        if (!takesPoint)
            return std::nullopt;
        if (previous_)
            context_.askStep();
        return GeometryClick{*pointStep, {site ? pointAt(*site) : freePoint()}, true};
    }

    std::optional<GeometryClick> chooseElement()
    {
        for (const Operand& stroke : pointed_.strokes)
            for (const GeometryStep* step : steps_)
                if (std::optional<GeometryClick> click = asStroke(*step, stroke))
                    return click;
        for (const auto* elements : {&pointed_.points, &pointed_.things})
            for (const Operand& element : *elements)
                for (const GeometryStep* step : steps_)
                    if (std::optional<GeometryClick> click = asWhole(*step, element))
                        return click;
        return std::nullopt;
    }

    [[nodiscard]] bool suits(const GeometryStep& step, const Operand& operand) const
    {
        const auto isSame = [&](const Operand& other) { return other.recipe == operand.recipe; };
        // The way round a region may follow one circle twice.
        return step.sorts.has(operand.value.sort) &&
               (step.use == Use::Point ? previous_.has_value() : std::ranges::none_of(before_, isSame));
    }

    std::optional<GeometryClick> asStroke(const GeometryStep& step, const Operand& stroke)
    {
        const Scene& scene = context_.scene();
        if (!suits(step, stroke) || step.use == Use::Corners || step.use > Use::Stroke)
            return std::nullopt;
        if (step.use == Use::Ends || step.use == Use::Stretch) {
            const auto [start, end] = step.use == Use::Ends ? endsOf(scene, stroke) : stretchOf(scene, stroke);
            if (!start.value.exists() || !end.value.exists())
                return std::nullopt;
            context_.overlay.chosen.push_back({{plane::toPage(start.point()), plane::toPage(end.point())}});
            return GeometryClick{&step, {start, end}, false, 2};
        }
        markChosen(context_, stroke);
        return GeometryClick{&step, {stroke}};
    }

    std::optional<GeometryClick> asWhole(const GeometryStep& step, const Operand& whole)
    {
        const bool takesWhole = step.use == Use::Corners || step.use >= Use::Whole;
        const bool needsCorners = step.use != Use::Things && whole.value.sort == Sort::Polygon;
        if (!takesWhole || !suits(step, whole) || (needsCorners && !whole.contour().closed) ||
            (step.use == Use::Corners && (!isPlainPolygon(whole.value) || whole.contour().segments.size() != 3)))
            return std::nullopt;
        context_.overlay.hovered = whole.slot;
        if (step.use == Use::Corners)
            return GeometryClick{&step, cornersOf(context_.scene(), whole), false, 3};
        return GeometryClick{&step, {whole}};
    }

    Operand pointAt(const Site& site)
    {
        Snap& snap = context_.overlay.snap.emplace(plane::toPage(site.point.point()), site.kind);
        snap.aids = site.aids;
        if (site.point.slot)
            snap.glue = {elementIn(site.point.recipe)};
        return site.point;
    }

    Operand freePoint()
    {
        const Scene& scene = context_.scene();
        if (const Operand* axes = pointer_.ctrl() || !context_.typed.isEmpty() ? nullptr : pointed_.axes()) {
            const Point coordinates = roundCoordinatesIn(axes->axes(), pointed_.at, pointed_.reach);
            Operand point = operandOf(scene, Recipe::call("in", {plane::Term::of(coordinates), axes->recipe}));
            if (point.value.exists()) {
                context_.overlay.snap = Snap{plane::toPage(point.point()), SnapKind::Grid};
                context_.overlay.readout = ToolContext::shownCoordinates(coordinates);
                return point;
            }
        }
        // Shift means something else to a tool that ends with a place.
        const bool isAimed = previous_ && steps_.front()->use != Use::Place;
        const Snap snap = isAimed ? context_.snapFrom(plane::toPage(*previous_), pointer_) : context_.snap(pointer_);
        // What else holds a line's end, such as a solid's vertex, holds a point too.
        if (snap.glue && !snap.glue->floats())
            if (Operand held = operandOf(scene, *snap.glue); held.value.as<Point>())
                return held;
        const Point place = plane::fromPage(snap.point);
        return {plane::Term::of(place), {Sort::Point, place}};
    }

    ToolContext& context_;
    Pointer pointer_;
    Pointed pointed_;
    std::vector<const GeometryStep*> steps_; ///< The next of each way that is still open.
    std::vector<Operand> before_;
    std::optional<Point> previous_; ///< The last click, if it took a point.
};

} // namespace

GeometryProgress::GeometryProgress(const GeometryTool& tool, std::span<const GeometryClick> clicks)
{
    for (const GeometryWay& way : tool.ways)
        ways_.push_back(&way);
    for (const GeometryClick& click : clicks) {
        std::erase_if(ways_, [&](const GeometryWay* way) {
            const GeometryStep& step = nextStepOf(*way);
            const bool isAlike = step.use == click.step->use && step.sorts == click.step->sorts;
            return !isAlike && !(click.isPoint && takesAPoint(step));
        });
        steps_ += click.stepsTaken;
    }
}

const GeometryStep& GeometryProgress::nextStepOf(const GeometryWay& way) const
{
    return way.steps[std::min(steps_, way.steps.size() - 1)];
}

std::vector<const GeometryStep*> GeometryProgress::nextSteps() const
{
    std::vector<const GeometryStep*> steps;
    steps.reserve(ways_.size());
    for (const GeometryWay* way : ways_)
        steps.push_back(&nextStepOf(*way));
    return steps;
}

std::optional<GeometryClick> readClick(ToolContext& context, std::span<const GeometryClick> before,
                                       const Pointer& pointer)
{
    return ClickReader(context, before, pointer).read();
}

void markChosen(ToolContext& context, const Operand& operand)
{
    if (const Point* point = operand.value.as<Point>())
        context.overlay.pins.push_back(plane::toPage(*point));
    const bool isElement = !elementIn(operand.recipe).empty();
    std::ranges::copy(isElement ? segmentsOf(context.scene(), *operand.slot) : segmentsOf(operand.value),
                      std::back_inserter(context.overlay.chosen));
}

} // namespace nearside
