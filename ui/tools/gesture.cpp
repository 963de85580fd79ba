#include "ui/tools/gesture.h"

#include "core/base/number.h"

namespace nearside {
namespace {

int decimalsFor(double pixel)
{
    return std::max(0, -static_cast<int>(std::floor(std::log10(pixel) + 1e-9)));
}

} // namespace

std::vector<Hit> ToolContext::hitsAt(Point point) const
{
    return nearside::hitsAt(scene(), point, reach(),
                            [this](Slot slot) { return editor.page().layerOf(scene()[slot]).locked; });
}

double ToolContext::rounded(double length) const
{
    return roundToDecimals(length, decimalsFor(pixel));
}

QString ToolContext::shown(double length) const
{
    return QString::fromStdString(formatNumber(roundToDecimals(length, std::max(1, decimalsFor(pixel)))));
}

Snap ToolContext::snap(const Pointer& pointer, SnapOptions options)
{
    options.radius = reach();
    options.grid = grid;
    const Snap result = pointer.ctrl() ? Snap{} : snapPoint(scene(), pointer.at, options);
    overlay.snap = result.kind == SnapKind::None ? std::nullopt : std::optional(result);
    return overlay.snap.value_or(Snap{rounded(pointer.at)});
}

Snap ToolContext::snapFrom(Point origin, const Pointer& pointer, SnapOptions options)
{
    Snap result;
    if (pointer.shift()) {
        const Vector direction = Vector::atDegrees(std::round((pointer.at - origin).degrees() / 15) * 15);
        result.point = origin + direction * rounded(direction.dot(pointer.at - origin));
    } else {
        result = snap(pointer, std::move(options));
    }
    // As in a geometry lesson, angles grow anticlockwise.
    const Vector segment = result.point - origin;
    overlay.readout = QString("%1   %2°").arg(shown(segment.length()), shown(normalDegrees(-segment.degrees())));
    return result;
}

Vector ToolContext::guide(const Rect& box, const Pointer& pointer, const std::function<bool(Slot)>& ignores)
{
    if (pointer.ctrl())
        return {};
    // Zoomed far out, the view holds more shapes than are worth lining up with.
    constexpr double farthestNeighbour = 1500;
    const Rect area = view.intersected(box.grown(farthestNeighbour));
    overlay.guides = guidesFor(scene(), box, area, {.radius = reach() * 0.75, .ignores = ignores});
    const Vector toGrid = grid > 0 ? snapToGrid(box.topLeft(), grid) - box.topLeft() : Vector{};
    return {overlay.guides.shiftX.value_or(toGrid.x), overlay.guides.shiftY.value_or(toGrid.y)};
}

Movers::Movers(const Scene& scene, Selection dragged) : scene_(&scene), dragged_(std::move(dragged))
{
    constexpr std::size_t mostWatched = 2000;
    std::vector<Slot> pending = dragged_;
    while (!pending.empty() && restingValues_.size() < mostWatched) {
        const std::vector<Slot> followers = scene.dependentsOf(scene[pending.back()].id);
        pending.pop_back();
        for (const Slot follower : followers)
            if (!includes(dragged_, follower) && restingValues_.emplace(follower, scene.resolved(follower)).second)
                pending.push_back(follower);
    }
}

bool Movers::operator()(Slot slot) const
{
    const auto resting = restingValues_.find(slot);
    return includes(dragged_, slot) || (resting != restingValues_.end() && resting->second != scene_->resolved(slot));
}

} // namespace nearside
