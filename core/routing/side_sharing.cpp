#include "core/routing/side_sharing.h"

#include "core/routing/stop.h"

namespace nearside::routing {
namespace {

/// The two sides that a line may take, as indices of `headings`. They are the same if it has no choice.
struct SideOptions {
    std::size_t usual = 0;
    std::size_t other = 0;
    double suitability = 0; ///< Of the usual side: the cosine of the angle between its heading and the line's way.
    std::size_t claim = 0;
};

SideOptions optionsOf(const Rect& box, const SideClaim& claim, std::size_t index)
{
    const auto gapAlong = [&](Axis axis) {
        return -extentOf(box, axis).sharedWith(extentOf(claim.towards, axis)).length();
    };
    const Vector way = claim.towards.centre() - box.centre();
    const std::size_t level = way.x >= 0 ? 0 : 2;
    const std::size_t upright = way.y >= 0 ? 1 : 3;
    if (claim.mayChoose && gapAlong(Axis::X) > 0 && gapAlong(Axis::Y) > 0) {
        // By the costs in stop.cpp, a route with one bend joins a side of the upper box to the top of the lower.
        const auto [usual, other] = way.y >= 0 ? std::pair(level, upright) : std::pair(upright, level);
        return {usual, other, way.unit().dot(headings[usual]), index};
    }
    const auto beyond = [&](std::size_t side) {
        const Vector heading = headings[side];
        return (sideOf(claim.towards, -heading) - sideOf(box, heading)) * (heading.x + heading.y);
    };
    const std::size_t facing = beyond(level) >= beyond(upright) ? level : upright;
    return {facing, facing, std::numeric_limits<double>::infinity(), index};
}

} // namespace
} // namespace nearside::routing

nearside::SideLoads nearside::loadsMetBy(const Rect& box, std::span<const SideClaim> claims, std::size_t own)
{
    using namespace routing;
    std::vector<SideOptions> queue;
    queue.reserve(claims.size());
    for (const SideClaim& claim : claims)
        queue.push_back(optionsOf(box, claim, queue.size()));
    if (queue[own].usual == queue[own].other)
        return {};
    std::ranges::sort(queue, {}, [](const SideOptions& each) { return std::pair(-each.suitability, each.claim); });
    SideLoads loads{};
    for (const SideOptions& options : queue) {
        if (options.claim == own)
            break;
        ++loads[loads[options.other] < loads[options.usual] ? options.other : options.usual];
    }
    return loads;
}
