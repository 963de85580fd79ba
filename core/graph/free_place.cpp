#include "core/graph/free_place.h"

#include "core/edit/making_room.h"
#include "core/figure/outline.h"
#include "core/placing/layout_terms.h"
#include "core/scene/courses.h"

#include <map>
#include <set>

namespace nearside {
namespace {

constexpr int mostPlacesTried = 600;
constexpr std::size_t mostWiresAvoided = 64;
constexpr double roughness = 2;
/// Rather than push others on, a node comes this close to its neighbours.
constexpr double narrowestGap = 12;

// What each drawback is worth, as a distance from the ideal place.
constexpr double costOfStepForwards = 5;
constexpr double costOfStepBack = 8;
constexpr double costOfCoveringWire = 150;
constexpr auto costsOfHolding = std::to_array<double>({0, 60, 1500, std::numeric_limits<double>::infinity()});

/// Tries places from the nearest on. Each that is blocked leads to four more, just past what blocks it.
class PlaceSearch {
public:
    PlaceSearch(const PlaceWish& wish, const Board& board, const Wires& wires)
        : wish_(wish), board_(board), wires_(wires), home_(board.boxOf(wish.container))
    {}

    std::optional<Rect> run()
    {
        offer(wish_.ideal);
        for (int tried = 0; tried < mostPlacesTried && !waiting_.empty() && waiting_.begin()->first < least_; ++tried) {
            const auto [distance, place] = *waiting_.begin();
            waiting_.erase(waiting_.begin());
            consider(place, distance);
        }
        return best_;
    }

private:
    void offer(const Rect& place)
    {
        if (!seen_.insert({std::round(place.left), std::round(place.top)}).second)
            return;
        const Vector offset = place.centre() - wish_.ideal.centre();
        const Vector flow = vectorOf(wish_.direction);
        const double forwards = offset.dot(flow);
        const double aside = std::abs(offset.cross(flow));
        waiting_.emplace(aside + (forwards > 0 ? costOfStepForwards : -costOfStepBack) * forwards, place);
    }

    void offerRound(const Rect& place, const Rect& obstacle, double gap)
    {
        const Rect wall = obstacle.grown(gap);
        for (const Vector step : {Vector{std::ceil(wall.right - place.left), 0},
                                  {0, std::ceil(wall.bottom - place.top)},
                                  {std::floor(wall.left - place.right), 0},
                                  {0, std::floor(wall.top - place.bottom)}})
            offer(place.moved(step));
    }

    /// What is outside the container does not count, since it gives way if that grows.
    [[nodiscard]] Rect obstaclesAt(const Rect& place) const
    {
        Rect all;
        for (const Slot slot : board_.thingsIn(place.grown(wish_.gap))) {
            const Rect box = board_.scene().box(slot);
            const bool isBackdrop = !wish_.neighbour.empty() && box.encloses(wish_.neighbour.grown(1)) &&
                                    !isContainer(board_.scene()[slot]);
            if (!isBackdrop && (home_.empty() || (box.intersects(home_.grown(-1)) && !box.encloses(home_))))
                all = all.united(box);
        }
        return all;
    }

    void consider(const Rect& place, double distance)
    {
        if (const Rect obstacles = obstaclesAt(place); !obstacles.empty()) {
            offerRound(place, obstacles, wish_.gap);
            return;
        }
        double cost = distance;
        if (const Rect wires = wires_.runningThrough(place.grown(wish_.gap / 4)); !wires.empty()) {
            cost += costOfCoveringWire;
            offerRound(place, wires, wish_.gap / 2);
        }
        if (!home_.empty()) {
            cost += costsOfHolding[static_cast<std::size_t>(board_.costOfHolding(wish_.container, place))];
            const Rect room = roomFor(place, *board_.find(wish_.container));
            const Vector inwards = movedInto(room, home_).topLeft() - room.topLeft();
            for (const Vector step : {inwards, {inwards.x, 0}, {0, inwards.y}})
                offer(place.moved(step));
        }
        if (cost < least_) {
            least_ = cost;
            best_ = place;
        }
    }

    const PlaceWish& wish_;
    const Board& board_;
    const Wires& wires_;
    Rect home_;
    std::multimap<double, Rect> waiting_;
    std::set<Point> seen_;
    std::optional<Rect> best_;
    double least_ = std::numeric_limits<double>::infinity();
};

/// The middle of the side of `box` that a curve to `other` leaves from.
Point sideFacing(const Rect& box, const Rect& other)
{
    const double gapAcross = std::max(box.left - other.right, other.left - box.right);
    const double gapDown = std::max(box.top - other.bottom, other.top - box.bottom);
    const Vector apart = other.centre() - box.centre();
    return box.at(gapAcross >= gapDown ? Point{apart.x > 0 ? 1.0 : 0.0, 0.5} : Point{0.5, apart.y > 0 ? 1.0 : 0.0});
}

} // namespace

Polyline roughCourseOf(const Routing& routing, const Rect& from, const Rect& to)
{
    const auto isOnBorder = [](Point end, const Rect& box) {
        return box.grown(1).contains(end) && !box.grown(-1).contains(end);
    };
    if (const Polyline& plan = routing.plan.points;
        routing.waypoints.empty() && !plan.empty() && isOnBorder(plan.front(), from) && isOnBorder(plan.back(), to)) {
        const bool isCurve = routing.route == Route::Curved && plan.size() > 1 && plan.size() % 3 == 1;
        return isCurve ? curveThroughControls(plan, std::nullopt).flattened(roughness).front() : plan;
    }
    if (routing.waypoints.empty() && routing.route != Route::Straight)
        return {sideFacing(from, to), sideFacing(to, from)};
    Polyline points{from.centre()};
    points.insert(points.end(), routing.waypoints.begin(), routing.waypoints.end());
    points.push_back(to.centre());
    return points;
}

Wires::Wires(const Page& page)
{
    for (const Element& element : page.elements.all()) {
        const auto* line = element.as<LineBody>();
        if (!line)
            continue;
        const Rect from = boxGluedTo(*line, End::Start, page);
        const Rect to = boxGluedTo(*line, End::Finish, page);
        if (from.empty() || to.empty() || !page.layerOf(element).visible)
            continue;
        const Polyline points = roughCourseOf(*line->routing, from, to);
        for (std::size_t next = 1; next < points.size(); ++next)
            stretches_.push_back({points[next - 1], points[next]});
    }
    index_ = SpatialIndex(static_cast<Slot>(stretches_.size()), [&](Slot index) { return stretches_[index].bounds(); });
}

Rect Wires::runningThrough(const Rect& box) const
{
    Rect all;
    for (const Slot index : index_.meetingAtMost(box, mostWiresAvoided).value_or(std::vector<Slot>{}))
        if (const auto span = stretches_[index].spanIn(box))
            all = all.united(stretches_[index].pointAt(span->front())).united(stretches_[index].pointAt(span->back()));
    return all;
}

Rect freePlaceFor(const PlaceWish& wish, const Board& board, const Wires& wires)
{
    const auto pushes = [&](const std::optional<Rect>& place) {
        return !place || board.costOfHolding(wish.container, *place) >= Board::Cost::Pushing;
    };
    const std::optional<Rect> place = PlaceSearch(wish, board, wires).run();
    if (!wish.container.empty() && wish.gap > narrowestGap && pushes(place)) {
        PlaceWish modest = wish;
        modest.gap = narrowestGap;
        if (const std::optional<Rect> nook = PlaceSearch(modest, board, wires).run(); !pushes(nook))
            return *nook;
    }
    if (place)
        return *place;
    const bool canBeHeld = !wish.container.empty() &&
                           board.costOfHolding(wish.container, board.boxOf(wish.container)) != Board::Cost::Impossible;
    const Rect taken = (canBeHeld ? board.boxOf(wish.container) : board.scene().reach()).grown(wish.gap);
    return wish.ideal.moved(runsSideways(wish.direction) ? Vector{0, std::ceil(taken.bottom - wish.ideal.top)}
                                                         : Vector{std::ceil(taken.right - wish.ideal.left), 0});
}

Rect movedInto(const Rect& box, const Rect& area)
{
    const auto step = [](double from, double to, double least, double most) {
        const double first = least - from;
        const double last = most - to;
        return std::clamp(0.0, std::min(first, last), std::max(first, last));
    };
    return box.moved(
        {step(box.left, box.right, area.left, area.right), step(box.top, box.bottom, area.top, area.bottom)});
}

} // namespace nearside
