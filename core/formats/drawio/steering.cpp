#include "core/formats/drawio/steering.h"

#include "core/geometry/transform.h"

namespace nearside::drawio {
namespace {

/// Swaps x and y, so that one rule serves level and upright edges.
constexpr Transform transpose{{0, 1}, {1, 0}};

bool spansX(const Rect& box, Point point)
{
    return point.x > box.left - 0.5 && point.x < box.right + 0.5;
}

bool spansY(const Rect& box, Point point)
{
    return spansX(transpose(box), transpose(point));
}

/// One upright segment between two level ones.
Polyline sideToSide(const Rect& from, const Rect& to, std::optional<Point> hint)
{
    const Point between{(std::max(from.left, to.left) + std::min(from.right, to.right)) / 2,
                        (std::max(from.top, to.top) + std::min(from.bottom, to.bottom)) / 2};
    const Point middle = hint.value_or(between);
    const auto isClear = [&](Point point) { return !from.contains(point) && !to.contains(point); };
    Polyline corners;
    for (const Rect& box : {from, to})
        if (const Point corner{middle.x, hint && spansY(box, *hint) ? hint->y : box.centre().y}; isClear(corner))
            corners.push_back(corner);
    if (corners.empty() && (!hint || isClear(middle)))
        corners.push_back(middle);
    return corners;
}

Polyline singleElbow(const Steering& edge, bool upright)
{
    const Transform turn = upright ? transpose : Transform{};
    Polyline corners = sideToSide(turn(edge.from.reach()), turn(edge.to.reach()),
                                  edge.hints.empty() ? std::nullopt : std::optional(turn(edge.hints.front())));
    for (Point& corner : corners)
        corner = turn(corner);
    return corners;
}

/// An elbow is as its style says, unless its hint or its shapes leave it no room.
bool elbowIsUpright(const Steering& edge, bool asked)
{
    const Rect& from = edge.from.box;
    const Rect& to = edge.to.box;
    if (from.width() + from.height() == 0 || to.width() + to.height() == 0)
        return asked;
    if (edge.hints.empty())
        return std::max(from.left, to.left) == std::min(from.right, to.right) ||
               (asked && std::max(from.top, to.top) != std::min(from.bottom, to.bottom));
    const Rect both = from.united(to);
    return spansX(both, edge.hints.front()) && (asked || !spansY(both, edge.hints.front()));
}

/// Each hint lies on one segment, and level segments alternate with upright ones. The end that lines up with its
/// nearest hint in just one way decides which comes first.
bool firstHintIsLevel(const Steering& edge, std::span<const Point> hints)
{
    const Rect from = edge.from.reach();
    if (spansX(from, hints.front()) != spansY(from, hints.front()))
        return spansY(from, hints.front());
    const Rect to = edge.to.reach();
    if (!spansX(to, hints.back()) && !spansY(to, hints.back()))
        return true;
    return hints.size() % 2 == 0 ? spansY(to, hints.back()) : spansX(to, hints.back());
}

Polyline segmentCorners(const Steering& edge)
{
    std::span<const Point> hints = edge.hints;
    Point at = edge.from.point();
    if (hints.size() > 1 && edge.from.fixed && at.near(hints.front(), 1))
        hints = hints.subspan(1);

    Polyline corners;
    bool level = true;
    if (!hints.empty()) {
        const auto moveOnto = [&](Point hint) { (level ? at.y : at.x) = level ? hint.y : hint.x; };
        level = firstHintIsLevel(edge, hints);
        const bool linesUp = (level ? spansY : spansX)(edge.from.reach(), hints.front());
        if (!linesUp || !edge.from.fixed)
            moveOnto(hints.front());
        if (!linesUp)
            corners.push_back(at);
        for (const Point hint : hints) {
            level = !level;
            moveOnto(hint);
            corners.push_back(at);
        }
    }
    if (!(level ? spansY : spansX)(edge.to.reach(), at))
        corners.push_back(level ? Point{edge.to.point().x, at.y} : Point{at.x, edge.to.point().y});

    // A floating end stops at the outline, so corners within its shape are not seen.
    while (!corners.empty() && !edge.to.fixed && edge.to.box.contains(corners.back()))
        corners.pop_back();
    const auto isSeen = [&](Point corner) { return edge.from.fixed || !edge.from.box.contains(corner); };
    return {std::ranges::find_if(corners, isSeen), corners.end()};
}

/// Both ends leave sideways and run for `stub`. The piece between them may slant.
Polyline entityCorners(const Steering& edge, double stub)
{
    const auto leavesLeft = [](const Berth& own, const Berth& other) {
        return own.sides == "west" || (own.sides != "east" && other.reach().right < own.reach().left);
    };
    const auto stubEnd = [&](const Berth& berth, bool left) {
        return Point{left ? berth.reach().left - stub : berth.reach().right + stub, berth.point().y};
    };
    const bool fromLeft = leavesLeft(edge.from, edge.to);
    const bool toLeft = leavesLeft(edge.to, edge.from);
    const Point out = stubEnd(edge.from, fromLeft);
    const Point in = stubEnd(edge.to, toLeft);
    const Point middle = Line{out, in}.pointAt(0.5);
    if (fromLeft == toLeft) {
        const double x = fromLeft ? std::min(out.x, in.x) : std::max(out.x, in.x);
        return {{x, out.y}, {x, in.y}};
    }
    if ((out.x < in.x) == fromLeft)
        return {out, {out.x, middle.y}, {in.x, middle.y}, in};
    return {out, in};
}

/// An elbow on a grid whose axes lie 30° above and below the level.
Polyline isometricCorners(const Steering& edge, bool upright)
{
    const Transform fromGrid{Vector::atDegrees(-30), Vector::atDegrees(-150)};
    const Transform toPage = upright ? transpose.then(fromGrid) : fromGrid;
    const Transform toGrid = toPage.inverse();
    const Point from = toGrid(edge.from.point());
    const Point to = toGrid(edge.to.point());
    if (edge.hints.empty()) {
        const double middle = (from.x + to.x) / 2;
        return {toPage(Point{middle, from.y}), toPage(Point{middle, to.y})};
    }
    const Point hint = toGrid(edge.hints.front());
    return {toPage(Point{hint.x, from.y}), toPage(Point{hint.x, to.y})};
}

Polyline loopCorners(const Steering& edge, const CellStyle& style)
{
    if (edge.from.fixed && edge.to.fixed)
        return {edge.hints.begin(), edge.hints.end()};
    const double half = style.number("segment", 10);
    const Rect& box = edge.from.box;
    const Point centre = box.centre();
    const std::string_view direction = style.text("direction");
    Point far = direction == "north"   ? Point{centre.x, box.top - 2 * half}
                : direction == "south" ? Point{centre.x, box.bottom + 2 * half}
                : direction == "east"  ? Point{box.left - 2 * half, centre.y}
                                       : Point{box.right + 2 * half, centre.y};
    if (!edge.hints.empty() && !box.contains(edge.hints.front()))
        far = edge.hints.front();
    const bool aboveOrBelow = spansX(box, far);
    const Point middle = aboveOrBelow ? Point{centre.x, far.y} : Point{far.x, centre.y};
    const Vector aside = (aboveOrBelow ? Vector{1, 0} : Vector{0, 1}) * std::max(middle.distanceTo(far), half);
    return {middle - aside, middle + aside};
}

std::string_view routerOf(const CellStyle& style)
{
    return style.flag("noEdgeStyle") ? "" : style.text("edgeStyle");
}

} // namespace

bool isSquare(const CellStyle& style)
{
    const std::string_view router = routerOf(style);
    return router.ends_with("EdgeStyle") && router != "isometricEdgeStyle" && router != "loopEdgeStyle";
}

Polyline cornersOf(const Steering& edge, const CellStyle& style, bool loops)
{
    if (loops && edge.hints.size() < 2 && !(style.flag("orthogonalLoop") && (edge.from.fixed || edge.to.fixed)))
        return loopCorners(edge, style);
    const std::string_view router = routerOf(style);
    if (router == "isometricEdgeStyle")
        return isometricCorners(edge, style.text("elbow") == "vertical");
    if (!isSquare(style))
        return {edge.hints.begin(), edge.hints.end()};

    if (router == "elbowEdgeStyle")
        return singleElbow(edge, elbowIsUpright(edge, style.text("elbow") == "vertical"));
    if (router == "sideToSideEdgeStyle" || router == "topToBottomEdgeStyle")
        return singleElbow(edge, router.starts_with("top"));
    if (router == "entityRelationEdgeStyle")
        return entityCorners(edge, style.number("segment", 30));

    const double jetty = style.text("jettySize") == "auto" ? 20 : style.number("jettySize", 10);
    const bool cramped = edge.from.fixed && edge.to.fixed && edge.from.point().distanceTo(edge.to.point()) < 2 * jetty;
    if (router == "segmentEdgeStyle" || cramped || !edge.hints.empty())
        return segmentCorners(edge);
    return automaticCorners(edge.from, edge.to, jetty);
}

} // namespace nearside::drawio
