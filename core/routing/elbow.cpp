#include "core/routing/elbow.h"

#include "core/routing/direct.h"
#include "core/routing/obstacle.h"
#include "core/routing/search.h"
#include "core/routing/waypoints.h"

#include <tuple>

namespace nearside::routing {
namespace {

/// Among more shapes than this, a search would hold up a drag, and a plain route is drawn instead.
constexpr std::size_t maxObstacles = 100;
/// The same for the sum over all the searches for one route.
constexpr std::size_t maxSearched = 400;
/// How far to each side of a blocked route the next search looks.
constexpr double lookout = 5 * margin;

auto edgesOf(const Rect& box)
{
    return std::tuple(box.left, box.top, box.right, box.bottom);
}

class Router {
public:
    explicit Router(const ElbowRequest& request) : request_(request) {}

    ElbowRoute route()
    {
        const Terminal& start = request_.start;
        const Terminal& end = request_.end;
        Polyline points;
        if (const auto waypoints = waypointsOutsideEnds(request_); !waypoints.empty())
            points =
                routeThrough(start, waypoints, end, [this](const Stop& from, const Stop& to) { return leg(from, to); });
        else if (start.point && start.point == end.point)
            points = {*start.point, *end.point};
        else if (!start.point && !end.point && start.box == end.box)
            points = loop();
        else
            points = leg(stopAt(start, Role::Leaving, end), stopAt(end, Role::Arriving, start));
        const Rect consulted = consulted_.united(Rect::bounding(points).grown(margin));
        return {std::move(points), consulted, effort_};
    }

private:
    /// The shapes within `reach` of the route, but for those that hold one of its ends or lie inside an end's box.
    std::vector<Rect> obstaclesNear(const Polyline& route, double reach, const Stop& from, const Stop& to)
    {
        const Rect bounds = Rect::bounding(route);
        consulted_ = consulted_.united(bounds.grown(reach));
        if (!request_.obstaclesIn)
            return {};
        std::vector<Rect> boxes;
        if (std::min(bounds.width(), bounds.height()) < 4 * lookout) {
            boxes = request_.obstaclesIn(bounds.grown(reach));
        } else { // The bounds of a long route may hold most of the page.
            for (std::size_t i = 1; i < route.size(); ++i)
                std::ranges::copy(request_.obstaclesIn(Rect::between(route[i - 1], route[i]).grown(reach)),
                                  std::back_inserter(boxes));
        }
        effort_ += boxes.size() / 4;
        std::erase_if(boxes, [&](const Rect& box) {
            const auto belongsTo = [&](const Stop& stop) {
                return box.encloses(stop.bounds) || stop.box.encloses(box);
            };
            return belongsTo(from) || belongsTo(to) || !enters(route, box.grown(reach));
        });
        return boxes;
    }

    std::optional<Polyline> search(const Stop& from, const Stop& to, std::span<const Rect> others)
    {
        effort_ += (others.size() + 6) * (others.size() + 6);
        return searchRoute(from, to, others);
    }

    Polyline leg(const Stop& from, const Stop& to)
    {
        std::optional<Polyline> plain = directRoute(from, to);
        if (!plain)
            plain = search(from, to, {});
        if (!plain)
            return bluntRoute(from, to);
        // A straight route may pass closer than others, as any way round would add bends.
        if (obstaclesNear(*plain, plain->size() == 2 ? margin / 2 : margin, from, to).empty())
            return std::move(*plain);
        return detour(*plain, from, to).value_or(*plain);
    }

    /// Searches among the shapes near the blocked route, then among those near the result too, until none is new.
    std::optional<Polyline> detour(const Polyline& blocked, const Stop& from, const Stop& to)
    {
        std::optional<Polyline> route = blocked;
        std::vector<Rect> known;
        const auto isKnown = [&](const Rect& box) {
            return std::ranges::binary_search(known, edgesOf(box), {}, edgesOf);
        };
        for (std::size_t searched = 0; route;) {
            const std::vector<Rect> nearby = obstaclesNear(*route, lookout, from, to);
            if (std::ranges::all_of(
                    nearby, [&](const Rect& box) { return isKnown(box) || !enters(*route, box.grown(margin)); }))
                break;
            known.insert(known.end(), nearby.begin(), nearby.end());
            std::ranges::sort(known, {}, edgesOf);
            known.erase(std::ranges::unique(known).begin(), known.end());
            searched += known.size();
            route = known.size() <= maxObstacles && searched <= maxSearched ? search(from, to, known) : std::nullopt;
        }
        return route;
    }

    /// Round the first corner that has room and no loop yet, clockwise from the top right. The fifth goes round the
    /// first.
    Polyline loop()
    {
        const Rect& box = request_.start.box;
        const Stop own{.bounds = box, .box = box};
        const Vector half{box.width() / 2, box.height() / 2};
        const Vector inset =
            request_.start.flatSides ? Vector{std::min(half.x, margin), std::min(half.y / 2, margin)} : half;
        const auto round = [&](Vector way, std::size_t layer) {
            const auto [x, y] = way;
            const double further = static_cast<double>(layer) * margin / 2;
            const Point corner{sideOf(box, {x, 0}), sideOf(box, {0, y})};
            const Point inner =
                corner - Vector{x * std::min(inset.x + further, half.x), y * std::min(inset.y + further, half.y)};
            const Point outer = corner + way * (margin + further);
            return Polyline{{corner.x, inner.y}, {outer.x, inner.y}, outer, {inner.x, outer.y}, {inner.x, corner.y}};
        };
        constexpr std::array<Vector, 4> corners{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
        std::vector<Vector> roomy;
        for (const Vector corner : corners)
            if (roomy.size() <= request_.loopsBefore && obstaclesNear(round(corner, 0), margin, own, own).empty())
                roomy.push_back(corner);
        if (roomy.empty())
            roomy.assign(corners.begin(), corners.end());
        return round(roomy[request_.loopsBefore % roomy.size()], request_.loopsBefore / roomy.size());
    }

    const ElbowRequest& request_;
    Rect consulted_;
    std::size_t effort_ = 0;
};

} // namespace
} // namespace nearside::routing

nearside::ElbowRoute nearside::routeElbow(const ElbowRequest& request)
{
    return routing::Router(request).route();
}
