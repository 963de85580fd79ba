#include "core/formats/drawio/steering.h"

namespace nearside::drawio {
namespace {

constexpr Vector north{0, -1};
constexpr Vector east{1, 0};
constexpr Vector south{0, 1};
constexpr Vector west{-1, 0};

bool mayLeave(const Berth& berth, Vector side)
{
    const std::string_view name = side == north ? "north" : side == south ? "south" : side == east ? "east" : "west";
    return berth.sides.empty() || berth.sides == "none" || berth.sides.find(name) != std::string_view::npos;
}

/// The side of its box that a fixed end lies on.
std::optional<Vector> fixedSide(const Berth& berth)
{
    const Rect& box = berth.box;
    if (!berth.fixed || box.width() + box.height() == 0)
        return std::nullopt;
    const Point at = *berth.fixed;
    for (const auto& [gap, side] : {std::pair(at.y - box.top, north), std::pair(at.y - box.bottom, south),
                                    std::pair(at.x - box.left, west), std::pair(at.x - box.right, east)})
        if (std::abs(gap) <= 1)
            return side;
    return std::nullopt;
}

Vector chosenSide(const Berth& berth, Vector best, Vector second)
{
    if (const auto side = fixedSide(berth))
        return *side;
    for (const Vector side : {best, -best, second, -second})
        if (mayLeave(berth, side))
            return side;
    return best;
}

/// Shapes that lie diagonally are joined round one corner, level first. Others are joined by their facing sides.
std::array<Vector, 2> sidesOf(const Berth& from, const Berth& to)
{
    const double roomWest = from.box.left - to.box.right;
    const double roomEast = to.box.left - from.box.right;
    const double roomNorth = from.box.top - to.box.bottom;
    const double roomSouth = to.box.top - from.box.bottom;
    const Vector across = roomWest >= roomEast ? west : east;
    const Vector down = roomNorth >= roomSouth ? north : south;
    const bool apartX = std::max(roomWest, roomEast) > 0;
    const bool apartY = std::max(roomNorth, roomSouth) > 0;

    std::array level{apartX && !apartY, apartX && !apartY};
    if (apartX && apartY && mayLeave(from, across) && mayLeave(to, -down))
        level[0] = true;
    else if (apartX && apartY && mayLeave(from, down) && mayLeave(to, -across))
        level[1] = true;
    return {level[0] ? chosenSide(from, across, down) : chosenSide(from, down, across),
            level[1] ? chosenSide(to, -across, -down) : chosenSide(to, -down, -across)};
}

/// Tries every route of a few segments whose inner ones lie in lanes: midway between the boxes, or a jetty from one.
class LaneSearch {
public:
    LaneSearch(const Berth& from, const Berth& to, double jetty)
        : from_(from), to_(to), jetty_(jetty), sides_(sidesOf(from, to))
    {
        for (Berth* berth : {&from_, &to_})
            berth->box = berth->junction ? berth->reach() : berth->box;
        const Rect& a = from_.box;
        const Rect& b = to_.box;
        lanesX_ = {(std::max(a.left, b.left) + std::min(a.right, b.right)) / 2, a.right + jetty, b.right + jetty,
                   a.left - jetty, b.left - jetty};
        lanesY_ = {(std::max(a.top, b.top) + std::min(a.bottom, b.bottom)) / 2, a.top - jetty, b.top - jetty,
                   a.bottom + jetty, b.bottom + jetty};
    }

    Polyline corners()
    {
        const bool startsLevel = sides_[0].y == 0;
        const bool parallel = startsLevel == (sides_[1].y == 0);
        Polyline route{from_.point()};
        for (const int lanes : {0, 2})
            extend(route, startsLevel, lanes + (parallel ? 1 : 0));
        return best_;
    }

private:
    void extend(Polyline& route, bool level, int lanesLeft)
    {
        const Point at = route.back();
        if (lanesLeft == 0) {
            route.push_back(level ? Point{to_.point().x, at.y} : Point{at.x, to_.point().y});
            route.push_back(to_.point());
            consider(route);
            route.resize(route.size() - 2);
            return;
        }
        for (const double lane : level ? lanesX_ : lanesY_) {
            route.push_back(level ? Point{lane, at.y} : Point{at.x, lane});
            extend(route, !level, lanesLeft - 1);
            route.pop_back();
        }
    }

    /// How far beyond its side of the box an end's segment reaches.
    static double clearance(const Berth& berth, Vector side, Point corner)
    {
        return side.dot(corner - berth.box.at(Point{0.5, 0.5} + side / 2));
    }

    void consider(const Polyline& route)
    {
        const std::array clearances{clearance(from_, sides_[0], route[1]), clearance(to_, sides_[1], route.end()[-2])};
        const bool betweenFacingSides = sides_[0] == -sides_[1] && route.size() == 4;
        int faults = 0;
        for (const double room : clearances)
            faults += room <= 0 ? 4 : room < jetty_ - 1e-6 && !betweenFacingSides ? 1 : 0;
        for (std::size_t i = 0; i + 1 < route.size(); ++i) {
            const Rect segment = Rect::between(route[i], route[i + 1]);
            const auto crosses = [&](const Rect& box) {
                return !box.grown(-1).empty() && box.grown(-1).intersects(segment);
            };
            faults += (i > 0 && crosses(from_.box) ? 2 : 0) + (i + 2 < route.size() && crosses(to_.box) ? 2 : 0);
        }
        // Of two that score alike the first stays, and the lane midway comes first.
        const std::tuple score(faults, route.size(), std::round(lengthOf(route)));
        if (best_.empty() || score < bestScore_) {
            best_.assign(route.begin() + 1, route.end() - 1);
            bestScore_ = score;
        }
    }

    Berth from_;
    Berth to_;
    double jetty_;
    std::array<Vector, 2> sides_;
    std::array<double, 5> lanesX_{};
    std::array<double, 5> lanesY_{};
    Polyline best_;
    std::tuple<int, std::size_t, double> bestScore_;
};

} // namespace

Polyline automaticCorners(const Berth& from, const Berth& to, double jetty)
{
    return LaneSearch(from, to, jetty).corners();
}

} // namespace nearside::drawio
