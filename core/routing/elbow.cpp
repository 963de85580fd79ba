#include "core/routing/elbow.h"

#include "core/routing/direct.h"
#include "core/routing/obstacle.h"
#include "core/routing/search.h"
#include "core/routing/waypoints.h"

namespace nearside::routing {
namespace {

/// Among more shapes than this, a search would hold up a drag, and a plain route is drawn instead.
constexpr std::size_t maxObstacles = 100;
/// How often a search may widen its area to follow a detour.
constexpr int maxWidenings = 8;

class Router {
public:
    explicit Router(const ElbowRequest& request) : request_(request) {}

    ElbowRoute route()
    {
        const Terminal& start = request_.start;
        const Terminal& end = request_.end;
        Polyline points;
        if (const auto waypoints = waypointsOutsideEnds(request_); !waypoints.empty())
            points = routeThrough(start, waypoints, end,
                                  [this](const Anchor& from, const Anchor& to) { return leg(from, to); });
        else if (start.point && start.point == end.point)
            points = {*start.point, *end.point};
        else if (!start.point && !end.point && start.box == end.box)
            points = loop();
        else
            points = leg(anchorOf(start, End::Start, end), anchorOf(end, End::Finish, start));
        const Rect consulted = consulted_.united(Rect::bounding(points).grown(margin));
        return {std::move(points), consulted};
    }

private:
    /// What a route between the anchors must avoid: not the shapes that hold an end, nor those inside an end's box.
    std::vector<Rect> obstaclesIn(const Rect& area, const Anchor& from, const Anchor& to)
    {
        consulted_ = consulted_.united(area);
        std::vector<Rect> boxes = request_.obstaclesIn ? request_.obstaclesIn(area) : std::vector<Rect>{};
        std::erase_if(boxes, [&](const Rect& box) {
            const auto belongsTo = [&](const Anchor& anchor) {
                return box.encloses(anchor.bounds) || anchor.box.encloses(box);
            };
            return box.empty() || !box.intersects(area) || belongsTo(from) || belongsTo(to);
        });
        return boxes;
    }

    /// A straight route may pass closer than others, as any way round would add bends.
    bool isClear(const Polyline& route, const Anchor& from, const Anchor& to)
    {
        const std::vector<Rect> close = obstaclesIn(Rect::bounding(route).grown(margin), from, to);
        const double clearance = route.size() == 2 ? margin / 2 : margin;
        return std::ranges::none_of(close, [&](const Rect& box) { return enters(route, box.grown(clearance)); });
    }

    Polyline leg(const Anchor& from, const Anchor& to)
    {
        std::optional<Polyline> route = directRoute(from, to);
        if (route && isClear(*route, from, to))
            return std::move(*route);
        if (auto found = detour(from, to))
            return std::move(*found);
        if (!route)
            route = searchRoute(from, to, {});
        return route ? std::move(*route) : bluntRoute(from, to);
    }

    /// Searches among the shapes between the anchors, then among those that the result would pass as well.
    std::optional<Polyline> detour(const Anchor& from, const Anchor& to)
    {
        Rect area = from.bounds.united(from.box).united(to.bounds).united(to.box).grown(2 * margin);
        std::optional<Polyline> route;
        std::size_t known = 0;
        for (int widenings = 0; widenings <= maxWidenings; ++widenings) {
            const std::vector<Rect> boxes = obstaclesIn(area, from, to);
            if (boxes.size() > maxObstacles || (route && boxes.size() == known))
                break;
            known = boxes.size();
            route = searchRoute(from, to, boxes);
            if (!route || area.encloses(Rect::bounding(*route).grown(margin)))
                break;
            area = area.united(Rect::bounding(*route).grown(2 * margin));
        }
        return route;
    }

    /// Round the first corner that has room, clockwise from the top right.
    Polyline loop()
    {
        const Rect& box = request_.start.box;
        const Anchor own{.bounds = box, .box = box};
        const Vector half{box.width() / 2, box.height() / 2};
        const Vector inset =
            request_.start.flatSides ? Vector{std::min(half.x, margin), std::min(half.y / 2, margin)} : half;
        const auto round = [&](double x, double y) {
            const Point corner{sideOf(box, {x, 0}), sideOf(box, {0, y})};
            const Point inner = corner - Vector{x * inset.x, y * inset.y};
            const Point outer = corner + Vector{x, y} * margin;
            return Polyline{{corner.x, inner.y}, {outer.x, inner.y}, outer, {inner.x, outer.y}, {inner.x, corner.y}};
        };
        for (const auto [x, y] : {Vector{1, -1}, {1, 1}, {-1, 1}, {-1, -1}})
            if (Polyline route = round(x, y); isClear(route, own, own))
                return route;
        return round(1, -1);
    }

    const ElbowRequest& request_;
    Rect consulted_;
};

} // namespace
} // namespace nearside::routing

nearside::ElbowRoute nearside::routeElbow(const ElbowRequest& request)
{
    return routing::Router(request).route();
}
