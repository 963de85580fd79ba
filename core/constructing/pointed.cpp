#include "core/constructing/pointed.h"

#include "core/plane/paths.h"
#include "core/scene/pick.h"

namespace nearside {
namespace {

using plane::Sort;

/// Every pair of strokes is tried for a crossing, at each move of the pointer.
constexpr std::size_t mostStrokes = 8;
constexpr std::size_t mostHits = 24;
constexpr std::size_t mostInBackdrop = 32;

double distanceFromPointer(const Operand& operand)
{
    const Point* point = operand.value.as<Point>();
    return operand.pointedAt.distanceTo(point ? *point : plane::nearestOn(operand.value, operand.pointedAt));
}

void addStroke(Pointed& pointed, Operand stroke)
{
    stroke.pointedAt = pointed.at;
    const Line* line = stroke.value.as<Line>();
    const auto isSame = [&](const Operand& other) { return other.recipe == stroke.recipe; };
    if (stroke.value.exists() && (!line || line->length() > touching) && distanceFromPointer(stroke) <= pointed.reach &&
        std::ranges::none_of(pointed.strokes, isSame))
        pointed.strokes.push_back(std::move(stroke));
}

void addHit(Pointed& pointed, const Hit& hit)
{
    Operand whole = operandAt(pointed.scene, hit.slot);
    whole.pointedAt = pointed.at;
    if (!whole.value.exists() || hit.onCaption)
        return;
    if (whole.value.sort == Sort::Point) {
        pointed.points.push_back(std::move(whole));
        return;
    }
    if (const Contour* contour = whole.value.as<Contour>()) {
        for (std::size_t i = 0; i < contour->segments.size() && pointed.strokes.size() < mostHits; ++i)
            if (contour->segments[i].near(pointed.at, pointed.reach))
                addStroke(pointed, sideOf(pointed.scene, whole, i));
    } else if (plane::paths.has(whole.value.sort)) {
        addStroke(pointed, whole);
    }
    pointed.things.push_back(std::move(whole));
}

void addBackdrop(Pointed& pointed, Point pointer, double radius)
{
    const Scene& scene = pointed.scene;
    std::vector<Slot> around = scene.unsortedIn(Rect::around(pointer, radius));
    std::erase_if(around, [&](Slot slot) {
        const auto* construction = scene[slot].as<ConstructionBody>();
        return construction ? !(plane::areas | plane::conics | plane::Sorts{Sort::Axes}).has(construction->sort)
                            : scene[slot].kind() != Kind::Shape && scene[slot].kind() != Kind::Path;
    });
    std::ranges::sort(around, {}, [&](Slot slot) {
        const Rect reach = scene.reach(slot);
        return std::pair(reach.width() * reach.height(), slot);
    });
    for (const Slot slot : around | std::views::take(mostInBackdrop)) {
        Operand whole = operandAt(scene, slot);
        whole.pointedAt = pointed.at;
        if (!whole.value.exists())
            continue;
        if (plane::areas.has(whole.value.sort) && scene.outline(slot).encloses(pointer))
            pointed.things.push_back(whole);
        pointed.backdrop.push_back(std::move(whole));
    }
}

} // namespace

Pointed::Pointed(const Scene& within, Point pointer, double radius)
    : scene(within), at(plane::fromPage(pointer)), reach(radius / plane::unitsPerCentimetre)
{
    const std::vector<Hit> hits = pick(scene, pointer, radius);
    for (const Hit& hit : hits | std::views::take(mostHits))
        addHit(*this, hit);
    addBackdrop(*this, pointer, radius);
    for (const Slot slot : scene.endless())
        if (plane::straights.has(scene[slot].as<ConstructionBody>()->sort) && !scene.reach(slot).empty() &&
            !scene.isHidden(slot) && strokes.size() < mostHits)
            addStroke(*this, operandAt(scene, slot));
    if (const Operand* grid = axes(); grid && grid->axes().range.height() > 0) {
        for (const std::string_view name : {"xAxis", "yAxis"}) {
            Operand axis = operandOf(scene, Recipe::call("in", {Recipe::call(name, {}), grid->recipe}));
            axis.slot = grid->slot;
            addStroke(*this, std::move(axis));
        }
    }
    // Of two that lie on each other the first stays first, whatever rounding says.
    const auto nearness = [](const Operand& operand) { return std::round(distanceFromPointer(operand) / touching); };
    std::ranges::stable_sort(points, {}, nearness);
    std::ranges::stable_sort(strokes, {}, nearness);
    strokes.resize(std::min(strokes.size(), mostStrokes));
}

const Operand* Pointed::axes() const
{
    const auto found = std::ranges::find_if(backdrop, [&](const Operand& operand) {
        const auto* axes = operand.value.as<plane::Axes>();
        return axes && axes->placed(axes->range).grown(reach).contains(at);
    });
    return found == backdrop.end() ? nullptr : &*found;
}

} // namespace nearside
