#include "core/render/covers.h"

#include <cmath>
#include <set>

namespace nearside {
namespace {

/// Calls `visit` with the key of each cell that `area` touches, until it returns true.
bool anyCell(const Rect& area, double cellSize, const auto& visit)
{
    const auto index = [&](double place) { return static_cast<std::int64_t>(std::floor(place / cellSize)); };
    for (std::int64_t row = index(area.top); row <= index(area.bottom); ++row)
        for (std::int64_t column = index(area.left); column <= index(area.right); ++column)
            if (visit((static_cast<std::uint64_t>(row) << 32) + static_cast<std::uint64_t>(column)))
                return true;
    return false;
}

} // namespace

void Covers::add(Slot slot)
{
    constexpr double smallestCell = 64;
    const Rect reach = scene_.reach(slot);
    if (reach.empty() || !std::isfinite(reach.width() + reach.height()))
        return;
    const double cellSize = std::exp2(std::ceil(std::log2(std::max({reach.width(), reach.height(), smallestCell}))));
    Grid& grid = grids_[cellSize];
    anyCell(reach, cellSize, [&](std::uint64_t key) {
        grid.cells[key].push_back({reach, slot});
        return false;
    });
}

bool Covers::anyMeeting(const Rect& area, const std::function<bool(const Entry&)>& accepts) const
{
    // The last to be added lies nearest in the stack, and is the likeliest to cover.
    const auto anyIn = [&](const std::vector<Entry>& cell) {
        return std::any_of(cell.rbegin(), cell.rend(),
                           [&](const Entry& entry) { return entry.reach.intersects(area) && accepts(entry); });
    };
    return !area.empty() && std::ranges::any_of(grids_, [&](const auto& sized) {
        const auto& cells = sized.second.cells;
        const double touched = (area.width() / sized.first + 1) * (area.height() / sized.first + 1);
        if (!(touched <= static_cast<double>(cells.size())))
            return std::ranges::any_of(cells, [&](const auto& cell) { return anyIn(cell.second); });
        return anyCell(area, sized.first, [&](std::uint64_t key) {
            const auto cell = cells.find(key);
            return cell != cells.end() && anyIn(cell->second);
        });
    });
}

std::vector<const Patch*> Covers::patchesAt(Slot slot, const Rect& area)
{
    const auto [found, isNew] = patches_.try_emplace(slot);
    if (isNew && mayHavePatches(scene_[slot]))
        found->second = PatchIndex(patchesOf(scene_[slot], scene_.figure(slot)));
    return found->second.near(area);
}

bool Covers::mayMeet(const Rect& area) const
{
    return anyMeeting(area, [](const Entry&) { return true; });
}

bool Covers::oneHides(const Quad& quad)
{
    const Rect bounds = Rect::bounding(quad);
    int triesLeft = 200;
    bool hidden = false;
    anyMeeting(Rect::around(bounds.centre(), 0), [&](const Entry& entry) {
        hidden =
            entry.reach.encloses(bounds) &&
            std::ranges::any_of(patchesAt(entry.slot, bounds), [&](const Patch* patch) { return patch->hides(quad); });
        return hidden || --triesLeft == 0;
    });
    return hidden;
}

bool Covers::hide(const Quad& quad)
{
    const auto isHidden = [&](Point point) {
        return anyMeeting(Rect::around(point, 0), [&](const Entry& entry) {
            return std::ranges::any_of(patchesAt(entry.slot, Rect::around(point, 0)),
                                       [&](const Patch* patch) { return patch->hides(point); });
        });
    };
    return std::ranges::all_of(quad, isHidden) && (oneHides(quad) || holdsAllOver(quad, isHidden));
}

std::vector<const Patch*> Covers::opaqueOver(const Quad& quad)
{
    std::set<Slot> meeting;
    anyMeeting(Rect::bounding(quad), [&](const Entry& entry) {
        meeting.insert(entry.slot);
        return false;
    });
    std::vector<const Patch*> found;
    std::vector<Slot> stack(meeting.begin(), meeting.end());
    scene_.page().sortBackToFront(stack);
    for (const Slot slot : stack)
        for (const Patch* patch : patchesAt(slot, Rect::bounding(quad)))
            if ((patch->color().alpha == 255 || patch->opaquePicture()) && patch->meets(quad))
                found.push_back(patch);
    return found;
}

std::vector<const Patch*> Covers::opaqueStrokesNear(const Rect& area)
{
    std::set<const Patch*> found;
    anyMeeting(area, [&](const Entry& entry) {
        for (const Patch* patch : patchesAt(entry.slot, area))
            if (patch->isStroke() && patch->color().alpha == 255)
                found.insert(patch);
        return false;
    });
    return {found.begin(), found.end()};
}

} // namespace nearside
