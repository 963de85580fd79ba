#include "ui/tools/drag_construction.h"

#include "core/base/number.h"
#include "core/constructing/sites.h"
#include "core/constructing/statements.h"
#include "core/edit/constructions.h"
#include "core/figure/captions.h"
#include "core/figure/slider.h"
#include "core/plane/evaluation.h"
#include "core/scene/caption_seats.h"
#include "ui/tools/gestures.h"

namespace nearside {
namespace {

using Rewrite = std::function<void(ConstructionBody&, const Pointer&)>;

GesturePtr rewriting(ToolContext& context, const QString& name, Slot slot, Rewrite rewrite)
{
    return beginReshape(context, name, slot, [rewrite = std::move(rewrite)](Element& element, const Pointer& pointer) {
        rewrite(element.edit<ConstructionBody>(), pointer);
    });
}

/// With Ctrl nothing attracts the pointer, and it is only rounded to a pixel.
double reachInPlane(const ToolContext& context, const Pointer& pointer)
{
    return (pointer.ctrl() ? context.pixel / 2 : context.reach()) / plane::unitsPerCentimetre;
}

bool isBareNumber(const plane::Term& term)
{
    return term.form == plane::Term::Form::Number;
}

Rewrite freely(ToolContext& context, Slot slot, Vector grip)
{
    const auto follows = [movers = Movers(context.scene(), {slot})](Slot other) { return movers.include(other); };
    return [&context, follows, grip](ConstructionBody& point, const Pointer& pointer) {
        point.at = context.snap({pointer.at + grip, pointer.keys}, {.ignores = std::cref(follows)}).point;
        if (context.overlay.snap)
            context.overlay.snap->glue.reset();
    };
}

/// Nothing unless the point is `Point(path, fraction)`.
Rewrite alongItsPath(ToolContext& context, const ConstructionBody& start, Vector grip)
{
    const plane::Term& core = start.definition->core();
    if (!core.calls("Point") || core.arguments.empty() ||
        !std::all_of(core.arguments.begin() + 1, core.arguments.end(), isBareNumber))
        return {};
    plane::Term ofPath = *start.definition;
    ofPath.core() = core.arguments.front();
    const plane::Value path = operandOf(context.scene(), partOf(start, ofPath)).value;
    if (!path.exists() || !plane::paths.has(path.sort))
        return {};
    return [&context, path, grip](ConstructionBody& point, const Pointer& pointer) {
        std::vector<plane::Term>& arguments = point.definition->core().arguments;
        arguments.resize(2);
        arguments.back() =
            plane::Term::of(roundFractionOn(path, plane::fromPage(pointer.at + grip), reachInPlane(context, pointer)));
    };
}

/// Nothing unless the point is a bare pair of coordinates, in axes or from an origin.
Rewrite inItsAxes(ToolContext& context, const ConstructionBody& start, Vector grip)
{
    if (!start.definition->core().asPair())
        return {};
    const plane::Value frame = start.definition->calls("in")
                                   ? operandOf(context.scene(), partOf(start, start.definition->arguments.back())).value
                                   : plane::Value{};
    const plane::Axes axes = frame.as<plane::Axes>() ? *frame.as<plane::Axes>()
                                                     : plane::Axes{plane::placementOf(frame), Rect::around({}, 1)};
    return [&context, axes, grip](ConstructionBody& point, const Pointer& pointer) {
        const Point coordinates =
            roundCoordinatesIn(axes, plane::fromPage(pointer.at + grip), reachInPlane(context, pointer));
        point.definition->core() = plane::Term::of(coordinates);
        context.overlay.readout = ToolContext::shownCoordinates(coordinates);
    };
}

/// Nothing unless the press is on the knob. The rest of the track moves the slider.
Rewrite byItsKnob(const ToolContext& context, const ConstructionBody& start, double value, Point press)
{
    const SliderRange range = *start.slider;
    const Line track = sliderTrackOf(start);
    const double span = range.most - range.least;
    if (!(span > 0) ||
        !track.pointAt(std::clamp((value - range.least) / span, 0.0, 1.0)).near(press, context.reach() + 5))
        return {};
    return [=](ConstructionBody& slider, const Pointer& pointer) {
        const double along = track.nearest(pointer.at).t * span;
        const double step = range.step > 0 ? range.step : std::pow(10, std::floor(std::log10(span)) - 3);
        const double number = std::min(range.least + std::round(along / step) * step, range.most);
        const bool isAngle = slider.sort == plane::Sort::Angle;
        const plane::Term bare = plane::Term::of(roundToDecimals(isAngle ? toDegrees(number) : number, 10) + 0.0);
        slider.definition = isAngle ? plane::Term::call("°", {bare}) : bare;
    };
}

Rewrite byItsCaption(const ToolContext& context, Slot slot, Point press)
{
    const Element& element = context.scene()[slot];
    const Resolved seated = seatedValueOf(context.scene(), slot);
    const Vector offset = captionMiddleOf(element, seated) - captionAnchorOf(element, seated);
    return [&context, offset, press](ConstructionBody& construction, const Pointer& pointer) {
        construction.captionOffset = context.rounded(offset + (pointer.at - press));
    };
}

/// The bounds of the range among the arguments of the definition: left, right, and then bottom and top.
std::size_t boundsOfAxes(const ConstructionBody& construction)
{
    if (!construction.definition)
        return 0;
    const plane::Term& core = construction.definition->core();
    const std::size_t count = core.calls("Axes") ? 4 : core.calls("NumberLine") ? 2 : 0;
    return std::ranges::all_of(core.arguments | std::views::take(count), isBareNumber) ? count : 0;
}

std::array<double, 4> boundsOf(const plane::Axes& axes)
{
    return {axes.range.left, axes.range.right, axes.range.top, axes.range.bottom};
}

} // namespace

GesturePtr beginConstructionDrag(ToolContext& context, const Pointer& press, const Hit& grabbed)
{
    const Scene& scene = context.scene();
    const Slot slot = grabbed.slot;
    const ConstructionBody& start = *scene[slot].as<ConstructionBody>();
    const plane::Value value = scene.valueAt({scene[slot].id});
    if (grabbed.onCaption)
        return rewriting(context, ToolContext::tr("Move Label"), slot, byItsCaption(context, slot, press.at));

    Rewrite rewrite;
    if (const Point* point = value.as<Point>()) {
        const Vector grip = plane::toPage(*point) - press.at;
        rewrite = start.isFreePoint() ? freely(context, slot, grip) : alongItsPath(context, start, grip);
        if (!rewrite)
            rewrite = inItsAxes(context, start, grip);
    } else if (const auto* amount = value.as<plane::Amount>(); amount && start.slider) {
        rewrite = byItsKnob(context, start, amount->value, press.at);
    }
    if (rewrite)
        return rewriting(context, start.slider ? ToolContext::tr("Move Slider") : ToolContext::tr("Move Point"), slot,
                         std::move(rewrite));
    if (!withFreePoints(scene, {slot}).empty())
        return nullptr;
    emit context.editor.refused(ToolContext::tr("“%1” follows what it is built on, so drag that instead.")
                                    .arg(QString::fromStdString(statementOf(scene, slot, axesOf(start), 2))));
    return rewriting(context, {}, slot, [](ConstructionBody& /*construction*/, const Pointer& /*pointer*/) {});
}

void addHandlesOfAxes(std::vector<Handle>& handles, const Scene& scene, Slot slot)
{
    const auto* axes = std::get<Constructed>(scene.resolved(slot)).value.as<plane::Axes>();
    for (std::size_t i = 0; axes && i < boundsOfAxes(*scene[slot].as<ConstructionBody>()); ++i) {
        const Rect& range = axes->range;
        Point end{std::clamp(0.0, range.left, range.right), std::clamp(0.0, range.top, range.bottom)};
        (i < 2 ? end.x : end.y) = boundsOf(*axes)[i];
        handles.push_back(
            {Handle::Role::Segment, plane::toPage(axes->placed(end)), slot, i, i < 2 ? Vector{1, 0} : Vector{0, 1}});
    }
}

GesturePtr beginAxisDrag(ToolContext& context, const Handle& handle)
{
    const plane::Axes axes = operandAt(context.scene(), handle.slot).axes();
    const auto rewrite = [&context, axes, index = handle.index](ConstructionBody& construction,
                                                                const Pointer& pointer) {
        const Point to = roundCoordinatesIn(axes, plane::fromPage(pointer.at), reachInPlane(context, pointer));
        std::array<double, 4> bounds = boundsOf(axes);
        const double least = std::min(1.0, std::abs(bounds[index] - bounds[index ^ 1]));
        const double wanted = index < 2 ? to.x : to.y;
        bounds[index] =
            index % 2 == 0 ? std::min(wanted, bounds[index + 1] - least) : std::max(wanted, bounds[index - 1] + least);
        context.overlay.readout = QString::fromStdString(formatNumber(bounds[index]));
        std::vector<plane::Term>& arguments = construction.definition->core().arguments;
        const std::size_t count = boundsOfAxes(construction);
        arguments.resize(std::max(arguments.size(), count));
        std::transform(bounds.begin(), bounds.begin() + static_cast<std::ptrdiff_t>(count), arguments.begin(),
                       [](double bound) { return plane::Term::of(bound); });
    };
    return rewriting(context, ToolContext::tr("Resize"), handle.slot, rewrite);
}

} // namespace nearside
